package dev.wordmill.words.steps;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.WordClass;

/** One word on its way through the steps. Its bytes are valid UTF-8, and are never written to. */
public final class Word {
  private static final byte[] NONE = {};

  byte[] bytes = NONE;
  int offset;
  int length;
  Morpheme morpheme = WordClass.UNKNOWN;
  boolean isLeftOut;

  /** Whether it was left out for want of a class. The summary counts these. */
  boolean lacksClass;

  /** See {@link WordSink#markedWord}. */
  int marks;

  void reset(byte[] text, int start, int end, Morpheme known) {
    set(text, start, end - start);
    morpheme = known;
    isLeftOut = false;
    lacksClass = false;
    marks = 0;
  }

  /** Lets go of the bytes, which may be as large as a token. */
  void release() {
    bytes = NONE;
  }

  String text() {
    return new String(bytes, offset, length, UTF_8);
  }

  void set(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    set(encoded, 0, encoded.length);
  }

  void set(byte[] newBytes, int newOffset, int newLength) {
    bytes = newBytes;
    offset = newOffset;
    length = newLength;
  }
}
