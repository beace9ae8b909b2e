package dev.wordmill.format.counts;

import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.Content;
import dev.wordmill.input.GroupNames;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.Parts;
import dev.wordmill.input.ResultFolder;
import dev.wordmill.input.SavedColumns;
import dev.wordmill.input.SavedPart;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Format;
import dev.wordmill.records.Lines;
import dev.wordmill.records.Reading;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.records.Statistic;
import dev.wordmill.records.WorkerPool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Saved counts as {@code word<TAB>count} lines, with no quoting and no header. A part may have more
 * columns, which its manifest names. So may the tsv of {@code top}: see {@link LineLayout}.
 */
public final class CountLines implements Format {
  static final String CUT_PART = "has no line break, so this part of a result is cut";

  @Override
  public boolean canSplit(Content content) throws IOException {
    // A later split does not see the first lines, which show the layout.
    return !content.file().savedPart().isGroupTotals()
        && content.text().canBeSplit()
        && (Parts.isPart(content.file().source()) || LineLayout.columnsOf(content, false) == null);
  }

  @Override
  public void read(Content content, Reading reading) throws IOException {
    InputFile file = content.file();
    SavedPart part = file.savedPart();
    if (part.isGroupTotals()) {
      GroupTotalLines.read(content, reading);
      return;
    }
    SavedColumns saved = part.columns();
    boolean mayBeOfTop = !Parts.isPart(file.source()) && content.split().isWhole();
    CountColumns ofTop =
        mayBeOfTop ? LineLayout.columnsOf(content, reading.saved().needsDocuments()) : null;
    CountColumns columns = ofTop != null ? ofTop : new CountColumns(saved.names(), saved.by());
    columns.checkServe(reading, file, file);

    Chunk chunk = reading.scratch();
    ChunkReader chunks = new ChunkReader(content, ChunkReader.Unit.COUNT_LINE, chunk);
    reading.commit();
    WorkerPool.Task task = (lines, helper) -> readChunk(lines, helper, columns);
    while (chunks.next(chunk)) {
      reading.share(chunk, task);
    }
    if (content.split().start() == 0 && part.carriesTotals()) {
      String group = reading.groupOf(file);
      if (group != null) {
        reading.saved().addTotals(file, group, part.words(), part.documents());
      }
    } else if (content.split().start() == 0 && !part.hasTotals()) {
      reading.report().add(Statistic.DOCUMENTS, 1);
    }
  }

  private static void readChunk(Chunk chunk, Reading reading, CountColumns columns)
      throws IOException {
    boolean isPart = Parts.isPart(chunk.file().source());
    String group = columns.hasGroups() ? "" : reading.groupOf(chunk.file());
    SavedEntry entry = new SavedEntry(chunk.file()).in(group == null ? "" : group, 0);
    CountColumns.Entries entries = columns.entries(chunk.file(), reading, GroupNames::unescape);
    new Lines() {
      @Override
      protected void readLine(byte[] bytes, int start, int end, boolean hasLineEnd)
          throws IOException, BadRecord {
        if (start == end) {
          return;
        }
        if (isPart && !hasLineEnd) {
          throw new BadRecord(CUT_PART, Remedy.NONE);
        }
        if (group == null) {
          reading.saved().leaveOut();
        } else if (columns.size() == 2) {
          reading.saved().add(readPlain(bytes, start, end, entry));
        } else {
          entries.add(cellsOf(bytes, start, end, columns.size() + 1));
        }
      }
    }.read(chunk, reading);
  }

  /** Most saved counts have only two columns, and are read without making an object for a line. */
  private static SavedEntry readPlain(byte[] bytes, int start, int end, SavedEntry entry)
      throws BadRecord {
    int tab = start;
    while (tab < end && (bytes[tab] == ' ' || !ChunkReader.isSeparator(bytes[tab]))) {
      tab++;
    }
    int wordStart = skipSpaces(bytes, start, tab);
    if (wordStart == tab || tab == end || bytes[tab] != '\t') {
      throw new BadRecord("is not a word, a tab and a count, as saved counts are", Remedy.NONE);
    }
    int wordEnd = tab;
    while (bytes[wordEnd - 1] == ' ') {
      wordEnd--;
    }
    long count = Cells.number(bytes, skipSpaces(bytes, tab + 1, end), end);
    if (count < 0) {
      throw new BadRecord(
          "what follows the first tab is not a count in plain digits;"
              + " saved counts have two columns and no header, unless top wrote them or "
              + ResultFolder.MANIFEST
              + " is beside them",
          Remedy.NONE);
    }
    return entry.set(bytes, wordStart, wordEnd, count);
  }

  static List<ByteBuffer> cellsOf(byte[] bytes, int start, int end, int most) {
    List<ByteBuffer> cells = new ArrayList<>(most);
    for (int from = start, at = start; at <= end && cells.size() < most; at++) {
      if (at == end || bytes[at] == '\t') {
        cells.add(ByteBuffer.wrap(bytes, from, at - from));
        from = at + 1;
      }
    }
    return cells;
  }

  private static int skipSpaces(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] == ' ') {
      at++;
    }
    return at;
  }
}
