package dev.wordmill.sort;

import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where one count keeps its run files. Nothing is created until the first is needed. */
public final class SpillFolder implements Closeable {
  private static final String PREFIX = ".wordmill-spill";

  private final Path tempDir;
  private @Nullable Workspace workspace;
  private int files;
  private boolean closed;

  /** Also removes what killed runs have left in {@code tempDir}. */
  public SpillFolder(Path tempDir) throws IOException {
    this.tempDir = tempDir;
    Workspace.removeDead(parent(), PREFIX);
  }

  private Location parent() throws IOException {
    try {
      return new LocalLocation(tempDir).canonical();
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /** A name for one more file, in a private folder that is removed on close and on Ctrl-C. */
  public synchronized Path newFile() throws IOException {
    if (closed) {
      throw new IOException("the count is closed");
    }
    if (workspace == null) {
      Location parent = parent();
      try {
        workspace = Workspace.create(parent, PREFIX);
      } catch (IOException e) {
        throw cannotWrite(e);
      }
    }
    return ((LocalLocation) workspace.folder()).path().resolve("run-" + files++);
  }

  /** How many run files have been written so far. */
  public synchronized int filesWritten() {
    return files;
  }

  IOException cannotWrite(IOException cause) {
    return cannotWrite(tempDir, cause);
  }

  /** The error for any temporary file. */
  public static IOException cannotWrite(Path tempDir, IOException cause) {
    return new WordmillException(
        tempDir + ": cannot write temporary files: " + Failures.reason(cause),
        Remedy.OTHER_TEMP_DIR_OR_MORE_MEMORY,
        cause);
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (workspace != null) {
      workspace.close();
    }
  }
}
