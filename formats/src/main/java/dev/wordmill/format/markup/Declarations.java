package dev.wordmill.format.markup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.input.Content;
import dev.wordmill.input.Encoding;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the encoding that a file declares, above all one of HTML or XML. */
public final class Declarations {
  /** A declaration of the encoding is looked for in so many bytes. */
  private static final int HEAD_BYTES = 32 << 10;

  private static final Pattern XML_DECLARATION =
      Pattern.compile("\\s*<\\?xml[^>]{0,200}?encoding\\s*=\\s*[\"']([^\"']{1,40})");

  private Declarations() {}

  /** The start of the file, with a character for each byte. */
  static String head(Content content) throws IOException {
    return new String(content.bytes().peek(HEAD_BYTES), ISO_8859_1);
  }

  static @Nullable Encoding xmlEncoding(String head) {
    Matcher declaration = XML_DECLARATION.matcher(head);
    return declaration.lookingAt() ? declared(declaration.group(1)) : null;
  }

  /** The encoding of this name, or null. As in a browser, an unknown name is no error. */
  public static @Nullable Encoding named(String name) {
    try {
      return Encoding.named(name);
    } catch (IllegalArgumentException unknown) {
      return null;
    }
  }

  /** The encoding that a file means by a name in its own text. */
  static @Nullable Encoding declared(String name) {
    Encoding encoding = named(name);
    // We have read the name as ASCII, so the file has been converted since it was written.
    return encoding != null && encoding.charset().name().startsWith("UTF-")
        ? Encoding.UTF8
        : encoding;
  }
}
