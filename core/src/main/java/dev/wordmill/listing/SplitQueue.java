package dev.wordmill.listing;

import dev.wordmill.input.FileSplit;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.Formats;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Cuts the files of a listing into splits, in order. */
public final class SplitQueue {
  private final InputListing.Files files;
  private final ReadSettings settings;
  private final long splitBytes;
  private final boolean splitsPlainText;
  private @Nullable InputFile current;
  private long position;

  public SplitQueue(
      InputListing.Files files, ReadSettings settings, long splitBytes, boolean splitsPlainText) {
    this.splitsPlainText = splitsPlainText;
    this.files = files;
    this.settings = settings;
    this.splitBytes = splitBytes;
  }

  /** The next split, or null after the last. */
  public @Nullable FileSplit next() throws IOException {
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

  private boolean canSplit(InputFile file) {
    return Formats.canSplit(file, settings, splitsPlainText);
  }
}
