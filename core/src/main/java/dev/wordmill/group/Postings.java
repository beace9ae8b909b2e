package dev.wordmill.group;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Run;
import dev.wordmill.table.Tuples;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts by group, laid out as an inverted index: the words once, sorted, and for each a list of
 * numbered groups with their figures. It reads as a run of {@link Keys}, but none of those is ever
 * hashed, stored or sorted. A {@link PostingsLog} makes it.
 */
final class Postings implements Run {
  /** The words as a tuple spells them. Each has its first row above the number of its rows. */
  private final Run words;

  /** The groups' names in order, as a tuple spells them, end to end. */
  private final byte[] groups;

  private final int[] groupStarts;
  private final int longestGroup;

  /** The number of a group above the word's count in it. */
  private final long[] rows;

  /** For each row its documents, unsigned. It is empty if those are not counted. */
  private final int[] documents;

  private final long textBytes;

  Postings(Run words, List<byte[]> names, long[] rows, int[] documents, long textBytes) {
    this.words = words;
    this.rows = rows;
    this.documents = documents;
    this.textBytes = textBytes;
    groupStarts = new int[names.size() + 1];
    int longest = 0;
    for (int group = 0; group < names.size(); group++) {
      groupStarts[group + 1] = groupStarts[group] + names.get(group).length;
      longest = Math.max(longest, names.get(group).length);
    }
    longestGroup = longest;
    groups = new byte[groupStarts[names.size()]];
    for (int group = 0; group < names.size(); group++) {
      System.arraycopy(names.get(group), 0, groups, groupStarts[group], names.get(group).length);
    }
  }

  /** No bound parts the keys of one word, so the words' own bounds will do. */
  @Override
  public CountCursor open(byte[] from, byte @Nullable [] to) throws IOException {
    return new Cursor(words.open(from, to));
  }

  @Override
  public long textBytes() {
    return textBytes;
  }

  @Override
  public long cursorBytes() {
    return 2 * words.cursorBytes() + longestGroup;
  }

  @Override
  public long heapBytes() {
    return words.heapBytes()
        + groups.length
        + (long) Integer.BYTES * (groupStarts.length + documents.length)
        + (long) Long.BYTES * rows.length;
  }

  @Override
  public void sample(long stepBytes, ObjLongConsumer<byte[]> samples) {
    double factor = (double) textBytes / (double) words.textBytes();
    words.sample(
        (long) ((double) stepBytes / factor),
        (word, bytes) -> samples.accept(word, (long) ((double) bytes * factor)));
  }

  private final class Cursor extends CountCursor {
    private final CountCursor word;
    private ByteBuffer key = keyBuffer(new byte[0], 64);
    private int groupStart;
    private int row;
    private int endRow;

    /** The documents of the row whose other occurrences are being shown. */
    private long waitingDocuments;

    Cursor(CountCursor word) {
      this.word = word;
    }

    @Override
    public boolean next() throws IOException {
      if (waitingDocuments > 0) {
        show(key, length() + 1, waitingDocuments);
        waitingDocuments = 0;
        return true;
      }
      if (row == endRow && !nextWord()) {
        return false;
      }
      int group = (int) (rows[row] >>> 32);
      int length = groupStarts[group + 1] - groupStarts[group];
      System.arraycopy(groups, groupStarts[group], key.array(), groupStart, length);
      int end = groupStart + length;
      key.put(end, Tuples.END);
      long inDocuments = documents.length == 0 ? 0 : Integer.toUnsignedLong(documents[row]);
      long others = (rows[row++] & 0xFFFFFFFFL) - inDocuments;
      if (others == 0) {
        show(key, end + 1, inDocuments);
      } else {
        show(key, end, others);
        waitingDocuments = inDocuments;
      }
      return true;
    }

    private boolean nextWord() throws IOException {
      if (!word.next()) {
        return false;
      }
      groupStart = word.length() + 1;
      key = withRoom(key, groupStart + longestGroup + 1);
      System.arraycopy(word.key(), 0, key.array(), 0, word.length());
      key.put(word.length(), Tuples.END);
      row = (int) (word.count() >>> 32);
      endRow = row + (int) word.count();
      return true;
    }
  }
}
