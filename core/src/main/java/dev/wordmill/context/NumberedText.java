package dev.wordmill.context;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.FileType;
import dev.wordmill.input.FormatChoice;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.DocumentSink;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.records.Statistic;
import dev.wordmill.work.MemoryReservation;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Makes passages of one split, and tells them their file and where its lines or records end. */
final class NumberedText implements DocumentSink {
  private final Passages passages;
  private final ReadSettings settings;
  private final MemoryReservation.Supply memory;
  private @Nullable ReadReport report;
  private boolean isPlainText;
  private boolean isInLine;

  /** The records, of all that the report has, whose ends have been noted. */
  private long recordsEnded;

  NumberedText(Passages passages, ReadSettings settings, MemoryReservation.Supply memory) {
    this.memory = memory;
    this.passages = passages;
    this.settings = settings;
  }

  @Override
  public void startFile(FileSplit split, ReadReport soFar) {
    report = soFar;
    recordsEnded = records();
    isPlainText = FormatChoice.typeOf(split.file(), settings) == FileType.TEXT;
    isInLine = false;
    Passage first = passages.open();
    first.file = split.file().path();
    first.startsFile = split.start() == 0;
    first.showsBreaks = isPlainText;
  }

  @Override
  public void text(Chunk chunk) throws IOException {
    if (!isPlainText) {
      // A record is in the report by the time that its last chunk comes.
      boolean isLast = chunk.endCount() > 0 && chunk.endsDocument(chunk.endCount() - 1);
      endRecords(records() - (isLast ? 1 : 0));
    } else if (chunk.length() > 0) {
      byte last = chunk.bytes()[chunk.length() - 1];
      isInLine = last != '\n' && last != '\r';
    }
    passages.add(chunk);
  }

  @Override
  public void endFile() throws IOException {
    if (isPlainText) {
      addBreaks(isInLine ? 1 : 0);
    } else {
      endRecords(records());
    }
    passages.end(Following.NONE);
  }

  private long records() {
    ReadReport read = requireNonNull(report);
    return read.get(Statistic.DOCUMENTS) + read.get(Statistic.SKIPPED_RECORDS) + read.bad().count();
  }

  private void endRecords(long records) {
    addBreaks(records - recordsEnded);
    recordsEnded = Math.max(records, recordsEnded);
  }

  private void addBreaks(long count) {
    if (count > 0) {
      passages.open().addBreaks(passages.open().text.length(), count);
    }
  }

  @Override
  public boolean takesDocumentsSingly() {
    return true;
  }

  @Override
  public void reserve(long bytes) throws IOException {
    memory.reserve(bytes);
  }

  @Override
  public boolean needsOrder() {
    return true;
  }

  /** Plain text is read whole, so nothing follows. */
  @Override
  public void end(Following following) {}

  @Override
  public void saved(SavedEntry entry) {
    throw new IllegalStateException("saved counts have no context");
  }
}
