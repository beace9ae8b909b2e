package dev.wordmill.options;

/** Users' text must not steer the terminal. */
public final class Escapes {
  private Escapes() {}

  /** The form in which a hidden character is shown, such as <code>&#92;u001b</code>. */
  public static String of(int codePoint) {
    String hex = Integer.toHexString(codePoint);
    return hex.length() > 4 ? "\\u{" + hex + "}" : "\\u" + "0000".substring(hex.length()) + hex;
  }

  /** Whether the character moves the cursor, starts a command or reorders what follows. */
  public static boolean steersTerminal(char c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }

  /** The text on one line, without characters that steer a terminal. */
  public static String inLine(String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n') {
        safe.append("\\n");
      } else if (steersTerminal(c)) {
        safe.append(of(c));
      } else {
        safe.append(c);
      }
    }
    return safe.toString();
  }
}
