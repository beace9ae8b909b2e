package dev.wordmill.tokenize;

import java.io.IOException;

/** Receives the words of a token in text order. */
public interface WordSink {
  /**
   * In place of the previous word's end: it was in another token, or another match of a pattern.
   */
  int APART = -1;

  /** Marks a Chinese name that was guessed, inside which a phrase may start or end. */
  int GUESSED_NAME = 1;

  /** Marks a word of a class that is not asked for. It may be matched, but is no collocate. */
  int UNWANTED_CLASS = 2;

  /** Marks those of the unwanted words whose class is not known. */
  int UNKNOWN_CLASS = 4;

  /** Says where in its token the next word was written, even one that is left out. */
  default void place(byte[] token, int previousEnd, int start, int end) {}

  /** A word, as valid, non-empty UTF-8. The bytes are read-only and valid during this call only. */
  void word(byte[] bytes, int offset, int length) throws IOException;

  /** A word with some of the marks above. Only the analyzers for a matcher mark words. */
  default void markedWord(byte[] bytes, int offset, int length, int marks) throws IOException {
    word(bytes, offset, length);
  }

  /** A word that was removed because classes are asked for and its own is not known. */
  default void leftOutWithoutClass() throws IOException {
    leftOut();
  }

  /** A word that a filter removed. It counts in the total, and no n-gram reaches across it. */
  void leftOut() throws IOException;
}
