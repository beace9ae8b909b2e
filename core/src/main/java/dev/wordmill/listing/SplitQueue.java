package dev.wordmill.listing;

import dev.wordmill.input.FileSplit;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.Formats;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Cuts the files of a listing into splits, in order. */
public final class SplitQueue implements Closeable {
  private final InputListing input;
  private final ReadSettings settings;
  private final long splitBytes;
  private final boolean splitsPlainText;
  private InputListing.@Nullable Files files;
  private @Nullable InputFile current;
  private long position;

  public SplitQueue(
      InputListing input, ReadSettings settings, long splitBytes, boolean splitsPlainText) {
    this.splitsPlainText = splitsPlainText;
    this.input = input;
    this.settings = settings;
    this.splitBytes = splitBytes;
  }

  /** The next split, or null after the last. */
  public @Nullable FileSplit next() throws IOException {
    files = files != null ? files : input.open();
    InputFile file = current != null ? current : files.next();
    if (file == null) {
      return null;
    }
    long start = position;
    boolean isLast = file.size() - start <= splitBytes || (start == 0 && !canSplit(file));
    current = isLast ? null : file;
    position = isLast ? 0 : start + splitBytes;
    return new FileSplit(file, start, isLast ? Long.MAX_VALUE : position);
  }

  @Override
  public void close() throws IOException {
    if (files != null) {
      files.close();
    }
  }

  private boolean canSplit(InputFile file) {
    return Formats.canSplit(file, settings, splitsPlainText);
  }
}
