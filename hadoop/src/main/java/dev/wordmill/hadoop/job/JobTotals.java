package dev.wordmill.hadoop.job;

import dev.wordmill.Summary;
import dev.wordmill.count.Totals;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskCounter;

/** What all mappers together have read, kept in the job's counters. */
final class JobTotals {
  private static final String GROUP = "wordmill";
  private static final String FILES = "Files";
  private static final String BYTES = "Bytes";
  private static final String WORDS = "Words";
  private static final String FULL_TABLES = "Full tables";
  private static final String RECORDS = "JSON records";
  private static final String RECORDS_WITH_FIELD = "JSON records with the field";
  private static final String SKIPPED_RECORDS = "JSON records skipped";

  /** A counter wraps around without a word. The sum of the high halves shows when it has. */
  private static final String WORDS_HIGH = "Words divided by 2^32";

  private final Counters counters;

  JobTotals(Counters counters) {
    this.counters = counters;
  }

  /** Records a finished mapper's share. Hadoop keeps only that of one attempt for each split. */
  static void add(TaskAttemptContext task, PackedSplit split, Totals totals) {
    task.getCounter(GROUP, FILES).increment(split.files());
    task.getCounter(GROUP, BYTES).increment(split.getLength());
    task.getCounter(GROUP, WORDS).increment(totals.words());
    addIfAny(task, WORDS_HIGH, totals.words() >>> Integer.SIZE);
    addIfAny(task, RECORDS, totals.records());
    addIfAny(task, RECORDS_WITH_FIELD, totals.recordsWithField());
    addIfAny(task, SKIPPED_RECORDS, totals.skippedRecords());
  }

  /** Records that a mapper ran out of room, which more memory would have spared it. */
  static void addFullTable(TaskAttemptContext task) {
    task.getCounter(GROUP, FULL_TABLES).increment(1);
  }

  private static void addIfAny(TaskAttemptContext task, String name, long amount) {
    if (amount > 0) {
      task.getCounter(GROUP, name).increment(amount);
    }
  }

  /** Throws unless every split was counted, and the sum fits. */
  void check(List<PackedSplit> splits) throws IOException {
    long files = splits.stream().mapToLong(PackedSplit::files).sum();
    long bytes = splits.stream().mapToLong(PackedSplit::getLength).sum();
    if (get(FILES) != files || get(BYTES) != bytes) {
      throw new IOException(
          "the job's counters show "
              + get(BYTES)
              + " of "
              + bytes
              + " bytes as read, so its result was dropped; see the job's history");
    }
    if (get(WORDS) < 0 || get(WORDS_HIGH) > Integer.MAX_VALUE) {
      throw Totals.overflow();
    }
  }

  /** Whether there were JSON records, and none had the field. */
  boolean missedField() {
    return get(RECORDS) > 0 && get(RECORDS_WITH_FIELD) == 0;
  }

  Summary summary(long skippedFiles) {
    return new Summary(get(FILES), skippedFiles, get(BYTES), get(WORDS), get(SKIPPED_RECORDS));
  }

  long distinctWords() {
    return counters.findCounter(TaskCounter.REDUCE_OUTPUT_RECORDS).getValue();
  }

  private long get(String name) {
    return counters.findCounter(GROUP, name).getValue();
  }
}
