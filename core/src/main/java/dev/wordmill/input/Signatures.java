package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/**
 * What a file's first bytes say that it is. The suffix chooses the format, so these only explain a
 * refusal, or tell apart the formats that one program saves under one suffix.
 */
public final class Signatures {
  private static final int LONGEST = 10;

  /** The mark of a PDF or a web page need not be at the very start, but is within so many bytes. */
  private static final int HEAD_BYTES = 1024;

  /** The kinds of file that can be told by their start. */
  public enum Kind {
    ZIP("a zip archive, or an office file", "PK\u0003\u0004"),
    OLE("an older office file", "\u00D0\u00CF\u0011\u00E0"),
    PARQUET("a Parquet file", "PAR1\u0015"),
    PDF("a PDF file", "%PDF-"),
    RTF("an RTF file", "{\\rtf1"),
    MARKUP("a web page or XML"),
    MIME("a web page or a message in MIME format"),
    ARROW("an Arrow file", "ARROW1\0\0"),
    SOGOU("a Sogou .scel dictionary", "@\u0015\0\0DCS", "@\u0015\0\0ECS"),
    OLD_WORKBOOK(
        "a workbook of Excel 95 or older",
        "\t\0\u0004\0",
        "\t\u0002\u0006\0",
        "\t\u0004\u0006\0",
        "\t\b\b\0"),
    UNKNOWN("");

    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // The array is never changed.
    private final String[] marks;

    Kind(String description, String... marks) {
      this.description = description;
      this.marks = marks;
    }

    /** The error for a file that is of this kind, though its suffix says otherwise. */
    public BadInputException refusal(Content content) throws IOException {
      if (this != UNKNOWN) {
        return refusal(content.file(), "a ." + content.suffix() + " file");
      }
      boolean isEmpty = content.bytes().peek(1).length == 0;
      return BadInputException.damaged(
          content.file(),
          "." + content.suffix(),
          isEmpty ? "it is empty" : "it does not start as one",
          BadInputException.Kind.BAD);
    }

    private BadInputException refusal(InputFile file, String expected) {
      String start = file + ": is " + description;
      return this == ARROW || this == SOGOU || this == OLD_WORKBOOK
          ? new BadInputException(
              start + ", which wordmill does not read; convert it", Remedy.EXCLUDE)
          : new BadInputException(start + ", not " + expected, Remedy.NAME_FORMAT);
    }
  }

  private static final Kind[] KINDS = Kind.values();

  private Signatures() {}

  /** The kind of a file that is not expected to be plain text. Its bytes stay unread. */
  public static Kind of(Content content) throws IOException {
    Peekable bytes = content.bytes();
    byte[] head = bytes.peek(HEAD_BYTES);
    bytes.checkSound();
    Kind marked = markedKind(new String(head, ISO_8859_1));
    return marked != Kind.UNKNOWN ? marked : TextStarts.kindOf(head);
  }

  static void checkIsText(InputFile file, Peekable in, ReadSettings settings)
      throws BadInputException {
    boolean isPipe = file.size() == InputFile.UNKNOWN_SIZE;
    if (settings.replacesMalformed() && settings.isLikeHadoop() && !isPipe) {
      return;
    }
    String head = new String(in.peek(LONGEST), ISO_8859_1);
    Codec codec = codecOf(head);
    if (codec != Codec.NONE) {
      throw new BadInputException(
          file
              + ": is compressed, as a "
              + codec.suffix()
              + " file is; "
              + (isPipe ? "name the file itself" : "give it that suffix")
              + ", or decompress it first");
    }
    Kind kind = markedKind(head);
    // Hadoop counts whatever is valid text, which a PDF or an RTF file may be.
    boolean mayBeText = settings.isLikeHadoop() && (kind == Kind.PDF || kind == Kind.RTF);
    if (kind != Kind.UNKNOWN && !mayBeText) {
      throw kind.refusal(file, "text");
    }
  }

  private static Codec codecOf(String head) {
    if (head.startsWith("\u001F\u008B\u0008")) {
      return Codec.GZIP;
    }
    if (head.startsWith("(\u00B5/\u00FD")) {
      return Codec.ZSTD;
    }
    if (head.startsWith("\u00FD7zXZ\0")) {
      return Codec.XZ;
    }
    return head.startsWith("BZh") && head.startsWith("1AY&SY", 4) ? Codec.BZIP2 : Codec.NONE;
  }

  /** The kind whose mark is at the very start. */
  static Kind markedKind(String head) {
    for (Kind kind : KINDS) {
      for (String mark : kind.marks) {
        if (head.startsWith(mark)) {
          return kind;
        }
      }
    }
    // Arrow's streams have no name. They start with -1, and the length of the schema.
    boolean isStream =
        head.startsWith("\u00FF\u00FF\u00FF\u00FF") && head.startsWith("\0\u0010\0", 7);
    return isStream ? Kind.ARROW : Kind.UNKNOWN;
  }

  /** Whether compressed bytes at least start as their suffix says. Some codecs have no mark. */
  static boolean mayBe(Codec codec, byte[] head) {
    String start = new String(head, ISO_8859_1);
    switch (codec) {
      case GZIP:
        return start.startsWith("\u001F\u008B");
      case BZIP2:
        return start.startsWith("BZh");
      case XZ:
        return start.startsWith("\u00FD7");
      case ZSTD:
        // The second is a frame to be skipped, with which some tools begin.
        return start.startsWith("(\u00B5/") || start.startsWith("*M\u0018", 1);
      default:
        return true;
    }
  }

  /**
   * The kinds that are made of text. A class of its own, so that a plain run compiles no pattern.
   */
  private static final class TextStarts {
    private static final Pattern RTF = Pattern.compile("\\s*\\{\\\\rtf");
    private static final Pattern PDF = Pattern.compile("%PDF-\\d");
    private static final Pattern MIME =
        Pattern.compile("(?i)\\s*(message-id:.*\\s+)?(date:.*\\s+)?mime-version:");
    private static final Pattern MARKUP =
        Pattern.compile(
            "(?i)\\s*<(\\?xml|!doctype|!--|(html|head|meta|title|link|style|script|body"
                + "|table|div|center|font|span|h[1-6]|br|p)\\b)");

    static Kind kindOf(byte[] head) {
      String bytes = new String(head, ISO_8859_1);
      String text = bytes.replaceFirst("^\u00EF\u00BB\u00BF", "");
      if (bytes.startsWith("\u00FF\u00FE") || bytes.startsWith("\u00FE\u00FF")) {
        text = new String(head, StandardCharsets.UTF_16);
      }
      if (RTF.matcher(text).lookingAt()) {
        return Kind.RTF;
      }
      // Viewers allow anything before a PDF's header.
      if (PDF.matcher(bytes).find()) {
        return Kind.PDF;
      }
      if (MIME.matcher(text).lookingAt()) {
        return Kind.MIME;
      }
      return MARKUP.matcher(text).lookingAt() ? Kind.MARKUP : Kind.UNKNOWN;
    }
  }
}
