package dev.wordmill.group;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Tuples;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Gathers the merged {@link Keys} of one word and one group. It has no totals of a word. */
final class KeyRows {
  private final CountCursor keys;
  private final int prefixLength;
  private boolean hasBegun;
  private boolean hasKey;

  /** The row's first key, and a zero. */
  private ByteBuffer key = CountCursor.keyBuffer(new byte[0], 64);

  private int wordEnd = -1;
  private int groupEnd;

  /** Whether the word, or one of its groups so far, holds a zero byte. */
  private boolean hasEscapes;

  boolean startsWord;
  long count;
  long documents;

  /** The first {@code prefixLength} bytes of each key are not part of its tuple. */
  KeyRows(CountCursor keys, int prefixLength) {
    this.keys = keys;
    this.prefixLength = prefixLength;
  }

  boolean next() throws IOException {
    hasKey = hasBegun ? hasKey : keys.next();
    hasBegun = true;
    if (!hasKey) {
      return false;
    }
    startsWord = wordEnd < 0 || !continuesTo(wordEnd);
    int length = keys.length();
    key = CountCursor.withRoom(key, length);
    System.arraycopy(keys.key(), 0, key.array(), 0, length);
    key.put(length, Tuples.END);
    if (startsWord) {
      hasEscapes = false;
      wordEnd = endOfString(prefixLength, length);
    }
    groupEnd = endOfString(wordEnd + 1, length);
    count = 0;
    documents = 0;
    do {
      int rest = keys.length() - groupEnd;
      count += rest == 0 || (rest == 1 && !isOfAllWords()) ? keys.count() : 0;
      documents += rest == 0 ? 0 : rest == 1 ? keys.count() : 1;
      hasKey = keys.next();
    } while (hasKey && continuesTo(groupEnd));
    return true;
  }

  /** Looks at eight bytes at a time, up to the first zero. */
  private int endOfString(int from, int length) {
    int at = from;
    int plain;
    do {
      plain = Keys.firstZero(key.getLong(at));
      at += plain;
    } while (plain == Long.BYTES);
    if (at == length || Tuples.isEnd(key.array(), at, length)) {
      return at;
    }
    hasEscapes = true;
    return Tuples.endOf(key.array(), at, length);
  }

  /** Whether the cursor's key has the same strings as this row's, up to the one that ends here. */
  private boolean continuesTo(int end) {
    return keys.length() > end
        && Tuples.isEnd(keys.key(), end, keys.length())
        && keys.sharedPrefix(key, end) == end;
  }

  /** Whether this row has a group's totals. */
  boolean isOfAllWords() {
    return wordEnd == prefixLength;
  }

  /** No more than this many bytes are written by {@link #getWord}. */
  int wordRoom() {
    return wordEnd - prefixLength;
  }

  int getWord(byte[] word) {
    return get(prefixLength, wordEnd, word);
  }

  /** No more than this many bytes are written by {@link #getGroup}. */
  int groupRoom() {
    return groupEnd - wordEnd - 1;
  }

  int getGroup(byte[] group) {
    return get(wordEnd + 1, groupEnd, group);
  }

  private int get(int from, int to, byte[] text) {
    if (hasEscapes) {
      return Tuples.get(key.array(), from, to, text);
    }
    System.arraycopy(key.array(), from, text, 0, to - from);
    return to - from;
  }
}
