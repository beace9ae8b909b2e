package dev.wordmill.format.text;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.ChunkSource;
import dev.wordmill.input.Content;
import dev.wordmill.records.DocumentSink;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import java.io.IOException;

/** The fast path: the file's own bytes go to the sink, cut at white space. */
public final class PlainText implements Format {
  @Override
  public boolean canSplit(Content content) throws IOException {
    // A bad file is skipped whole, which no split could decide for the others.
    return !content.settings().skipsBad() && content.text().canBeSplit();
  }

  @Override
  public void read(Content content, Reading reading) throws IOException {
    ChunkReader.Unit unit =
        content.settings().keepsLinesWhole() ? ChunkReader.Unit.LINE : ChunkReader.Unit.WORD;
    ChunkReader raw = new ChunkReader(content, unit, reading.scratch());
    String group = content.settings().grouping().ofFile(content.file());
    if (content.settings().linesAreDocuments()) {
      readLines(new OwnLines(raw), group, reading);
    } else {
      readOneDocument(content, raw, group, reading);
    }
  }

  private void readOneDocument(Content content, ChunkReader raw, String group, Reading reading)
      throws IOException {
    Chunk chunk = reading.scratch();
    ChunkSource chunks = content.settings().joinsLines() ? new UnwrappedChunks(content, raw) : raw;
    long id = content.split().isWhole() ? 0 : content.file().number();
    while (chunks.next(chunk)) {
      chunk.setOpenDocument(group, id);
      reading.sharePart(chunk);
    }
    reading.addDocuments(group, content.split().start() == 0 ? 1 : 0);
    reading.sink().end(() -> chunks.nextPastEnd(chunk) ? chunk : null);
  }

  private void readLines(OwnLines lines, String group, Reading reading) throws IOException {
    Chunk chunk = reading.scratch();
    while (lines.next(chunk, group)) {
      chunk.setOpenDocument(group, 0);
      reading.sharePart(chunk);
    }
    reading.addDocuments(group, lines.count());
    reading.sink().end(DocumentSink.Following.NONE);
  }
}
