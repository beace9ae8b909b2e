package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.Utf8;
import dev.wordmill.words.text.WordSet;
import java.util.Collections;

/** Decides which words are left out. Immutable. */
public final class WordFilter {
  public static final WordFilter NONE =
      new WordFilter(new WordSet(Collections.emptyList()), 1, false);

  private final WordSet stopWords;
  private final int minLength;
  private final boolean noNumbers;

  public WordFilter(WordSet stopWords, int minLength, boolean noNumbers) {
    this.stopWords = stopWords;
    this.minLength = minLength;
    this.noNumbers = noNumbers;
  }

  public boolean keepsAll() {
    return stopWords.isEmpty() && minLength <= 1 && !noNumbers;
  }

  public boolean keeps(String word) {
    byte[] bytes = word.getBytes(UTF_8);
    return keeps(bytes, 0, bytes.length);
  }

  public boolean keeps(byte[] word, int offset, int length) {
    int end = offset + length;
    return (minLength <= 1 || Utf8.codePointCount(word, offset, end) >= minLength)
        && (!noNumbers || holdsLetter(word, offset, end))
        && (stopWords.isEmpty() || !stopWords.contains(word, offset, length));
  }

  private static boolean holdsLetter(byte[] word, int start, int end) {
    for (int at = start; at < end; at += Utf8.width(word[at])) {
      if (Characters.isLetter(Utf8.codePointAt(word, at))) {
        return true;
      }
    }
    return false;
  }
}
