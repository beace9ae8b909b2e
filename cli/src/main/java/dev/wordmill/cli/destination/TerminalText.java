package dev.wordmill.cli.destination;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.options.Escapes;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.apache.commons.io.output.WriterOutputStream;

/** Keeps users' text from steering a terminal, in any format. Tabs and line ends stay. */
final class TerminalText extends Writer {
  private final Writer out;

  /** A carriage return is harmless only if a line feed follows, so it waits for what comes next. */
  private boolean holdsReturn;

  private TerminalText(Writer out) {
    this.out = out;
  }

  /** A stream for UTF-8, which must be flushed. */
  static OutputStream escaping(OutputStream terminal) throws IOException {
    return WriterOutputStream.builder()
        .setWriter(new TerminalText(new OutputStreamWriter(terminal, UTF_8)))
        .setCharset(UTF_8)
        .get();
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    for (int i = offset; i < offset + length; i++) {
      char next = text[i];
      if (holdsReturn) {
        out.write(next == '\n' ? "\r" : Escapes.of('\r'));
      }
      holdsReturn = next == '\r';
      if (next == '\t' || next == '\n' || !Escapes.steersTerminal(next)) {
        out.write(next);
      } else if (!holdsReturn) {
        out.write(Escapes.of(next));
      }
    }
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
