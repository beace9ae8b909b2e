package dev.wordmill.hadoop.job;

import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.hadoop.fs.HadoopStorage;
import dev.wordmill.output.OutputFolder;
import dev.wordmill.saved.Manifest;
import dev.wordmill.storage.Entries;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.Location;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Where a job writes.
 *
 * <p>That is a hidden sibling, renamed at the end. On an object store a rename is a copy, so there
 * the job writes to OUT itself if it safely can. The notes are never in the job's output folder,
 * which a committer may clear, or refuse for not being new.
 */
final class Target {
  private final OutputFolder out;
  private final Location folder;
  private final TaskNotes notes;
  private final Set<String> parts;

  /** {@code parts} are the names of the files that the job is to write. */
  Target(OutputFolder out, HadoopStorage storage, Set<String> parts) throws IOException {
    this.parts = parts;
    this.out = out;
    this.folder = out.stageInPlaceIfSafe();
    this.notes = new TaskNotes(out.scratch(), storage);
  }

  /** The job's output folder, which Hadoop creates. */
  Location folder() {
    return folder;
  }

  TaskNotes notes() {
    return notes;
  }

  /** Whether every part is in place. A part gets there only when its reducer has committed it. */
  boolean hasAllParts() {
    try {
      return syncParts().isEmpty();
    } catch (IOException notYetMade) {
      return false;
    }
  }

  /** Throws unless the finished job has written all its parts, and makes them durable. */
  void checkWhole() throws IOException {
    Set<String> missing = syncParts();
    if (!missing.isEmpty()) {
      throw new WordmillException(
          out + ": the job did not write " + missing.iterator().next() + ", so it was dropped",
          Remedy.NONE);
    }
  }

  /** Returns the names of the parts that are missing. */
  private Set<String> syncParts() throws IOException {
    Set<String> missing = new TreeSet<>(parts);
    try (Entries<Location> entries = folder.list()) {
      for (Location entry = entries.next(); entry != null; entry = entries.next()) {
        if (missing.remove(entry.name())) {
          entry.sync();
        }
      }
    }
    return missing;
  }

  /** Makes the checked result OUT, or else keeps it and says where. */
  void publish(@Nullable Manifest manifest) throws IOException {
    try {
      out.publish(manifest);
    } catch (IOException e) {
      // Of two runs into one OUT, the loser leaves nothing behind.
      boolean isOvertaken =
          e instanceof WordmillException && ((WordmillException) e).remedy() == Remedy.OVERWRITE;
      throw isOvertaken ? e : out.keepAfter(e);
    }
  }

  /** Keeps a result that {@code failure} has stopped us from checking, and returns the error. */
  IOException keepUnchecked(IOException failure) {
    return out.keepAfter(Failures.cannot("check the result", out, failure));
  }

  /** Removes the output of a job that has ended without a result, as far as possible. */
  void discard() {
    out.discard();
  }
}
