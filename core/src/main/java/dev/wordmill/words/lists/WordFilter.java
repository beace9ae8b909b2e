package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.Utf8;
import java.util.Collections;
import java.util.List;

/** Decides which words are left out. Immutable. */
public final class WordFilter {
  public static final WordFilter NONE =
      new WordFilter(Collections.emptyList(), Collections.emptyList(), 1, false);

  private final WordPatterns stopWords;
  private final WordPatterns exempt;
  private final int minLength;
  private final boolean noNumbers;

  /** The lists are spelled. {@code exempt} has the words that are no stop words in any case. */
  public WordFilter(List<String> stopWords, List<String> exempt, int minLength, boolean noNumbers) {
    this.stopWords = new WordPatterns(stopWords);
    this.exempt = new WordPatterns(exempt);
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
        && (!stopWords.contains(word, offset, length) || exempt.contains(word, offset, length));
  }

  /** Whether it is sure to keep every word that a spelled term with a wildcard matches. */
  public boolean keepsAllOf(String term) {
    byte[] shortest = Wildcards.fill(term, "").getBytes(UTF_8);
    return Math.max(1, Utf8.codePointCount(shortest, 0, shortest.length)) >= minLength
        && (!noNumbers || holdsLetter(shortest, 0, shortest.length))
        && !stopWords.mayMeet(term);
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
