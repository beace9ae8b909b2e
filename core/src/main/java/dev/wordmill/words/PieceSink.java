package dev.wordmill.words;

import java.io.IOException;

/** Receives the places of words in a text, in order, before they are spelled and filtered. */
interface PieceSink {
  void piece(byte[] text, int start, int end) throws IOException;

  /** A word that no dictionary lists, but that looks like a name or a number. */
  default void guessedPiece(byte[] text, int start, int end) throws IOException {
    piece(text, start, end);
  }
}
