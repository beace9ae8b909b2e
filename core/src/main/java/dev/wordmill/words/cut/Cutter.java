package dev.wordmill.words.cut;

import dev.wordmill.words.text.PieceSink;
import java.io.IOException;

/** Finds the words of one run. One per thread. */
interface Cutter {
  /** Reports the words, without the underscores around them. */
  void cut(byte[] text, int start, int end, boolean japanese, PieceSink sink) throws IOException;
}
