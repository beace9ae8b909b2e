package dev.wordmill.format.counts;

import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.Content;
import dev.wordmill.input.GroupNames;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.ResultFolder;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Lines;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads a result's {@linkplain ResultFolder#GROUP_TOTALS totals of its groups}. */
final class GroupTotalLines extends Lines {
  private final InputFile file;
  private final Reading reading;

  private GroupTotalLines(InputFile file, Reading reading) {
    this.file = file;
    this.reading = reading;
  }

  static void read(Content content, Reading reading) throws IOException {
    Chunk chunk = reading.scratch();
    ChunkReader chunks = new ChunkReader(content, ChunkReader.Unit.COUNT_LINE, chunk);
    GroupTotalLines lines = new GroupTotalLines(content.file(), reading);
    while (chunks.next(chunk)) {
      lines.read(chunk, reading);
    }
  }

  @Override
  protected void readLine(byte[] bytes, int start, int end, boolean hasLineEnd)
      throws IOException, BadRecord {
    List<String> by = file.savedPart().columns().by();
    List<ByteBuffer> cells = CountLines.cellsOf(bytes, start, end, by.size() + 3);
    long words = Cells.number(Cells.at(cells, by.size()));
    long documents = Cells.number(Cells.at(cells, by.size() + 1));
    if (cells.size() != by.size() + 2 || words < 0 || documents < 0 || !hasLineEnd) {
      throw new BadRecord(
          "is not a group with its words and its documents, so this result is damaged",
          Remedy.NONE);
    }
    List<String> values = new ArrayList<>();
    for (ByteBuffer cell : cells.subList(0, by.size())) {
      values.add(GroupNames.unescape(Cells.text(cell)));
    }
    String group = reading.saved().groupOf(file, by, values);
    if (group != null) {
      reading.saved().addTotals(file, group, words, documents);
    }
  }
}
