package dev.wordmill.listing;

import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputSelection;
import dev.wordmill.records.ReadReport;
import dev.wordmill.saved.SavedResult;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files of a run, found and checked before any counting starts. */
public final class InputListing {
  /** A longer list is not kept but walked again, so that memory does not grow with it. */
  private static final int MOST_FILES_KEPT = 20_000;

  private final InputRequest request;
  private final List<InputFile> kept = new ArrayList<>();
  private long files;
  private ReadReport report = new ReadReport();
  private List<SavedResult> savedResults = Collections.emptyList();
  private long bytes;
  private long fingerprint;
  private boolean hasPipe;
  private boolean isRemote;

  private InputListing(InputRequest request) {
    this.request = request;
  }

  /** Lists the input, and throws for a path that is missing, or for all that cannot be read. */
  public static InputListing of(InputRequest request) throws IOException {
    InputListing listing = new InputListing(request);
    try (FileWalk walk = new FileWalk(request)) {
      for (InputFile file = walk.next(); file != null; file = walk.next()) {
        listing.add(file);
      }
      listing.report = walk.finish();
      listing.savedResults = walk.savedResults();
    }
    return listing;
  }

  private void add(InputFile file) {
    if (++files <= MOST_FILES_KEPT) {
      kept.add(file);
    }
    bytes += Math.max(0, file.size());
    fingerprint += fingerprintOf(file);
    hasPipe |= file.size() == InputFile.UNKNOWN_SIZE;
    isRemote |= !hasPipe && file.source().isRemote();
  }

  /** Scrambled, so that the sum over some files tells them from others, in any order. */
  private static long fingerprintOf(InputFile file) {
    long mixed = file.toString().hashCode() * 0x9E3779B97F4A7C15L;
    return (mixed ^ (mixed >>> 32)) | 1;
  }

  /** The files, in the order of the paths that led to them. */
  public Files open() throws IOException {
    if (files > kept.size()) {
      return new SecondWalk();
    }
    Iterator<InputFile> remaining = kept.iterator();
    return () -> remaining.hasNext() ? remaining.next() : null;
  }

  public boolean isSavedCounts() {
    return request.settings.isSavedCounts();
  }

  /** The results that the files belong to, if they are saved counts. */
  public List<SavedResult> savedResults() {
    return savedResults;
  }

  public long files() {
    return files;
  }

  /** What was passed over, by name or as bad. */
  public ReadReport report() {
    return report;
  }

  /** The rules that chose the files, which also hold inside archives. */
  public InputSelection selection() {
    return request.selection;
  }

  /** The stored size of all files, or {@link InputFile#UNKNOWN_SIZE} if there is a pipe. */
  public long bytes() {
    return hasPipe ? InputFile.UNKNOWN_SIZE : bytes;
  }

  /** Whether a file is on another file system than this machine's. */
  public boolean isRemote() {
    return isRemote;
  }

  /** A file that has vanished since it was listed must not be left out in silence. */
  private final class SecondWalk implements Files {
    private final FileWalk walk;
    private long seen;

    SecondWalk() throws IOException {
      walk = new FileWalk(request);
    }

    @Override
    public @Nullable InputFile next() throws IOException {
      InputFile file = walk.next();
      if (file != null) {
        seen += fingerprintOf(file);
      } else if (seen != fingerprint) {
        throw new IOException(
            request.paths.get(0)
                + (request.paths.size() > 1 ? " or another input" : "")
                + ": files were removed or added while they were being counted; run again");
      }
      return file;
    }

    @Override
    public void close() throws IOException {
      walk.close();
    }
  }

  /** A pass over the files. */
  @FunctionalInterface
  public interface Files extends Closeable {
    /** The next file, or null after the last. */
    @Nullable InputFile next() throws IOException;

    @Override
    default void close() throws IOException {}
  }
}
