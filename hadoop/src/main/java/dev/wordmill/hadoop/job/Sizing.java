package dev.wordmill.hadoop.job;

import dev.wordmill.options.UsageException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** How much input and memory a mapper gets. None of it changes the result. */
final class Sizing {
  /** Sets the bytes that a mapper counts in, in place of a share of its heap. */
  static final String MAPPER_BUDGET = "wordmill.map.memory";

  private static final String LOCAL_MAPPERS = "mapreduce.local.map.tasks.maximum";
  private static final long MEGABYTE = 1 << 20;

  /** Counting this much takes about as long as starting a container and emitting a table. */
  private static final long SMALLEST_SPLIT = 512 * MEGABYTE;

  private static final long LARGEST_SPLIT = 1024 * MEGABYTE;
  private static final long SMALLEST_LOCAL_SPLIT = MEGABYTE;
  private static final int FEWEST_MAPPERS = 8;

  /** Hadoop's own objects, the dictionary of Chinese, and room for the collector to work. */
  private static final long HEAP_RESERVE = 32 * MEGABYTE;

  /** With less than this each, beside its sort buffer, fewer mappers at once do better. */
  private static final long LOCAL_MAPPER_HEAP = 128 * MEGABYTE;

  private static final long SMALLEST_BUDGET = 8 * MEGABYTE;

  /** A larger table saves little, and analysing its tokens could outlast the task's timeout. */
  private static final long LARGEST_BUDGET = 1024 * MEGABYTE;

  private Sizing() {}

  static boolean isLocalMode(Configuration job) {
    return MRConfig.LOCAL_FRAMEWORK_NAME.equals(
        job.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME));
  }

  /** Hadoop's local mode would run one mapper at a time. */
  static void useAllCores(Configuration job) {
    Runtime runtime = Runtime.getRuntime();
    long affordable = runtime.maxMemory() / (sortBuffer(job) + LOCAL_MAPPER_HEAP);
    long mappers = Math.max(1, Math.min(runtime.availableProcessors(), affordable));
    job.setIfUnset(LOCAL_MAPPERS, Long.toString(mappers));
  }

  /** The stored bytes of a split, within Hadoop's minimum and maximum if those are set. */
  static long splitBytes(Configuration job, long inputBytes) {
    boolean isLocal = isLocalMode(job);
    long even = inputBytes / (isLocal ? mappersInThisJvm(job) : FEWEST_MAPPERS) + 1;
    long usual = clamp(even, isLocal ? SMALLEST_LOCAL_SPLIT : SMALLEST_SPLIT, LARGEST_SPLIT);
    long least = Math.max(1, number(job, FileInputFormat.SPLIT_MINSIZE, 1));
    return clamp(usual, least, number(job, FileInputFormat.SPLIT_MAXSIZE, Long.MAX_VALUE));
  }

  /** Half of what the heap has left beside Hadoop's sort buffer. */
  static long mapperBudget(Configuration job) {
    long heap = Runtime.getRuntime().maxMemory() / mappersInThisJvm(job);
    long usual =
        clamp((heap - sortBuffer(job) - HEAP_RESERVE) / 2, SMALLEST_BUDGET, LARGEST_BUDGET);
    return number(job, MAPPER_BUDGET, usual);
  }

  private static int mappersInThisJvm(Configuration job) {
    return isLocalMode(job) ? (int) Math.max(1, number(job, LOCAL_MAPPERS, 1)) : 1;
  }

  private static long sortBuffer(Configuration job) {
    return number(job, MRJobConfig.IO_SORT_MB, 100) * MEGABYTE;
  }

  private static long number(Configuration job, String property, long usual) {
    try {
      return job.getLongBytes(property, usual);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new UsageException(property + " is '" + job.get(property) + "': must be a number");
    }
  }

  /** As in Hadoop, the least wins over the most. */
  private static long clamp(long value, long least, long most) {
    return Math.max(least, Math.min(most, value));
  }
}
