package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.nio.BufferUnderflowException;

/** Gets one document's text out of a library, and words the failures that all formats share. */
@FunctionalInterface
interface Extraction {
  void writeTo(Prose prose) throws Exception;

  static void run(Content content, Reading reading, Extraction extraction) throws IOException {
    Prose prose = new Prose(reading.records(content.file()));
    guard(content, reading, () -> extraction.writeTo(prose));
    prose.end();
  }

  /** Runs a library's parser, whatever it writes to. */
  static void guard(Content content, Reading reading, Reading.Parser parser) throws IOException {
    try {
      reading.parse(content, () -> runTrusting(parser, content));
    } catch (OutOfMemoryError e) {
      // Claims are estimates, which a file can be made to defeat. The library's objects are gone.
      content.claim(content.room() + 1);
    }
  }

  private static void runTrusting(Reading.Parser parser, Content content) throws Exception {
    try {
      parser.run();
    } catch (NullPointerException
        | IndexOutOfBoundsException
        | NegativeArraySizeException
        | BufferUnderflowException
        | ClassCastException e) {
      // The libraries trust a file's offsets and types. What they say then means nothing to a user.
      throw Damage.of(content, "its parts do not fit together").causedBy(e);
    }
  }
}
