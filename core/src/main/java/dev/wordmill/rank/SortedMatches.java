package dev.wordmill.rank;

import dev.wordmill.Resources;
import dev.wordmill.context.Match;
import dev.wordmill.context.Place;
import dev.wordmill.sort.Sorter;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.TupleKey;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * Takes any number of matches in the order of the input, and gives them back sorted, or a random
 * sample of them, or both. Sorted matches come by group in natural order, then by their sort keys,
 * and then as in the input. It must be closed.
 *
 * <p>For a sample, each match draws a lot that follows from the seed and its place in the input,
 * and the lowest lots win. So the sample does not depend on the threads. A tally of the lots by
 * their first bits soon shows that most cannot win, and those matches are never stored.
 */
public final class SortedMatches implements Match.Sink, Closeable {
  /** The size of a sample that holds every match. */
  public static final long ALL = Long.MAX_VALUE;

  private static final int TALLY_BITS = 16;
  private static final byte[] NO_KEY = {};

  private final boolean sorts;
  private final long sampleSize;
  private final long seed;
  private final long memoryBytes;
  private final Path tempDir;

  /** Holds the matches under their lots, or under their final keys if all are kept. */
  private final Sorter taken;

  private final TupleKey key = new TupleKey();
  private final SortKey groupKey = new SortKey();
  private long seen;

  // A lot can win only if its first bits are at most the cutoff. So many such have been drawn.
  private final long[] tally = new long[1 << TALLY_BITS];
  private int cutoff = tally.length - 1;
  private long withinCutoff;

  /** Leaves most of the memory to the readers, which may need half of it to decompress. */
  public SortedMatches(boolean sorts, long sampleSize, long seed, Resources resources)
      throws IOException {
    this(sorts, sampleSize, seed, resources.memoryBytes() / 3, resources.tempDir());
  }

  /**
   * @param sorts is false for a sample that stays in the order of the input
   * @param memoryBytes is taken while matches come, and twice as much while they are given back
   */
  public SortedMatches(boolean sorts, long sampleSize, long seed, long memoryBytes, Path tempDir)
      throws IOException {
    this.sorts = sorts;
    this.sampleSize = sampleSize;
    this.seed = scramble(seed);
    this.memoryBytes = memoryBytes;
    this.tempDir = tempDir;
    this.taken = new Sorter(memoryBytes, tempDir);
  }

  @Override
  public boolean wantsNext() {
    seen++;
    if (sampleSize == ALL) {
      return true;
    }
    int firstBits = (int) (lot() >>> (Long.SIZE - TALLY_BITS));
    if (firstBits > cutoff) {
      return false;
    }
    tally[firstBits]++;
    withinCutoff++;
    while (withinCutoff - tally[cutoff] >= sampleSize) {
      withinCutoff -= tally[cutoff--];
    }
    return true;
  }

  /** The latest match's. No two matches have the same. */
  private long lot() {
    return scramble(seed + seen * 0x9E3779B97F4A7C15L);
  }

  /** The output function of the generator SplitMix64, which maps no two numbers to one. */
  private static long scramble(long number) {
    long mixed = (number ^ (number >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  /** The value under a key is the length of what stands before the match's own fields. */
  @Override
  public void accept(Match match) throws IOException {
    key.clear();
    if (sampleSize != ALL) {
      key.number(lot());
    }
    int start = key.length();
    if (sorts) {
      byte[] group = match.group().getBytes(StandardCharsets.UTF_8);
      key.raw(groupKey.ofRow(group, group.length).toBytes()).raw(match.sortKey());
    }
    int orderLength = key.number(seen).length() - start;
    key.string(match.group()).string(match.file()).number(match.number());
    key.string(match.left()).string(match.text()).string(match.right());
    key.number(match.place().block()).number(match.place().start()).number(match.place().end());
    taken.add(key, orderLength);
  }

  /** Ends the taking, and gives the first {@code limit} matches. It serves once. */
  public void forEach(long limit, Match.Sink sink) throws IOException {
    if (sampleSize == ALL) {
      give(taken, limit, sink);
      return;
    }
    try (Sorter winners = new Sorter(memoryBytes, tempDir)) {
      try (CountCursor cursor = taken.sort().cursor()) {
        for (long drawn = 0; drawn < sampleSize && cursor.next(); drawn++) {
          int start = key.clear().number(new TupleKey.Reader(cursor).number()).length();
          winners.add(cursor.key(), start, cursor.length() - start, cursor.count());
        }
      }
      give(winners, limit, sink);
    }
  }

  private static void give(Sorter sorter, long limit, Match.Sink sink) throws IOException {
    try (CountCursor cursor = sorter.sort().cursor()) {
      for (long given = 0; given < limit && cursor.next(); given++) {
        TupleKey.Reader fields =
            new TupleKey.Reader(cursor.key(), (int) cursor.count(), cursor.length());
        sink.accept(
            new Match(
                fields.string(),
                fields.string(),
                fields.number(),
                fields.string(),
                fields.string(),
                fields.string(),
                NO_KEY,
                new Place(fields.number(), (int) fields.number(), (int) fields.number())));
      }
    }
  }

  /** Removes the temporary files. */
  @Override
  public void close() throws IOException {
    taken.close();
  }
}
