package dev.wordmill.hadoop.job;

import dev.wordmill.Summary;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.hadoop.fs.HadoopStorage;
import dev.wordmill.input.ResultFolder;
import dev.wordmill.records.ReadReport;
import dev.wordmill.storage.Entries;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Workspace;
import dev.wordmill.work.Workers;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.jspecify.annotations.Nullable;

/**
 * A folder of the client's workspace, in which tasks leave notes for it: a failing task its
 * message, a finished mapper its report, and a finished reducer its number of words. Unlike
 * Hadoop's diagnostics and counters, this works the same in local mode and on YARN, needs no
 * history server, and is not lost with a machine.
 */
final class TaskNotes {
  /** Trying again cannot help, or Hadoop will not try. */
  private static final String FINAL_FAULT = "fault-final-";

  private static final String RETRIED_FAULT = "fault-retried-";
  private static final String GROUP_TOTALS = "totals-";
  private static final String WHOLE = "whole-";

  /** An object store takes tens of milliseconds to open a file, and there may be 100,000. */
  private static final int REPORTS_AT_ONCE = 16;

  private final Location folder;
  private final RemoteFiles files;

  TaskNotes(Location folder, HadoopStorage storage) {
    this.folder = folder;
    this.files = new RemoteFiles(storage);
  }

  Location folder() {
    return folder;
  }

  /** Apart from the faults, which the client lists all through the job. */
  private Location reports() {
    return folder.child("reports");
  }

  /** Holds an empty file for each attempt of a reducer, named {@code ATTEMPT-WORDS}. */
  private Location wordsOfReducers() {
    return folder.child("distinct");
  }

  /** Runs a task's work, and leaves a note if it fails. */
  static void around(TaskAttemptContext task, Work work) throws IOException, InterruptedException {
    try {
      work.run();
    } catch (IOException e) {
      boolean isWorded = e instanceof WordmillException;
      WordmillException fault =
          isWorded ? (WordmillException) e : new WordmillException(Failures.reason(e), Remedy.NONE);
      boolean isRetried =
          !(e instanceof BadInputException) && !Sizing.isLocalMode(task.getConfiguration());
      leaveFault(task, isRetried ? RETRIED_FAULT : FINAL_FAULT, fault);
      throw new TaskFailure(String.valueOf(fault.getMessage()), isWorded ? null : e);
    }
  }

  private static void leaveFault(TaskAttemptContext task, String kind, WordmillException fault) {
    // An interrupted task is being killed, which is no fault of its own.
    if (!Thread.currentThread().isInterrupted()) {
      try {
        TaskNotes notes = TaskSettings.notes(task.getConfiguration());
        notes.makeFolder();
        try (DataOutputStream out = create(notes.folder, kind + task.getTaskAttemptID())) {
          Text.writeString(out, String.valueOf(fault.getMessage()));
          out.writeUTF(fault.remedy().name());
        }
      } catch (IOException alsoFailed) {
        // The task fails all the same, and its message is in Hadoop's log.
      }
    }
  }

  /** Throws once the client, or a later run, has tidied up: nobody would remove what we write. */
  private void makeFolder() throws IOException {
    Location parent = folder.parent();
    if (parent == null || !Workspace.standsAt(parent)) {
      throw new IOException("the job's client has removed its files");
    }
    folder.makeFolder();
  }

  private static DataOutputStream create(Location in, String name) throws IOException {
    return new DataOutputStream(new BufferedOutputStream(in.child(name).create()));
  }

  private static DataInputStream open(Location note) throws IOException {
    return new DataInputStream(new BufferedInputStream(note.open(0)));
  }

  /** A fault that dooms the job, if a task has met one. */
  @Nullable WordmillException finalFault() {
    return firstFault(FINAL_FAULT);
  }

  /** The best explanation of why a job has failed, if a task gave any. */
  @Nullable WordmillException anyFault() {
    return firstFault("fault-");
  }

  private @Nullable WordmillException firstFault(String prefix) {
    try {
      SortedSet<String> names = namesIn(folder);
      names.removeIf(name -> !name.startsWith(prefix));
      if (names.isEmpty()) {
        return null;
      }
      try (DataInputStream in = open(folder.child(names.first()))) {
        return new WordmillException(Text.readString(in), Remedy.valueOf(in.readUTF()));
      }
    } catch (IOException missingOrHalfWritten) {
      return null;
    }
  }

  private static SortedSet<String> namesIn(Location place) throws IOException {
    SortedSet<String> names = new TreeSet<>();
    try (Entries<Location> entries = place.list()) {
      for (Location entry = entries.next(); entry != null; entry = entries.next()) {
        names.add(entry.name());
      }
    }
    return names;
  }

  /**
   * Starts a reducer's note with the totals of the groups. Committers may drop a name like theirs.
   */
  OutputStream createGroupTotals(TaskAttemptID attempt) throws IOException {
    makeFolder();
    return create(folder, GROUP_TOTALS + attempt);
  }

  void markGroupTotalsWhole(TaskAttemptID attempt) throws IOException {
    create(folder, WHOLE + GROUP_TOTALS + attempt).close();
  }

  /** Copies the totals of any attempt that has written them all into the result. */
  void copyGroupTotals(Location result) throws IOException {
    SortedSet<String> marks = namesIn(folder);
    marks.removeIf(name -> !name.startsWith(WHOLE));
    if (marks.isEmpty()) {
      throw new IOException("no reducer has reported the totals of the groups");
    }
    Location copy = result.child(ResultFolder.GROUP_TOTALS);
    try (InputStream in = open(folder.child(marks.first().substring(WHOLE.length())));
        OutputStream out = copy.create()) {
      IOUtils.copy(in, out);
    }
    copy.sync();
  }

  /** Records what an attempt has read. It cannot succeed without this. */
  void leaveReport(TaskAttemptID attempt, Summary summary) throws IOException {
    makeFolder();
    reports().makeFolder();
    try (DataOutputStream out = create(reports(), attempt.toString())) {
      out.writeLong(summary.words());
      summary.report().write(out, RemoteFiles::write);
      // Java 8's close swallows a failure to flush.
      out.flush();
    }
  }

  /**
   * Adds up one report of each mapper. If a mapper ran twice, reducers may have either's counts, so
   * both attempts must have read the same.
   */
  Summary sumOfReports(int mappers, ReadReport listing) throws IOException {
    ReadReport sum = new ReadReport();
    sum.addAll(listing);
    long allWords = 0;
    Map<Integer, Long> bytesByMapper = new HashMap<>();
    for (Map.Entry<String, Summary> report : readReports(mappers).entrySet()) {
      Summary one = report.getValue();
      int mapper = TaskAttemptID.forName(report.getKey()).getTaskID().getId();
      Long earlier = bytesByMapper.putIfAbsent(mapper, one.bytes());
      if (earlier == null) {
        sum.addAll(one.report());
        allWords = BadInputException.checkedSum(allWords, one.words());
      } else if (earlier == one.bytes()) {
        sum.addChecksums(one.report());
      } else {
        throw new WordmillException(
            "an input grew between two attempts of one mapper, so the result was dropped; run again",
            Remedy.NONE);
      }
    }
    if (bytesByMapper.size() != mappers) {
      throw new WordmillException(
          bytesByMapper.size()
              + " of "
              + mappers
              + " mappers have reported, so the result was dropped; see the job's history",
          Remedy.NONE);
    }
    return new Summary(sum, allWords);
  }

  /** Records how many different words an attempt of a reducer has written. */
  void leaveDistinctWords(TaskAttemptID attempt, long words) throws IOException {
    makeFolder();
    wordsOfReducers().makeFolder();
    create(wordsOfReducers(), attempt + "-" + words).close();
  }

  /** Adds up the different words of each reducer. The numbers are names, so no file is opened. */
  long distinctWords(int reducers) throws IOException {
    Map<Integer, Long> byReducer = new HashMap<>();
    for (String name : namesIn(wordsOfReducers())) {
      int dash = name.lastIndexOf('-');
      byReducer.put(
          TaskAttemptID.forName(name.substring(0, dash)).getTaskID().getId(),
          Long.valueOf(name.substring(dash + 1)));
    }
    if (byReducer.size() != reducers) {
      throw new IOException(byReducer.size() + " of " + reducers + " reducers have reported");
    }
    return byReducer.values().stream().mapToLong(Long::longValue).sum();
  }

  /** By the name of the attempt. */
  private SortedMap<String, Summary> readReports(int mappers) throws IOException {
    List<String> names =
        mappers == 0 ? Collections.emptyList() : new ArrayList<>(namesIn(reports()));
    SortedMap<String, Summary> whole = new ConcurrentSkipListMap<>();
    Workers.forEach(
        names.size(),
        REPORTS_AT_ONCE,
        index -> {
          try (DataInputStream in = open(reports().child(names.get(index)))) {
            long words = in.readLong();
            whole.put(names.get(index), new Summary(ReadReport.read(in, files::read), words));
          } catch (EOFException killedWhileWriting) {
            // Another attempt has reported in its place.
          }
        });
    return whole;
  }

  /** The body of a task. */
  @FunctionalInterface
  interface Work {
    void run() throws IOException, InterruptedException;
  }
}
