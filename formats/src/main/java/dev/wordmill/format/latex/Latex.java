package dev.wordmill.format.latex;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.format.markup.Declarations;
import dev.wordmill.format.values.TextLines;
import dev.wordmill.input.Content;
import dev.wordmill.input.Encoding;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A LaTeX document, or a chapter of one, as one document. No other file is opened. */
public final class Latex implements Format {
  /** The text is in a buffer that grows, a string, and the array in which macros are expanded. */
  private static final int HEAP_PER_CHARACTER = 10;

  private static final int HEAD_BYTES = 16 << 10;
  private static final Pattern COMMENT = Pattern.compile("%.*");
  private static final Pattern INPUT_ENCODING =
      Pattern.compile("\\\\usepackage\\s*+\\[([\\w-]{1,20})\\]\\s*+\\{inputenc\\}");

  @Override
  public void read(Content content, Reading reading) throws IOException {
    Prose prose = new Prose(reading.records(content.file()));
    String source = new TextLines(content, declaredEncoding(content)).rest(HEAP_PER_CHARACTER);
    // A chapter has no preamble. It may still show a whole document as an example.
    LatexText text = new LatexText(source, prose, content);
    boolean isWhole = source.contains("{document}") && text.writeDocument();
    if (!isWhole) {
      text = new LatexText(source, prose, content);
      text.writePiece();
    }
    String doubt = text.doubt();
    if (doubt != null) {
      reading.warn(content.file(), 0, doubt);
    }
    prose.end();
  }

  /** The encoding that the preamble gives to the package inputenc, if we know its name. */
  private static @Nullable Encoding declaredEncoding(Content content) throws IOException {
    String head = new String(content.bytes().peek(HEAD_BYTES), ISO_8859_1);
    String preamble = COMMENT.matcher(head).replaceAll("").split("\\\\begin\\{", 2)[0];
    Matcher option = INPUT_ENCODING.matcher(preamble);
    if (!preamble.contains("\\documentclass") || !option.find()) {
      return null;
    }
    // A template may name an encoding that its user's editor has long since left behind.
    String asUtf8 = new String(head.getBytes(ISO_8859_1), UTF_8);
    if (asUtf8.length() < head.length() && asUtf8.lastIndexOf('\uFFFD', asUtf8.length() - 2) < 0) {
      return null;
    }
    String name = option.group(1).replace("ansinew", "cp1252").replace("applemac", "macintosh");
    return name.startsWith("utf") ? null : Declarations.named(name);
  }
}
