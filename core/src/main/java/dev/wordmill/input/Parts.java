package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.storage.Source;
import dev.wordmill.work.ReadLimits;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names and the first lines of part files. {@link ResultFolder} says what a result is. */
public final class Parts {
  /** Hadoop's two ways to name a part, and Spark's, which adds an id. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?<base>[^._].*-[rm]|part)-(?<number>\\d{5}|[1-9]\\d{5,8})"
              + "(?<id>(?:-tid)?(?:-\\p{XDigit}+)+(?:[-_.]c\\d{3,})?)?(?<suffixes>(?:\\.\\w+){0,3})",
          Pattern.DOTALL);

  private static final Pattern COUNT_COLUMN = Pattern.compile("\t\\d+\r?(?:\n|\\z)");
  private static final int COLUMN_BYTES = 32;
  private static final int FIRST_READ_BYTES = 8 << 10;
  private static final int HEAD_BYTES = 64 << 10;
  private static final long WINDOW_BYTES = 16 << 20;

  /** What the first line of a part shows. */
  enum Start {
    /** A word, a tab and a count. */
    COUNT_LINE,
    /** A line that ends in a digit, as one of a result with another separator does. */
    ENDS_IN_DIGIT,
    TEXT,
    /** It is empty, or cannot be read. */
    UNKNOWN
  }

  private Parts() {}

  /** The file name of a part, counted from 0, without the suffix of its compression. */
  public static String name(String baseName, int part) {
    return baseName + "-r-" + digits(part);
  }

  static String digits(int part) {
    String number = Integer.toString(part);
    return "00000".substring(Math.min(5, number.length())) + number;
  }

  /** The pieces of a part's name, or null for another name. */
  static @Nullable Matcher parse(String name) {
    if (!name.startsWith("part-") && !name.contains("-r-") && !name.contains("-m-")) {
      return null;
    }
    Matcher part = NAME.matcher(name);
    return part.matches() && (part.group("id") == null || name.startsWith("part-")) ? part : null;
  }

  /** Whether a program wrote this file, so that each of its lines has an end. */
  public static boolean isPart(Source file) {
    return parse(file.name()) != null;
  }

  /** Whether the stream starts with a word, a tab and a count. */
  public static boolean startsWithCount(Peekable text) {
    try {
      return startOf(new ByteArrayInputStream(text.peek(HEAD_BYTES))) == Start.COUNT_LINE;
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  static Start startOf(Source part) {
    Codec codec = FileName.of(part.name()).codec();
    try (InputStream stored = part.open(0, FIRST_READ_BYTES);
        InputStream text = new BufferedInputStream(codec.decompress(stored, WINDOW_BYTES))) {
      return startOf(text);
    } catch (IOException | RuntimeException reportedWhenCounted) {
      return Start.UNKNOWN;
    }
  }

  private static Start startOf(InputStream text) throws IOException {
    StringBuilder column = new StringBuilder();
    int length = 0;
    int last = -1;
    for (int next = text.read(); next >= 0 && next != '\n'; next = text.read()) {
      if (++length > ReadLimits.LONGEST_EVER + COLUMN_BYTES) {
        return Start.TEXT;
      }
      if (column.length() <= COLUMN_BYTES && (column.length() > 0 || next == '\t')) {
        column.append((char) next);
      }
      last = next == '\r' ? last : next;
    }
    if (length == 0 && text.read() < 0) {
      return Start.UNKNOWN;
    }
    if (length > column.length() && COUNT_COLUMN.matcher(column).matches()) {
      return Start.COUNT_LINE;
    }
    return last >= '0' && last <= '9' ? Start.ENDS_IN_DIGIT : Start.TEXT;
  }

  /**
   * Whether U+FEFF at the start of this file belongs to a saved word. Parts are sorted, so it is an
   * editor's byte-order mark only if the second line would sort before it.
   */
  static boolean markIsFirstWord(InputFile file, Peekable text) {
    if (!isPart(file.source())) {
      return false;
    }
    String head = new String(text.peek(HEAD_BYTES), ISO_8859_1);
    String rest = head.substring(head.indexOf('\n') + 1);
    return rest.isEmpty() || rest.compareTo("\u00EF\u00BB\u00BF") >= 0;
  }
}
