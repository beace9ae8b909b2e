package dev.wordmill.format.office;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Content;
import dev.wordmill.input.Peekable;
import dev.wordmill.records.Damage;
import java.io.IOException;
import java.util.regex.Pattern;

/** What a file is by its first bytes. */
enum Signature {
  ZIP("PK\u0003\u0004", "a zip archive or a newer office file"),
  OLE("\u00D0\u00CF\u0011\u00E0", "an older office file"),
  RTF("(\u00EF\u00BB\u00BF)?\\s*\\{\\\\rtf", "an RTF file"),
  // Permissions allow anything before the header.
  PDF("(?s).*%PDF-\\d", "a PDF file"),
  MARKUP(
      "(?i)(\u00EF\u00BB\u00BF)?\\s*(<(\\?xml|!doctype|!--|html|head|meta|body|table|div|p\\b)"
          + "|(message-id:.*\\s+)?(date:.*\\s+)?mime-version:)",
      "a web page or XML"),
  UNKNOWN("", "");

  private static final int HEAD_BYTES = 1024;

  private final Pattern start;
  private final String description;

  Signature(String start, String description) {
    this.start = Pattern.compile(start);
    this.description = description;
  }

  static Signature of(Content content) throws IOException {
    Peekable bytes = content.bytes();
    String head = new String(bytes.peek(HEAD_BYTES), ISO_8859_1);
    bytes.checkSound();
    for (Signature signature : values()) {
      if (signature.start.matcher(head).lookingAt()) {
        return signature;
      }
    }
    return UNKNOWN;
  }

  /** The error for a file that has this signature, and should have another. */
  BadInputException refusal(Content content) throws IOException {
    if (this != UNKNOWN) {
      return Extraction.mislabelled(content, description);
    }
    boolean isEmpty = content.bytes().peek(1).length == 0;
    return Damage.of(content, isEmpty ? "it is empty" : "it does not start as one");
  }
}
