package dev.wordmill.words.text;

import java.io.IOException;

/** Receives the places of words in a text, in order, before they are spelled and filtered. */
public interface PieceSink {
  /** A word, and what its segmenter knows of it. */
  void piece(byte[] text, int start, int end, Morpheme morpheme) throws IOException;

  /** A word of which nothing is known but its place. */
  default void piece(byte[] text, int start, int end) throws IOException {
    piece(text, start, end, WordClass.UNKNOWN);
  }
}
