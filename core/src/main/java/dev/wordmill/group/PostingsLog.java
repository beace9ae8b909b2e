package dev.wordmill.group;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Run;
import dev.wordmill.table.TableFiller;
import dev.wordmill.table.Tuples;
import dev.wordmill.table.WordSorter;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.work.UnsignedBytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Collects one thread's sums of numbered words, group after group, and turns them into {@link
 * Postings}. Sums for which that has no room, or gains little, become {@link Keys} of the table.
 */
public final class PostingsLog {
  /** Postings pay once the keys would take this many times the bytes of their different words. */
  private static final int LEAST_GAIN = 3;

  /** Counts that add up to less than this, and one more turn's, fit in 32 bits. */
  private static final long MOST_COUNTED = 1L << 30;

  private static final int BYTES_PER_TURN = 128;

  private final KeptPostings kept;
  private final TableFiller table;
  private final Keys keys;
  private final long mostBytes;

  /** A sum is a word's number, its count and, if they are counted, its documents. */
  private final int intsPerSum;

  private final List<Turn> turns = new ArrayList<>();
  private long bytes;
  private long counted;

  // Of the last turn.
  private int[] sums = {};
  private int filled;

  public PostingsLog(
      KeptPostings kept, TableFiller table, Keys keys, boolean hasDocuments, long mostBytes) {
    this.kept = kept;
    this.table = table;
    this.keys = keys;
    this.intsPerSum = hasDocuments ? 3 : 2;
    this.mostBytes = mostBytes;
  }

  /** Says that the sums of exactly so many words follow. A group may have any number of turns. */
  public void beginTurn(String group, int words) {
    sums = new int[intsPerSum * words];
    filled = 0;
    turns.add(new Turn(group, sums));
    bytes += BYTES_PER_TURN + 4L * group.length() + (long) Integer.BYTES * sums.length;
  }

  public void add(int word, long count, long documents) {
    sums[filled] = word;
    // Where documents are not counted, the count takes their place.
    sums[filled + intsPerSum - 1] = (int) documents;
    sums[filled + 1] = (int) count;
    filled += intsPerSum;
    counted += count;
  }

  /** Whether it must be flushed before the next turn. */
  public boolean isFull() {
    return bytes > mostBytes || counted >= MOST_COUNTED;
  }

  /** Passes all sums on. No two of their words may have the same spelling. */
  public void flush(WordIds words) throws IOException {
    if (turns.isEmpty()) {
      return;
    }
    turns.sort((one, other) -> UnsignedBytes.compare(one.name, other.name));
    Layout layout = new Layout(words);
    long needed = layout.heapBytes();
    if (layout.keyBytes >= LEAST_GAIN * layout.wordBytes && kept.reserve(needed)) {
      table.makeRoom();
      kept.add(layout.fill(), needed);
      kept.makeRoom(table);
    } else {
      writeKeys(words);
    }
    turns.clear();
    sums = new int[0];
    bytes = 0;
    counted = 0;
  }

  private void writeKeys(WordIds words) throws IOException {
    for (Turn turn : turns) {
      keys.setGroup(turn.group);
      for (int at = 0; at < turn.sums.length; at += intsPerSum) {
        int word = turn.sums[at];
        keys.of(words.text(), words.start(word), words.length(word))
            .add(turn.sums[at + 1], intsPerSum == 2 ? 0 : turn.sums[at + 2]);
      }
    }
  }

  /** Sums of one group, in which no word comes twice. */
  private static final class Turn {
    final String group;

    /** The group as a tuple spells it. */
    final byte[] name;

    final int[] sums;

    /** The group's place among all in the log, from 0. */
    int number;

    Turn(String group, int[] sums) {
      byte[] utf8 = group.getBytes(UTF_8);
      byte[] escaped = new byte[2 * utf8.length];
      this.name = Arrays.copyOf(escaped, Tuples.put(utf8, 0, utf8.length, escaped, 0));
      this.group = group;
      this.sums = sums;
    }
  }

  /** A counting sort of the sums by word. The turns are in order, so each word's rows are too. */
  private final class Layout {
    private final WordIds words;
    private final List<byte[]> names = new ArrayList<>();

    /**
     * For each word, one more than the last group that had it, above a number of rows: first how
     * many it has, and while they are filled, where the next belongs.
     */
    private final long[] places;

    private int rowCount;
    private int wordCount;
    long keyBytes;
    long wordBytes;

    Layout(WordIds words) {
      this.words = words;
      this.places = new long[words.size()];
      for (Turn turn : turns) {
        if (names.isEmpty() || !Arrays.equals(names.get(names.size() - 1), turn.name)) {
          names.add(turn.name);
        }
        turn.number = names.size() - 1;
        int rows = countRows(turn);
        rowCount += rows;
        keyBytes += (long) rows * (turn.name.length + 1);
      }
      for (int word = 0; word < places.length; word++) {
        int rows = (int) places[word];
        if (rows > 0) {
          wordCount++;
          wordBytes += words.length(word) + Run.LINE_BYTES;
          keyBytes += (long) rows * (words.length(word) + Run.LINE_BYTES);
        }
      }
    }

    private int countRows(Turn turn) {
      int rows = 0;
      for (int at = 0; at < turn.sums.length; at += intsPerSum) {
        rows += advance(turn.sums[at], turn.number);
      }
      return rows;
    }

    /** Gives the word one more row unless its last is of this group, and returns 1 if it did. */
    private int advance(int word, int group) {
      long place = places[word];
      int isNew = ((int) (place >>> 32) - (group + 1)) >>> 31;
      places[word] = (group + 1L) << 32 | ((int) place + isNew);
      return isNew;
    }

    /** At most what the postings take while they are made. */
    long heapBytes() {
      long nameBytes = 0;
      for (byte[] name : names) {
        nameBytes += name.length + Integer.BYTES;
      }
      return nameBytes
          + wordBytes
          + (long) WordSorter.BYTES_PER_WORD * wordCount
          + (long) Integer.BYTES * intsPerSum * rowCount;
    }

    Postings fill() {
      Run sorted = placeWords();
      long[] rows = new long[rowCount];
      int[] documents = new int[intsPerSum == 2 ? 0 : rowCount];
      for (Turn turn : turns) {
        fillRows(turn, rows, documents);
      }
      return new Postings(sorted, names, rows, documents, keyBytes);
    }

    private Run placeWords() {
      WordSorter sorter = new WordSorter(wordBytes + (long) WordSorter.BYTES_PER_WORD * wordCount);
      ByteBuffer escaped = CountCursor.keyBuffer(new byte[0], 64);
      long firstRow = 0;
      for (int word = 0; word < places.length; word++) {
        int rows = (int) places[word];
        if (rows > 0) {
          int start = words.start(word);
          int end = start + words.length(word);
          escaped = CountCursor.withRoom(escaped, 2 * (end - start));
          int length = Tuples.put(words.text().array(), start, end, escaped.array(), 0);
          sorter.add(escaped, length, firstRow << 32 | rows);
          places[word] = firstRow;
          firstRow += rows;
        }
      }
      return sorter.sort(kept.partitioner);
    }

    private void fillRows(Turn turn, long[] rows, int[] documents) {
      int[] sums = turn.sums;
      for (int at = 0; at < sums.length; at += intsPerSum) {
        advance(sums[at], turn.number);
        int row = (int) places[sums[at]] - 1;
        rows[row] = (long) turn.number << 32 | ((rows[row] + sums[at + 1]) & 0xFFFFFFFFL);
        if (intsPerSum == 3) {
          documents[row] += sums[at + 2];
        }
      }
    }
  }
}
