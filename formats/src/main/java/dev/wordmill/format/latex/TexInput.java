package dev.wordmill.format.latex;

import dev.wordmill.work.HeapClaims;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The characters that are yet to be read, and the ways to read past TeX's syntax. A macro's
 * expansion is put in front of them, over what has been read already.
 */
final class TexInput implements CharSequence {
  /** What {@link #peek} gives at the end. */
  static final char END = 0;

  /** Ends a command's name where a macro has put letters right after it. It prints nothing. */
  static final char NAME_END = 1;

  /** A bracket that is not closed this soon is text, and starts no optional argument. */
  private static final int LONGEST_OPTION = 1000;

  private final HeapClaims memory;
  private char[] chars;
  private int position;
  private boolean hasEndedEarly;

  TexInput(String source, HeapClaims memory) {
    this.memory = memory;
    this.chars = source.replace(END, ' ').replace(NAME_END, ' ').toCharArray();
  }

  @Override
  public int length() {
    return chars.length - position;
  }

  @Override
  public char charAt(int index) {
    return index < length() ? chars[position + index] : END;
  }

  @Override
  public String subSequence(int start, int end) {
    return new String(chars, position + start, end - start);
  }

  @Override
  public String toString() {
    return subSequence(0, length());
  }

  char peek() {
    return charAt(0);
  }

  char next() {
    return position < chars.length ? chars[position++] : END;
  }

  /** Moves past this text if it comes next, and returns whether it did. */
  boolean take(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (charAt(i) != text.charAt(i)) {
        return false;
      }
    }
    position += text.length();
    return true;
  }

  /** Moves past a match if one comes next. */
  void skip(Pattern pattern) {
    Matcher match = pattern.matcher(this);
    position += match.lookingAt() ? match.end() : 0;
  }

  /** Puts text in front of what is left. */
  void push(String text) throws IOException {
    if (text.length() > position) {
      int more = text.length() + chars.length / 2;
      memory.claim(4L * more);
      char[] larger = new char[chars.length + more];
      System.arraycopy(chars, position, larger, position + more, length());
      chars = larger;
      position += more;
    }
    position -= text.length();
    text.getChars(0, text.length(), chars, position);
  }

  /** Whether something that was to be skipped ran on to the end of the text. */
  boolean hasEndedEarly() {
    return hasEndedEarly;
  }

  static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  /** The name after a backslash: letters, with the @ of internal names, or one other character. */
  String name() {
    int length = 0;
    while (isLetter(charAt(length)) || (charAt(length) == '@' && isLetter(charAt(length + 1)))) {
      length++;
    }
    String name = subSequence(0, Math.min(length(), Math.max(1, length)));
    position += name.length();
    position += peek() == NAME_END ? 1 : 0;
    return name;
  }

  /** Whether the line that starts here is blank, and so ends a paragraph. */
  boolean isAtBlankLine() {
    int at = 0;
    while (charAt(at) == ' ' || charAt(at) == '\t') {
      at++;
    }
    return charAt(at) == '\n';
  }

  /** Moves past a comment, with its line's end and the next line's indent. */
  void skipComment() {
    while (peek() != '\n' && peek() != END) {
      position++;
    }
    if (take("\n") && isAtBlankLine()) {
      position--;
      return;
    }
    while (peek() == ' ' || peek() == '\t') {
      position++;
    }
  }

  /** Moves past white space and comments within a paragraph. */
  void skipSpaces() {
    for (char c = peek(); c == ' ' || c == '\t' || c == '\n' || c == '%'; c = peek()) {
      if (c == '%') {
        skipComment();
      } else if (next() == '\n' && isAtBlankLine()) {
        position--;
        break;
      }
    }
  }

  /** Moves past white space only if this character follows it, and returns whether it does. */
  boolean isBefore(char c) {
    int start = position;
    skipSpaces();
    position = peek() == c ? position : start;
    return peek() == c;
  }

  /** Reads an argument in brackets, if one comes next. */
  @Nullable String option() {
    int start = position;
    if (isBefore('[')) {
      int depth = 0;
      for (int i = 1; i < Math.min(length(), LONGEST_OPTION) && depth >= 0; i++) {
        char c = charAt(i);
        if (c == ']' && depth == 0) {
          String option = subSequence(1, i);
          position += i + 1;
          return option;
        }
        depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        i += c == '\\' ? 1 : 0;
      }
    }
    position = start;
    return null;
  }

  void skipOptions() {
    while (option() != null) {}
  }

  /** Moves past all the arguments that come next, in braces or in brackets. */
  void skipArguments() {
    skipOptions();
    for (boolean hasMore = isBefore('{'); hasMore; ) {
      if (peek() == '{') {
        group(true);
      }
      hasMore = peek() == '{' || (peek() == '[' && option() != null);
    }
  }

  /** Reads an argument: what is in braces, or else one command or character. */
  String argument() {
    skipSpaces();
    if (peek() == '{') {
      return group(true);
    }
    if (peek() == '}' || peek() == '\n' || peek() == END) {
      return "";
    }
    return take("\\") ? "\\" + name() : String.valueOf(next());
  }

  /** Moves past an argument such as an address, in braces or between two equal characters. */
  void skipVerbatim() {
    if (peek() == '{') {
      group(false);
    } else {
      skipPastInLine(next());
    }
  }

  /** Moves past the next such character, or else to the end of the line. */
  void skipPastInLine(char delimiter) {
    while (peek() != delimiter && peek() != '\n' && peek() != END) {
      position++;
    }
    take(String.valueOf(delimiter));
  }

  private String group(boolean hasComments) {
    int start = ++position;
    for (int depth = 1; peek() != END; ) {
      char c = next();
      if (c == '\\') {
        next();
      } else if (c == '%' && hasComments) {
        skipComment();
      }
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (depth == 0) {
        return new String(chars, start, position - 1 - start);
      }
    }
    hasEndedEarly = true;
    return "";
  }

  /** Moves past the next occurrence of a text, which starts with its only backslash. */
  void skipPast(String text) {
    while (!take(text)) {
      if (next() == END) {
        hasEndedEarly = true;
        return;
      }
    }
  }

  /** Moves past the branch of a conditional that is not taken. */
  void skipBranch() {
    for (int depth = 1; depth > 0; ) {
      char c = next();
      if (c == END) {
        hasEndedEarly = true;
        return;
      } else if (c == '%') {
        skipComment();
      } else if (c == '\\') {
        String name = name();
        // The sign \iff and commands such as \ifthenelse{...} have no \fi.
        depth += name.startsWith("if") && !name.equals("iff") && peek() != '{' ? 1 : 0;
        depth -= name.equals("fi") || (name.equals("else") && depth == 1) ? 1 : 0;
      }
    }
  }
}
