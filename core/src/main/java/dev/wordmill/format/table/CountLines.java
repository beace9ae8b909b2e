package dev.wordmill.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.Content;
import dev.wordmill.input.GroupNames;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.Manifest;
import dev.wordmill.input.Parts;
import dev.wordmill.input.SavedColumns;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Format;
import dev.wordmill.records.Lines;
import dev.wordmill.records.Reading;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.records.Statistic;
import dev.wordmill.records.WorkerPool;
import java.io.IOException;

/**
 * Saved counts as {@code word<TAB>count} lines, with no quoting and no header. A part may also have
 * a group before the count, and a number of documents after it.
 */
public final class CountLines implements Format, WorkerPool.Task {
  @Override
  public boolean canSplit(Content content) throws IOException {
    return content.text().canBeSplit();
  }

  @Override
  public void read(Content content, Reading reading) throws IOException {
    content.file().savedColumns().checkServe(content.settings(), content.file());
    reading.report().addSavedList(content.file().savedColumns().list());
    Chunk chunk = reading.scratch();
    ChunkReader chunks = new ChunkReader(content, ChunkReader.Unit.COUNT_LINE, chunk);
    reading.commit();
    while (chunks.next(chunk)) {
      reading.share(chunk, this);
    }
    reading.report().add(Statistic.DOCUMENTS, content.split().start() == 0 ? 1 : 0);
  }

  @Override
  public void run(Chunk chunk, Reading reading) throws IOException {
    boolean isPart = Parts.isPart(chunk.file().source());
    SavedColumns columns = chunk.file().savedColumns();
    SavedEntry entry = new SavedEntry().in(reading.settings().grouping().ofFile(chunk.file()), 0);
    new Lines() {
      @Override
      protected void readLine(byte[] bytes, int start, int end, long index, boolean hasLineEnd)
          throws IOException, BadRecord {
        if (start < end && isPart && !hasLineEnd) {
          throw new BadRecord("has no line break, so this part of a result is cut", Remedy.NONE);
        }
        if (start < end) {
          readEntry(bytes, start, end, columns, entry, reading);
        }
      }
    }.read(chunk, reading);
  }

  private static void readEntry(
      byte[] bytes, int start, int end, SavedColumns columns, SavedEntry entry, Reading reading)
      throws IOException, BadRecord {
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
    if (!columns.isPlain()) {
      readColumns(bytes, start, tab, end, columns, entry, reading);
      return;
    }
    long count = parseCount(bytes, skipSpaces(bytes, tab + 1, end), end);
    if (count < 0) {
      throw new BadRecord(
          "what follows the first tab is not a count in plain digits;"
              + " saved counts have two columns and no header, unless "
              + Manifest.NAME
              + " is beside them",
          Remedy.NONE);
    }
    reading.saved(entry.set(bytes, wordStart, wordEnd, count));
  }

  private static void readColumns(
      byte[] bytes,
      int start,
      int wordEnd,
      int end,
      SavedColumns columns,
      SavedEntry entry,
      Reading reading)
      throws IOException, BadRecord {
    int groupEnd = columns.hasGroups() ? nextTab(bytes, wordEnd + 1, end) : wordEnd;
    int countEnd = columns.hasDocuments() ? nextTab(bytes, groupEnd + 1, end) : end;
    long count = parseCount(bytes, groupEnd + 1, countEnd);
    long documents = columns.hasDocuments() ? parseCount(bytes, countEnd + 1, end) : 0;
    if (count < 0 || documents < 0 || documents > count) {
      throw new BadRecord(
          "does not have the columns of this result: " + String.join(", ", columns.names()),
          Remedy.NONE);
    }
    Grouping grouping = reading.settings().grouping();
    String group = entry.group();
    if (columns.hasGroups() && grouping.hasGroups()) {
      group =
          grouping.ofValue(
              GroupNames.unescape(new String(bytes, wordEnd + 1, groupEnd - wordEnd - 1, UTF_8)));
    }
    reading.saved(entry.set(bytes, start, wordEnd, count).in(group, documents));
  }

  private static int nextTab(byte[] bytes, int from, int to) {
    int at = Math.min(from, to);
    while (at < to && bytes[at] != '\t') {
      at++;
    }
    return at;
  }

  private static int skipSpaces(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] == ' ') {
      at++;
    }
    return at;
  }

  /** The count, or -1 if the bytes are not plain digits. */
  static long parseCount(byte[] bytes, int from, int to) throws BadRecord {
    if (to - from > 1 && bytes[from] == '-') {
      throw new BadRecord(
          "the count is negative; Hadoop's own counts wrap around past 2147483647", Remedy.NONE);
    }
    long count = from < to ? 0 : -1;
    for (int i = from; i < to; i++) {
      int digit = bytes[i] - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      if (count > (Long.MAX_VALUE - digit) / 10) {
        throw new BadRecord("the count would overflow 64 bits", Remedy.NONE);
      }
      count = 10 * count + digit;
    }
    return count;
  }
}
