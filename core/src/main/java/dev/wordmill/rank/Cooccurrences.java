package dev.wordmill.rank;

import static dev.wordmill.count.CooccurrenceCounter.IN_PARTS;
import static dev.wordmill.count.CooccurrenceCounter.ONE;
import static dev.wordmill.count.CooccurrenceCounter.TWO;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.Sorter;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.TupleKey;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The pairs of words that share a document. In each group they are ordered by their documents, and
 * then by the bytes of the first word and of the second. It must be closed.
 */
public final class Cooccurrences implements Closeable {
  /** How many of the most frequent words are paired, unless the user says otherwise. */
  public static final int USUAL_WORDS = 100;

  /** What a word takes in memory beside its bytes. */
  private static final int WORD_BYTES = 96;

  private final GroupedRanking ranking;
  private final long leastDocuments;

  /** The words of one group, with their documents, must fit in this. */
  private final long mostBytes;

  private final TupleKey key = new TupleKey();

  private Cooccurrences(GroupedRanking ranking, long leastDocuments, long mostBytes) {
    this.ranking = ranking;
    this.leastDocuments = leastDocuments;
    this.mostBytes = mostBytes;
  }

  /**
   * Finds the first {@code limit} pairs of each group that at least {@code leastDocuments} hold, in
   * a count by {@link dev.wordmill.count.Plan#ofCooccurrences}.
   */
  public static Cooccurrences of(
      Counts counts, long leastDocuments, long limit, Resources resources) throws IOException {
    long share = RowSource.makeRoom(resources, counts.sorted(), counts.sideKeys()) / 2;
    GroupedRanking ranking = new GroupedRanking(share, resources.tempDir(), limit);
    Cooccurrences found = new Cooccurrences(ranking, leastDocuments, resources.memoryBytes() / 4);
    try (Sorter sums = new Sorter(share, resources.tempDir())) {
      found.addDocumentsInParts(counts.sideKeys(), sums);
      found.rank(sums.sort());
      return found;
    } catch (IOException | RuntimeException e) {
      found.close();
      throw e;
    }
  }

  /** Copies the sums of the whole documents, and adds those that no thread has seen whole. */
  private void addDocumentsInParts(SortedCounts keys, Sorter sums) throws IOException {
    byte[] openGroup = {};
    long openDocument = 0;
    List<byte[]> earlier = new ArrayList<>();
    long bytes = 0;
    try (CountCursor cursor = keys.cursor()) {
      while (cursor.next()) {
        TupleKey.Reader parts = new TupleKey.Reader(cursor);
        byte[] group = parts.utf8();
        if (parts.tag() != IN_PARTS) {
          sums.add(cursor.key(), 0, cursor.length(), cursor.count());
          continue;
        }
        long document = parts.number();
        if (document != openDocument || !Arrays.equals(group, openGroup)) {
          openGroup = group;
          openDocument = document;
          earlier.clear();
          bytes = 0;
        }
        byte[] word = parts.utf8();
        bytes = withWord(bytes, word.length);
        key.clear().string(group).tag(ONE).string(word);
        sums.add(key, 1);
        for (byte[] first : earlier) {
          key.clear().string(group).tag(TWO).string(first).string(word);
          sums.add(key, 1);
        }
        earlier.add(word);
      }
    }
  }

  /** A group's words come before its pairs, so each pair can look up the documents of its two. */
  private void rank(SortedCounts sums) throws IOException {
    byte[] openGroup = {};
    Map<String, Long> documents = new HashMap<>();
    long bytes = 0;
    try (CountCursor cursor = sums.cursor()) {
      while (cursor.next()) {
        TupleKey.Reader parts = new TupleKey.Reader(cursor);
        byte[] group = parts.utf8();
        if (!Arrays.equals(group, openGroup)) {
          openGroup = group;
          documents = new HashMap<>();
          bytes = 0;
        }
        boolean isWord = parts.tag() == ONE;
        String first = parts.string();
        if (isWord) {
          bytes = withWord(bytes, 2L * first.length());
          documents.put(first, cursor.count());
        } else if (cursor.count() >= leastDocuments) {
          String second = parts.string();
          key.clear().string(first).string(second).number(cursor.count());
          key.number(documents.getOrDefault(first, 0L)).number(documents.getOrDefault(second, 0L));
          ranking.add(group, (double) cursor.count(), 0, key);
        }
      }
    }
    ranking.sort();
  }

  private long withWord(long bytes, long length) throws WordmillException {
    if (bytes + WORD_BYTES + length > mostBytes) {
      throw new WordmillException(
          "the words to be paired do not fit in a quarter of the memory", Remedy.MORE_MEMORY);
    }
    return bytes + WORD_BYTES + length;
  }

  /** The words to pair where there is no list, which takes a count of its own. */
  public static Set<String> mostFrequent(Counts counts, long words, Resources resources)
      throws IOException {
    Set<String> found = new HashSet<>();
    try (TopWords top = TopWords.of(counts, words, resources)) {
      top.forEach(word -> found.add(word.text()));
    }
    return found;
  }

  /** The pairs that have enough documents, ranked or not. Each group's count on their own. */
  public long distinct() {
    return ranking.offered();
  }

  /** How many pairs {@link #forEach} gives. */
  public long size() {
    return ranking.size();
  }

  /** Gives the pairs in order. It may be called again. */
  public void forEach(Visitor<Pair> visitor) throws IOException {
    ranking.forEach((group, row) -> visitor.visit(new Pair(group, row)));
  }

  /** Removes the temporary files. */
  @Override
  public void close() throws IOException {
    ranking.close();
  }

  /** Two different words, in the order of their bytes, with the documents of a group. */
  public static final class Pair {
    private final String group;
    private final String first;
    private final String second;
    private final long withBoth;
    private final long withFirst;
    private final long withSecond;

    private Pair(byte[] group, TupleKey.Reader row) {
      this.group = new String(group, UTF_8);
      first = row.string();
      second = row.string();
      withBoth = row.number();
      withFirst = row.number();
      withSecond = row.number();
    }

    public String group() {
      return group;
    }

    public String first() {
      return first;
    }

    public String second() {
      return second;
    }

    public long withBoth() {
      return withBoth;
    }

    public long withFirst() {
      return withFirst;
    }

    public long withSecond() {
      return withSecond;
    }

    /** The documents with both words, as a share of those with either. */
    public double jaccard() {
      return withBoth / (double) (withFirst + withSecond - withBoth);
    }
  }
}
