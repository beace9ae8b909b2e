package dev.wordmill.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.input.ResultFolder;
import dev.wordmill.saved.Manifest;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Permissions;
import dev.wordmill.storage.Status;
import dev.wordmill.storage.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Publishes a result folder whole or not at all, whatever kills the run.
 *
 * <p>The result is built as {@code new} in a hidden {@link Workspace} beside OUT, and then renamed
 * to OUT. An earlier result is first renamed to {@code old} in the same workspace, and goes with
 * it. A workspace that holds both, beside no OUT, was killed between the two renames; the next run
 * puts {@code old} back.
 *
 * <p>On an object store a rename is a copy, and nothing makes a folder appear at once. There {@code
 * _SUCCESS} tells a whole result: it is the first file to go and the last to come. That is why it
 * is written here, and not by whoever writes the parts.
 */
public final class OutputFolder implements Closeable {
  private static final String NEW = "new";
  private static final String OLD = "old";
  private static final String SCRATCH = "scratch";

  /** A workspace's name adds to OUT's, and must stay within 255 bytes. */
  private static final int LONGEST_NAME_KEPT = 50;

  private final Location shown;
  private final Location target;
  private final Location parent;
  private final String prefix;
  private final OutputSettings settings;
  private final Deque<Location> createdParents = new ArrayDeque<>();
  private @Nullable Workspace workspace;
  private boolean isInPlace;

  private OutputFolder(Location shown, Location target, Location parent, OutputSettings settings) {
    this.shown = shown;
    this.target = target;
    this.parent = parent;
    this.settings = settings;
    String name = target.name();
    boolean fits = name.length() <= LONGEST_NAME_KEPT;
    this.prefix = "." + (fits ? name : UUID.nameUUIDFromBytes(name.getBytes(UTF_8))) + ".wordmill";
  }

  /** Repairs what killed runs left, and checks that {@code out} may be written. Creates nothing. */
  public static OutputFolder at(Location out, OutputSettings settings) throws IOException {
    Location target;
    try {
      target = out.canonical();
    } catch (IOException e) {
      throw Failures.cannot("write", out, e);
    }
    Location parent = target.parent();
    if (parent == null) {
      throw new IOException(out + ": is the root folder; name a new folder for the result");
    }
    OutputFolder folder = new OutputFolder(out, target, parent, settings);
    folder.recover(false);
    folder.checkReplaceable();
    return folder;
  }

  /** Without locks a leftover may be a live run's. It is removed once that run has lost. */
  private void recover(boolean hasWon) throws IOException {
    for (Workspace leftover : Workspace.leftovers(parent, prefix)) {
      try {
        restore(leftover);
      } catch (IOException e) {
        leftover.leave();
        throw Failures.cannot("restore the earlier result", shown, e);
      }
      if (hasWon || parent.locks() != null) {
        leftover.close();
      }
    }
  }

  private void restore(Workspace from) throws IOException {
    Location old = from.folder().child(OLD);
    if (!old.status().exists() || !from.folder().child(NEW).status().exists()) {
      return;
    }
    // Scripts often start with mkdir -p OUT, which must not cost them the earlier result.
    if (target.status().isFolder()) {
      target.deleteIfEmpty();
    }
    if (!target.status().exists()) {
      old.moveTo(target);
    }
  }

  /** Returns whether there is something to replace. */
  private boolean checkReplaceable() throws IOException {
    Status status;
    String stranger = null;
    try {
      status = target.status();
      if (status.isFolder() && settings.overwrites()) {
        target.checkWritable();
        stranger = ResultFolder.firstForeignName(target);
      }
    } catch (IOException e) {
      throw Failures.cannot("write", shown, e);
    }
    if (status.exists() && !status.isFolder()) {
      throw new WordmillException(
          shown + ": already exists and is not a folder", Remedy.OTHER_OUTPUT);
    }
    if (status.exists() && !settings.overwrites()) {
      throw new WordmillException(shown + ": already exists", Remedy.OVERWRITE);
    }
    if (stranger != null) {
      throw new WordmillException(
          shown + ": holds " + stranger + ", so it is not an earlier result", Remedy.OTHER_OUTPUT);
    }
    return status.exists();
  }

  /** Makes missing parents and the workspace. Returns where to build the result: not there yet. */
  public Location stage() throws IOException {
    try {
      makeParents(parent);
      workspace = Workspace.create(parent, prefix);
      Permissions.checkKnown(target, workspace);
      return result();
    } catch (IOException e) {
      throw Failures.cannot("write", shown, e);
    }
  }

  /**
   * As {@link #stage}, but returns OUT itself where that spares a copy and puts no other result at
   * risk. A writer that then fails must call {@link #discard}.
   */
  public Location stageInPlaceIfSafe() throws IOException {
    stage();
    try {
      isInPlace =
          !workspace().folder().renamesAtomically()
              && rivals().isEmpty()
              && !target.status().exists();
    } catch (IOException e) {
      throw Failures.cannot("write", shown, e);
    }
    return result();
  }

  /** Where the result is built. */
  private Location result() {
    return isInPlace ? target : workspace().folder().child(NEW);
  }

  /** A place for the writer's own files, which are never published. */
  public Location scratch() {
    return workspace().folder().child(SCRATCH);
  }

  private Workspace workspace() {
    return requireNonNull(workspace, "nothing is staged");
  }

  /** The workspaces of other runs, live or dead, where there are no locks. */
  private List<Workspace> rivals() {
    List<Workspace> all = Workspace.leftovers(parent, prefix);
    all.removeIf(one -> one.folder().name().equals(workspace().folder().name()));
    return all;
  }

  private void makeParents(Location folder) throws IOException {
    Location above = folder.parent();
    if (above != null && !folder.status().isFolder()) {
      makeParents(above);
      folder.makeFolder();
      createdParents.push(folder);
    }
  }

  /**
   * Makes the finished result OUT. If that fails, OUT is as it was, or the message says how not.
   *
   * @param manifest is null if the result needs none. A job cannot write it, as some of Hadoop's
   *     committers drop a file with such a name.
   */
  public void publish(@Nullable Manifest manifest) throws IOException {
    Workspace staged = workspace();
    staged.uninterrupted(
        () -> {
          if (manifest != null) {
            write(result().child(ResultFolder.MANIFEST), manifest.toJson());
          }
          if (isInPlace) {
            markWhole(target);
          } else if (staged.folder().renamesAtomically()) {
            markWhole(result());
            // The workspace is checked again: if a rival has just removed it, HDFS has made the
            // folder anew for that one file.
            staged.uninterrupted(() -> swap(staged));
          } else {
            copyIntoPlace(staged);
          }
        });
    createdParents.clear();
    staged.close();
    if (parent.locks() == null) {
      recover(true);
    }
  }

  private void markWhole(Location result) throws IOException {
    if (settings.marksSuccess()) {
      write(result.child(ResultFolder.SUCCESS), "");
    }
  }

  private void write(Location file, String text) throws IOException {
    try (OutputStream out = file.create()) {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw Failures.cannot("write", shown, e);
    }
  }

  private void swap(Workspace staged) throws IOException {
    Location result = result();
    // Checked again: the count may have taken hours.
    boolean replaces = checkReplaceable();
    try {
      result.sync();
      if (replaces) {
        Permissions.copy(target, result);
        target.moveTo(staged.folder().child(OLD));
      }
      result.moveTo(target);
      parent.sync();
    } catch (IOException e) {
      try {
        restore(staged);
      } catch (IOException alsoFailed) {
        staged.leave();
        e.addSuppressed(alsoFailed);
      }
      checkReplaceable();
      throw Failures.cannot("write", shown, e);
    }
  }

  private void copyIntoPlace(Workspace staged) throws IOException {
    Location result = result();
    boolean replaces = checkReplaceable();
    // Two copies at once would mix. So each run first removes the workspaces of the others, and
    // goes on only if its own is still there.
    rivals().forEach(Workspace::close);
    try {
      if (replaces) {
        Permissions.copy(target, result);
        staged.uninterrupted(target.child(ResultFolder.SUCCESS)::delete);
      }
    } catch (IOException e) {
      throw Failures.cannot("write", shown, e);
    }
    try {
      if (replaces) {
        target.delete();
      }
      staged.uninterrupted(() -> result.moveTo(target));
    } catch (IOException e) {
      staged.leave();
      throw Failures.cannot("finish copying the result from " + result, shown, e);
    }
    staged.uninterrupted(() -> markWhole(target));
  }

  /**
   * Keeps the finished parts that {@code failure} has stopped from being checked or published, as
   * they may have taken hours to make. Returns the failure to report, which says where they are.
   */
  public IOException keepAfter(IOException failure) {
    Workspace staged = workspace();
    Location parts = result();
    try {
      if (staged.isClosed() || staged.isLost() || !parts.status().exists()) {
        return failure;
      }
    } catch (IOException unreachable) {
      // The file system may be the cause of the failure. The parts are then still there.
    }
    staged.leave();
    String message =
        failure.getMessage() + "; the job has finished, and its parts are kept in " + parts;
    return new WordmillException(message, Remedy.NONE, failure);
  }

  /**
   * Removes what a writer in another process has written, as far as possible, once it has ended.
   */
  public void discard() {
    try {
      boolean isOurs =
          isInPlace
              && !workspace().isLost()
              && !target.child(ResultFolder.SUCCESS).status().exists();
      if (isOurs) {
        target.delete();
      }
      // On Ctrl-C the workspace goes first, and tasks that are still running make it anew.
      workspace().folder().delete();
    } catch (IOException leftForNextRun) {
      // The writer's own failure is the one to report.
    }
  }

  /** Removes whatever has not been published. */
  @Override
  public void close() {
    if (workspace != null) {
      workspace.close();
    }
    try {
      while (!createdParents.isEmpty()) {
        createdParents.pop().deleteIfEmpty();
      }
    } catch (IOException harmless) {
      // An empty folder is no reason to hide the error that brought us here.
    }
  }

  /** OUT as the user wrote it. */
  @Override
  public String toString() {
    return shown.toString();
  }
}
