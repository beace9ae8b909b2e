package dev.wordmill.group;

import dev.wordmill.table.CountCursor;
import java.io.Closeable;
import java.io.IOException;

/**
 * Walks over the figures of words in groups. It starts before the first row, and what it shows is
 * valid until the next. A count without groups has all of its words in the empty one.
 */
public abstract class Rows implements Closeable {
  protected byte[] word = {};
  protected int wordLength;
  protected byte[] group = {};
  protected int groupLength;
  protected long count;
  protected long documents;
  protected long countInAll;
  protected long documentsInAll;
  protected long groupsWithWord = 1;
  protected long words;

  /** The rows of a count whose keys are just words. */
  public static Rows of(CountCursor cursor) {
    return new Rows() {
      @Override
      public boolean next() throws IOException {
        if (!cursor.next()) {
          return false;
        }
        word = cursor.key();
        wordLength = cursor.length();
        count = cursor.count();
        countInAll = count;
        words++;
        return true;
      }

      @Override
      public void close() throws IOException {
        cursor.close();
      }
    };
  }

  /** Moves on, or returns false after the last row. */
  public abstract boolean next() throws IOException;

  /** An array that starts with the word. */
  public final byte[] word() {
    return word;
  }

  public final int wordLength() {
    return wordLength;
  }

  /** An array that starts with the group's name. */
  public final byte[] group() {
    return group;
  }

  public final int groupLength() {
    return groupLength;
  }

  public final long count() {
    return count;
  }

  /** The group's documents that hold the word, or 0 if those were not counted. */
  public final long documents() {
    return documents;
  }

  /** The word's count in all groups together. */
  public final long countInAll() {
    return countInAll;
  }

  /** The documents of all groups that hold the word, or 0 if those were not counted. */
  public final long documentsInAll() {
    return documentsInAll;
  }

  public final long groupsWithWord() {
    return groupsWithWord;
  }

  /** How many different words have been shown. */
  public final long words() {
    return words;
  }

  /** {@code bytes} if it has so many, or else a new array. */
  protected static byte[] withRoom(byte[] bytes, int length) {
    return bytes.length >= length ? bytes : new byte[length + length / 8 + 32];
  }
}
