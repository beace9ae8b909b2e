package dev.wordmill.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** Writes running text to the records of a file. A long document is passed on in parts. */
public final class Prose extends RunningText {
  private static final int BUFFER_CHARS = 4 << 10;

  private final RecordSink records;
  private final char[] buffer = new char[BUFFER_CHARS + 1];
  private int length;

  public Prose(RecordSink records) {
    this.records = records;
  }

  @Override
  protected void put(Gap before) throws IOException {
    if (before == Gap.PARAGRAPH && records.showsParagraphs()) {
      put('\n');
      put('\n');
    } else {
      put(before == Gap.SPACE ? ' ' : records.lineEnd());
    }
  }

  @Override
  protected void put(char c) throws IOException {
    buffer[length++] = c;
    if (length > BUFFER_CHARS || (length == BUFFER_CHARS && !Character.isHighSurrogate(c))) {
      drain();
      records.passOnPart();
    }
  }

  private void drain() throws IOException {
    // Half a surrogate pair becomes a question mark, which is no word.
    byte[] utf8 = new String(buffer, 0, length).getBytes(UTF_8);
    records.append(utf8, 0, utf8.length);
    length = 0;
  }

  /** Ends a field. No n-gram reaches into the next. */
  public void endValue() throws IOException {
    drain();
    records.endValue();
    endParagraph();
  }

  /** Ends the text of a whole file. See {@link RecordSink#endDocument}. */
  public void end() throws IOException {
    drain();
    records.endDocument();
    reset();
  }

  /** Ends one record of many. See {@link RecordSink#endRecord}. */
  public void endRecord() throws IOException {
    drain();
    records.endRecord();
    reset();
  }
}
