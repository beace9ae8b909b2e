package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import dev.wordmill.storage.BulkInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;

/**
 * RTF without what a reader never sees. On its own, Tika would count deleted and hidden text, field
 * codes and comments, miss some footnotes, and take a cut file for a whole one.
 */
final class SeenRtf extends BulkInputStream {
  private static final int DEEPEST_NESTING = 1000;
  private static final int LONGEST_CONTROL_WORD = 64;

  /** Tika holds the text up to the next brace or paragraph, in an array that it keeps copying. */
  private static final int HEAP_PER_BYTE = 4;

  private static final Set<String> UNSEEN =
      Set.of(
          "info",
          "stylesheet",
          "colortbl",
          "listtable",
          "listoverridetable",
          "revtbl",
          "pict",
          "object",
          "fldinst",
          "sp",
          "shprslt",
          "listtext",
          "pntext",
          "nonesttables",
          "annotation",
          "xe",
          "tc",
          "mmath");

  /** Groups marked with {@code \*} may be skipped, but these hold text. */
  private static final Set<String> SEEN_THOUGH_OPTIONAL = Set.of("footnote", "shpinst", "do", "ud");

  /** Groups that stand apart from the text in whose middle they are written. */
  private static final Set<String> APART =
      Set.of(
          "footnote",
          "shptxt",
          "dptxbxtext",
          "header",
          "headerl",
          "headerr",
          "headerf",
          "footer",
          "footerl",
          "footerr",
          "footerf");

  /** Ends of words that Tika does not know. */
  private static final Set<String> BREAKS = Set.of("sect", "nestcell", "row", "chftn");

  /** Control words that stand for a character. */
  private static final Set<String> CHARACTERS =
      Set.of(
          "u",
          "tab",
          "line",
          "emdash",
          "endash",
          "bullet",
          "lquote",
          "rquote",
          "ldblquote",
          "rdblquote");

  /** Tika fails on some forms of bold and italic, and cuts a word at the mark of a comment. */
  private static final Set<String> IGNORED = Set.of("b", "i", "chatn");

  private static final String BREAK = "\\par ";

  private final InputStream in;
  private final Footprint held;
  private final Deque<Group> outer = new ArrayDeque<>();
  private final StringBuilder out = new StringBuilder();
  private int outPosition;
  private Group group = new Group();
  private int next;
  private boolean isOptional;
  private boolean hasText;
  private boolean hasFacingPages;
  private boolean hasTitlePage;

  SeenRtf(Content content) throws IOException {
    in = new UnsynchronizedBufferedInputStream.Builder().setInputStream(content.bytes()).get();
    held = new Footprint(content);
    do {
      next = in.read();
    } while (next >= 0 && next != '{');
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    while (outPosition == out.length()) {
      if (next < 0 && outer.isEmpty()) {
        return -1;
      }
      out.setLength(0);
      outPosition = 0;
      readToken();
      held.add((long) HEAP_PER_BYTE * out.length());
    }
    bytes[offset] = (byte) out.charAt(outPosition++);
    return 1;
  }

  private char take() throws IOException {
    if (next < 0) {
      throw new EOFException();
    }
    char taken = (char) next;
    next = in.read();
    return taken;
  }

  private void readToken() throws IOException {
    char c = take();
    if (c == '{') {
      openGroup();
    } else if (c == '}') {
      closeGroup();
    } else if (c == '\\' && isLetter(next)) {
      readControlWord();
    } else if (c == '\\') {
      char symbol = take();
      switch (symbol) {
        case '*' -> isOptional = true;
        case '\r', '\n' -> control(BREAK);
        case '\'' -> text("\\'" + take() + take());
        default -> text("\\" + symbol);
      }
    } else if (c != '\r' && c != '\n' && c != 0 && !group.isDropped) {
      text(String.valueOf(c));
    }
  }

  private void openGroup() throws IOException {
    if (outer.size() >= DEEPEST_NESTING) {
      throw new IOException("it is nested deeper than the limit of " + DEEPEST_NESTING);
    }
    control("{");
    outer.push(group);
    group = group.inner();
  }

  private void closeGroup() throws IOException {
    Group closed = group;
    group = outer.pop();
    isOptional = false;
    control(closed.isApart ? BREAK + "}" : "}");
    held.clear();
    while (outer.isEmpty() && next >= 0) {
      if (take() == '\\') {
        throw new IOException("it goes on after its last brace");
      }
    }
  }

  private void readControlWord() throws IOException {
    StringBuilder letters = new StringBuilder();
    StringBuilder digits = new StringBuilder();
    while (isLetter(next) && letters.length() < LONGEST_CONTROL_WORD) {
      letters.append(take());
    }
    while (((next >= '0' && next <= '9') || (next == '-' && digits.isEmpty()))
        && digits.length() < LONGEST_CONTROL_WORD) {
      digits.append(take());
    }
    if (next == ' ') {
      take();
    }
    String word = letters.toString();
    String number = digits.toString();
    if (word.equals("bin")) {
      for (long left = number.isEmpty() ? 0 : Long.parseLong(number); left > 0; left--) {
        take();
      }
      return;
    }
    group.isDropped |= isOptional ? !SEEN_THOUGH_OPTIONAL.contains(word) : isUnseen(word);
    isOptional = false;
    if (!group.isDropped) {
      apply(word, !number.equals("0"));
      String token = "\\" + word + number + " ";
      if (CHARACTERS.contains(word)) {
        text(token);
      } else if (!IGNORED.contains(word)) {
        control(APART.contains(word) || BREAKS.contains(word) ? BREAK : token);
      }
    }
  }

  private boolean isUnseen(String word) {
    return switch (word) {
      case "headerl", "footerl" -> !hasFacingPages;
      case "headerf", "footerf" -> !hasTitlePage;
      default -> UNSEEN.contains(word);
    };
  }

  private void apply(String word, boolean isOn) {
    switch (word) {
      case "v" -> group.isHidden = isOn;
      case "deleted" -> group.isDeleted = isOn;
      case "plain" -> {
        group.isHidden = false;
        group.isDeleted = false;
      }
      case "fonttbl" -> group.isFontTable = true;
      case "facingp" -> hasFacingPages = isOn;
      case "titlepg" -> hasTitlePage = isOn;
      case "sectd" -> hasTitlePage = false;
      case "par", "cell" -> held.clear();
      default -> group.isApart |= APART.contains(word);
    }
  }

  private void control(String token) {
    if (!group.isDropped) {
      out.append(token);
    }
  }

  private void text(String token) {
    if (!group.isDropped && !group.isHidden && !group.isDeleted && !group.isFontTable) {
      // Tika takes all text for metadata until it has met a word such as this.
      if (!hasText && !token.isBlank()) {
        out.append("\\ltrch ");
        hasText = true;
      }
      out.append(token);
    }
  }

  private static boolean isLetter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  /** What holds between a pair of braces. */
  private static final class Group {
    private boolean isDropped;
    private boolean isHidden;
    private boolean isDeleted;
    private boolean isFontTable;
    private boolean isApart;

    Group inner() {
      Group inner = new Group();
      inner.isDropped = isDropped;
      inner.isHidden = isHidden;
      inner.isDeleted = isDeleted;
      inner.isFontTable = isFontTable;
      return inner;
    }
  }
}
