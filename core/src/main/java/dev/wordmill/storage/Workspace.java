package dev.wordmill.storage;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A private folder for one run's unfinished files. It is removed on close and on Ctrl-C, and by a
 * later run after a {@code kill -9}.
 *
 * <p>Beside the folder {@code PREFIX-ID} lies {@code PREFIX-ID.lock}, made first and removed last.
 * Its owner keeps it locked, so whoever can lock it knows that the owner is dead. A folder is
 * renamed to {@code PREFIX-ID.trash} before it is deleted, so a folder under its own name is never
 * half deleted, except where a rename is a copy.
 */
public final class Workspace implements Closeable {
  private static final String LOCK = ".lock";
  private static final String TRASH = ".trash";
  private static final Pattern ID = Pattern.compile("-[0-9a-f]{16}(?=(\\.lock|\\.trash)?$)");

  private final Location parent;
  private final String name;
  private @Nullable Closeable lock;
  private @Nullable Thread exitHook;
  private boolean closed;

  private Workspace(Location parent, String name, @Nullable Closeable lock) {
    this.parent = parent;
    this.name = name;
    this.lock = lock;
  }

  /** Makes a workspace in the canonical folder {@code parent}. */
  public static Workspace create(Location parent, String prefix) throws IOException {
    while (true) {
      long id = ThreadLocalRandom.current().nextLong() | Long.MIN_VALUE;
      Workspace workspace = new Workspace(parent, prefix + "-" + Long.toHexString(id), null);
      boolean isOpen = false;
      try {
        isOpen = workspace.open();
      } finally {
        if (!isOpen) {
          workspace.close();
        }
      }
      if (isOpen) {
        return workspace;
      }
    }
  }

  /** False if another run took the new lock file for a dead one's before we had locked it. */
  private synchronized boolean open() throws IOException {
    // The hook comes first, so that no file is ever without one.
    Thread hook = new Thread(this::remove, "wordmill-cleanup");
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      throw new IOException("interrupted", exiting);
    }
    exitHook = hook;
    Location lockFile = parent.child(name + LOCK);
    Locks locks = parent.locks();
    if (locks != null) {
      lock = locks.tryLock(lockFile);
      if (lock == null || !lockFile.status().exists()) {
        return false;
      }
    } else {
      lockFile.create().close();
    }
    folder().makePrivateFolder();
    return true;
  }

  /**
   * The workspaces that other runs left in {@code parent}. With locks, these are the dead runs'
   * only; without, they include live ones. Each must be closed or {@linkplain #leave left}.
   */
  public static List<Workspace> leftovers(Location parent, String prefix) {
    Locks locks = parent.locks();
    List<Workspace> found = new ArrayList<>();
    for (String name : namesIn(parent, prefix)) {
      try {
        Closeable lock = locks == null ? null : locks.tryLock(parent.child(name + LOCK));
        if (lock != null || locks == null) {
          found.add(new Workspace(parent, name, lock));
        }
      } catch (IOException notOurs) {
        // What we cannot lock we cannot remove.
      }
    }
    return found;
  }

  /** Removes the workspaces of runs that are known to be dead, which takes locks. */
  public static void removeDead(Location parent, String prefix) {
    if (parent.locks() != null) {
      leftovers(parent, prefix).forEach(Workspace::close);
    }
  }

  private static Set<String> namesIn(Location parent, String prefix) {
    Set<String> names = new TreeSet<>();
    try (Entries<Location> entries = parent.list()) {
      for (Location entry = entries.next(); entry != null; entry = entries.next()) {
        String name = entry.name();
        if (name.startsWith(prefix)) {
          Matcher id = ID.matcher(name).region(prefix.length(), name.length());
          if (id.lookingAt()) {
            names.add(name.substring(0, id.end()));
          }
        }
      }
    } catch (IOException missingOrPrivate) {
      // Then there is nothing that we could clean up.
    }
    return names;
  }

  public Location folder() {
    return parent.child(name);
  }

  /**
   * Runs a step that Ctrl-C must not cut short.
   *
   * @throws IOException also if this workspace has been removed, by Ctrl-C or by another run
   */
  public synchronized void uninterrupted(Step step) throws IOException {
    if (closed || isLost()) {
      throw new IOException("the run was interrupted, or another run finished first");
    }
    step.run();
  }

  /** Whether another run has finished first, and has removed this workspace. */
  public synchronized boolean isLost() throws IOException {
    return !closed && !parent.child(name + LOCK).status().exists();
  }

  /** Whether this workspace has been removed, or {@linkplain #leave left}. */
  public synchronized boolean isClosed() {
    return closed;
  }

  /** Whether {@code folder} is still a workspace, and not a removed one that a writer made anew. */
  public static boolean standsAt(Location folder) throws IOException {
    Location parent = folder.parent();
    return parent != null
        && parent.child(folder.name() + LOCK).status().exists()
        && folder.status().exists();
  }

  /** Lets go of the workspace and keeps its files for a later run to find. */
  public synchronized void leave() {
    closed = true;
    try {
      if (lock != null) {
        lock.close();
      }
    } catch (IOException ignored) {
      // The lock ends with the process.
    }
  }

  /** Removes the workspace as far as possible. The next run removes what remains. */
  @Override
  public void close() {
    remove();
    try {
      if (exitHook != null) {
        Runtime.getRuntime().removeShutdownHook(exitHook);
      }
    } catch (IllegalStateException exiting) {
      // The hook is running, and has nothing left to do.
    }
  }

  private synchronized void remove() {
    if (closed) {
      return;
    }
    Location lockFile = parent.child(name + LOCK);
    Location trash = parent.child(name + TRASH);
    try {
      if (lock == null) {
        // The owner may be alive, and make its folder anew: it must learn that files are missing.
        lockFile.delete();
      }
      trash.delete();
      if (folder().status().exists()) {
        if (folder().renamesAtomically()) {
          folder().moveTo(trash);
          trash.delete();
        } else {
          folder().delete();
        }
      }
      lockFile.delete();
    } catch (IOException leftForNextRun) {
      // Failing to tidy up must hide neither a finished result nor the real error.
    }
    leave();
  }

  /** Work on files. */
  @FunctionalInterface
  public interface Step {
    void run() throws IOException;
  }
}
