package dev.wordmill.words.text;

import java.io.IOException;

/** Finds the words in a stretch of one kind of writing. One per thread. */
public interface Segmenter {
  /** Reports the words in order. They depend on this stretch alone. */
  void cut(byte[] text, int start, int end, PieceSink sink) throws IOException;
}
