package dev.wordmill.words.text;

/** Walks over bytes that are known to be valid UTF-8. */
public final class Utf8 {
  /** The most bytes that a code point has. */
  public static final int WIDEST = 4;

  private Utf8() {}

  public static boolean isAscii(byte[] text, int start, int end) {
    for (int i = start; i < end; i++) {
      if (text[i] < 0) {
        return false;
      }
    }
    return true;
  }

  public static int codePointAt(byte[] text, int at) {
    int lead = text[at];
    if (lead >= 0) {
      return lead;
    }
    int width = width(text[at]);
    int codePoint = lead & (0x7F >> width);
    for (int i = 1; i < width; i++) {
      codePoint = codePoint << 6 | (text[at + i] & 0x3F);
    }
    return codePoint;
  }

  /** The number of bytes of the code point that starts with this byte. */
  public static int width(byte lead) {
    return lead >= 0 ? 1 : Integer.numberOfLeadingZeros(~lead << 24);
  }

  /** Writes a code point beyond U+07FF, and returns where it ends. */
  public static int put(int codePoint, byte[] out, int at) {
    int width = codePoint > 0xFFFF ? 4 : 3;
    out[at] = (byte) (0xF00 >> width | codePoint >> (6 * (width - 1)));
    for (int i = 1; i < width; i++) {
      out[at + i] = (byte) (0x80 | ((codePoint >> (6 * (width - 1 - i))) & 0x3F));
    }
    return at + width;
  }

  public static boolean isContinuation(byte b) {
    return (b & 0xC0) == 0x80;
  }

  public static int codePointCount(byte[] text, int start, int end) {
    int count = 0;
    for (int i = start; i < end; i++) {
      if (!isContinuation(text[i])) {
        count++;
      }
    }
    return count;
  }
}
