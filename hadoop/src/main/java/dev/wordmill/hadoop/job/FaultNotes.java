package dev.wordmill.hadoop.job;

import dev.wordmill.input.BadInputException;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.Location;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/**
 * A folder in which a failing task leaves its message for the client. Unlike Hadoop's diagnostics,
 * this works the same in local mode and on YARN, and without a history server.
 */
final class FaultNotes {
  /** Trying again cannot help, or Hadoop will not try. */
  private static final String FINAL = "final-";

  private static final String RETRIED = "retried-";
  private static final String LOCAL_ADVICE = "raise --memory( or lower --threads)?";
  private static final String JOB_ADVICE =
      "give the tasks a larger heap with mapreduce.map.java.opts and mapreduce.map.memory.mb";

  private final Location folder;

  FaultNotes(Location folder) {
    this.folder = folder;
  }

  Location folder() {
    return folder;
  }

  /** Runs a task's work, and leaves a note if it fails. */
  static void around(TaskAttemptContext task, Work work) throws IOException, InterruptedException {
    try {
      work.run();
    } catch (IOException e) {
      boolean isBadInput = e instanceof BadInputException;
      String reason = isBadInput ? String.valueOf(e.getMessage()) : Failures.reason(e);
      String message = reason.replaceAll(LOCAL_ADVICE, JOB_ADVICE);
      boolean isRetried = !isBadInput && !Sizing.isLocalMode(task.getConfiguration());
      leave(task, isRetried ? RETRIED : FINAL, message);
      throw new TaskFailure(message, isBadInput ? null : e);
    }
  }

  private static void leave(TaskAttemptContext task, String kind, String message) {
    // An interrupted task is being killed, which is no fault of its own.
    if (!Thread.currentThread().isInterrupted()) {
      try {
        TaskSettings.faultNotes(task.getConfiguration())
            .write(kind + task.getTaskAttemptID(), message);
      } catch (IOException alsoFailed) {
        // The task fails all the same, and its message is in Hadoop's log.
      }
    }
  }

  private void write(String name, String message) throws IOException {
    Location parent = folder.parent();
    // Once the client has tidied up, nobody would read the note, or remove it.
    if (parent != null && parent.status().exists()) {
      folder.makeFolder();
      try (DataOutputStream out = new DataOutputStream(folder.child(name).create())) {
        Text.writeString(out, message);
      }
    }
  }

  /** The message of a fault that dooms the job, if a task has met one. */
  @Nullable String finalFault() {
    return first(FINAL);
  }

  /** The best explanation of why a job has failed, if a task gave any. */
  @Nullable String anyFault() {
    return first("");
  }

  private @Nullable String first(String prefix) {
    SortedSet<String> names = new TreeSet<>();
    try (Location.Entries entries = folder.list()) {
      for (Location entry = entries.next(); entry != null; entry = entries.next()) {
        if (entry.name().startsWith(prefix)) {
          names.add(entry.name());
        }
      }
      if (names.isEmpty()) {
        return null;
      }
      try (DataInputStream in = new DataInputStream(folder.child(names.first()).open(0))) {
        return Text.readString(in);
      }
    } catch (IOException missingOrHalfWritten) {
      return null;
    }
  }

  /** The body of a task. */
  @FunctionalInterface
  interface Work {
    void run() throws IOException, InterruptedException;
  }
}
