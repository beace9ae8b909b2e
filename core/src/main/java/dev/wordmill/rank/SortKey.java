package dev.wordmill.rank;

import dev.wordmill.input.NaturalOrder;
import dev.wordmill.sort.Sorter;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Tuples;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads keys whose bytes sort as results are shown: by group in {@link NaturalOrder},
 * and then by what follows.
 *
 * <p>A number is written so that larger ones sort first: the number of its leading zero bytes, then
 * the other bytes inverted. So 1 is {@code 07 FE} and 256 is {@code 06 FE FF}.
 */
final class SortKey {
  /** What a group's name is followed by. Its totals come before its rows. */
  private static final byte TOTALS = 0;

  private static final byte ROW = 1;
  private static final int NUMBER_BYTES = 1 + Long.BYTES;

  private ByteBuffer key = ByteBuffer.allocate(256);

  /** The key of a group's totals. */
  SortKey ofTotals(Group group) {
    return start(group.utf8, group.utf8.length, TOTALS)
        .number(group.words())
        .number(group.documents());
  }

  /** Starts the key of one of a group's rows. */
  SortKey ofRow(byte[] group, int length) {
    return start(group, length, ROW);
  }

  private SortKey start(byte[] name, int length, byte kind) {
    key.clear();
    byte[] natural = NaturalOrder.keyOf(name, length);
    field(natural, natural.length);
    reserve(1);
    key.put(kind);
    return this;
  }

  /** Adds a number, which is taken as unsigned. */
  SortKey number(long number) {
    reserve(NUMBER_BYTES);
    int zeroBytes = Long.numberOfLeadingZeros(number) / 8;
    key.put((byte) zeroBytes);
    for (int shift = 56 - 8 * zeroBytes; shift >= 0; shift -= 8) {
      key.put((byte) ~(number >>> shift));
    }
    return this;
  }

  /** Adds bytes as they are, which must end the key. */
  SortKey word(byte[] word, int length) {
    reserve(length);
    key.put(word, 0, length);
    return this;
  }

  /** Adds a word with an end mark, so that more may follow it. It still sorts by its bytes. */
  SortKey field(byte[] word, int length) {
    int escapes = 0;
    for (int i = 0; i < length; i++) {
      escapes += word[i] == Tuples.END ? 1 : 0;
    }
    reserve(length + escapes + 1);
    key.position(Tuples.put(word, 0, length, key.array(), key.position()));
    key.put(Tuples.END);
    return this;
  }

  private void reserve(int more) {
    if (key.remaining() < more) {
      key =
          ByteBuffer.allocate(key.position() + more + more / 8 + 256)
              .put(key.array(), 0, key.position());
    }
  }

  /** The key's bytes. */
  byte[] bytes() {
    return Arrays.copyOf(key.array(), key.position());
  }

  void addTo(Sorter sorter, long value) throws IOException {
    sorter.add(key.array(), 0, key.position(), value);
  }

  /** Reads the keys of a sort, in which each group's totals are followed by its rows. */
  static final class Reader {
    private ByteBuffer key = ByteBuffer.allocate(0);

    /** Starts on the cursor's key, and returns the group if this is its totals. */
    @Nullable Group read(CountCursor cursor) {
      key = ByteBuffer.wrap(cursor.key(), 0, cursor.length());
      int nameEnd = Tuples.endOf(cursor.key(), 0, cursor.length());
      if (cursor.key()[nameEnd + 1] == ROW) {
        key.position(nameEnd + 2);
        return null;
      }
      byte[] name = NaturalOrder.nameOf(field());
      key.position(nameEnd + 2);
      return new Group(name, number(), number());
    }

    long number() {
      long number = 0;
      for (int left = Long.BYTES - key.get(); left > 0; left--) {
        number = (number << 8) | (~key.get() & 0xFF);
      }
      return number;
    }

    byte[] field() {
      int end = Tuples.endOf(key.array(), key.position(), key.limit());
      byte[] word = new byte[end - key.position()];
      int length = Tuples.get(key.array(), key.position(), end, word);
      key.position(end + 1);
      return length == word.length ? word : Arrays.copyOf(word, length);
    }

    byte[] word() {
      return Arrays.copyOfRange(key.array(), key.position(), key.limit());
    }
  }
}
