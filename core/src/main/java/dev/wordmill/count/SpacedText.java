package dev.wordmill.count;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.WordBatch;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Writes the words of a batch one after the other, each with a space after it. One per thread. */
final class SpacedText {
  private static final int USUAL_BYTES = 64 << 10;

  /** A word of up to this many bytes is copied as two longs, with no branch on its length. */
  private static final int LONGEST_SHORT = 15;

  /** Word i of those that were written starts here, and the next entry is just past its space. */
  final int[] starts = new int[WordBatch.CAPACITY];

  ByteBuffer text = CountCursor.keyBuffer(new byte[0], USUAL_BYTES);

  /** Two longs for each numbered word: its first 15 bytes, and then its length, up to 16. */
  private long[] heads = {};

  private int knownIds;

  /** The same for the words in hand. Fetching them all first lets the waits for memory overlap. */
  private final long[] fetched = new long[2 * WordBatch.CAPACITY];

  /** Writes words by the spelling of their numbers. */
  void spell(WordIds spellings, int[] ids, int from, int to) {
    learnNewIds(spellings);
    for (int i = 0; i < to - from; i++) {
      fetched[2 * i] = heads[2 * ids[from + i]];
      fetched[2 * i + 1] = heads[2 * ids[from + i] + 1];
    }
    text = CountCursor.withRoom(text, (LONGEST_SHORT + 1) * (to - from));
    ByteBuffer target = text;
    int at = 0;
    for (int i = 0; i < to - from; i++) {
      starts[i] = at;
      int length = (int) (fetched[2 * i + 1] >>> 56);
      if (length > LONGEST_SHORT) {
        length = spellings.length(ids[from + i]);
        target =
            copyLong(
                spellings.text().array(),
                spellings.start(ids[from + i]),
                length,
                at,
                to - from - i);
      } else {
        target.putLong(at, fetched[2 * i]).putLong(at + Long.BYTES, fetched[2 * i + 1]);
      }
      target.put(at + length, (byte) ' ');
      at += length + 1;
    }
    starts[to - from] = at;
  }

  private void learnNewIds(WordIds spellings) {
    if (heads.length < 2 * spellings.size()) {
      heads = Arrays.copyOf(heads, 3 * spellings.size());
    }
    for (; knownIds < spellings.size(); knownIds++) {
      int start = spellings.start(knownIds);
      long length = Math.min(spellings.length(knownIds), LONGEST_SHORT + 1);
      heads[2 * knownIds] = spellings.text().getLong(start);
      heads[2 * knownIds + 1] =
          spellings.text().getLong(start + Long.BYTES) << 8 >>> 8 | length << 56;
    }
  }

  /** Writes words as they stand in their text, which must have room to read 16 bytes past any. */
  void copy(Words words, int from, int to) {
    ByteBuffer source = ByteBuffer.wrap(words.text()).order(ByteOrder.LITTLE_ENDIAN);
    text = CountCursor.withRoom(text, (LONGEST_SHORT + 1) * (to - from));
    ByteBuffer target = text;
    int at = 0;
    for (int word = from; word < to; word++) {
      starts[word - from] = at;
      int start = words.start(word);
      int length = words.end(word) - start;
      if (length > LONGEST_SHORT) {
        target = copyLong(source.array(), start, length, at, to - word);
      } else {
        target
            .putLong(at, source.getLong(start))
            .putLong(at + Long.BYTES, source.getLong(start + Long.BYTES));
      }
      target.put(at + length, (byte) ' ');
      at += length + 1;
    }
    starts[to - from] = at;
  }

  /** Also keeps room for the words that are left, should they all be short. */
  private ByteBuffer copyLong(byte[] source, int start, int length, int at, int wordsLeft) {
    text = CountCursor.withRoom(text, at + length + (LONGEST_SHORT + 1) * wordsLeft);
    System.arraycopy(source, start, text.array(), at, length);
    return text;
  }

  /** Lets go of a text that has grown for long words, and returns whether it did. */
  boolean shrink() {
    boolean isLarge = text.capacity() > 4 * USUAL_BYTES;
    text = isLarge ? CountCursor.keyBuffer(new byte[0], USUAL_BYTES) : text;
    return isLarge;
  }

  /** See {@link Tokenizer.Sink#forgetIds}. */
  void forgetIds() {
    knownIds = 0;
  }
}
