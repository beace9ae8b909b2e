package dev.wordmill.data;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The usual class of a Chinese word, as the letter that core's {@code ChineseModel} reads: n for a
 * noun, N for a name, v, a and d for a verb, an adjective and an adverb, and o for any other. G is
 * a personal name that only jieba has. A program found those, so they count as guesses.
 */
final class ChineseClasses {
  private static final char UNKNOWN = '?';

  /** The core corpus is tagged by hand. A word's use there outweighs its uses in the larger two. */
  private static final double[] WEIGHTS = {20, 1, 0.01};

  private ChineseClasses() {}

  /** Takes the word's tags as {@link Vocabulary#tagsOf} gives them. */
  static char of(String word, List<Tags> dictionaries) {
    if (word.length() > 1
        && dictionaries.get(0).total() + dictionaries.get(1).total() == 0
        && dictionaries.get(2).counts().keySet().stream().anyMatch(tag -> tag.startsWith("nr"))) {
      return 'G';
    }
    Map<Character, Double> votes = new TreeMap<>();
    for (int i = 0; i < WEIGHTS.length; i++) {
      double weight = WEIGHTS[i];
      dictionaries
          .get(i)
          .counts()
          .forEach((tag, count) -> votes.merge(letter(tag), weight * (count + 1), Double::sum));
    }
    // HanLP's newer corpus tags nz whatever its makers did not classify, so any other tag beats it.
    boolean unclassified = votes.remove(UNKNOWN) != null;
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(unclassified ? 'n' : UNKNOWN);
  }

  /** The tags are Peking University's, with the finer ones that HanLP and jieba have added. */
  private static char letter(String tag) {
    if (tag.equals("nz")) {
      return UNKNOWN;
    } else if (tag.matches("n[rst].*")) {
      return 'N';
    } else if (tag.matches("n.*|g.*|[va]n|[jst]")) {
      return 'n';
    } else if (tag.matches("v(?!shi|you).*")) {
      return 'v';
    } else if (tag.matches("a.*|bl?|z")) {
      return 'a';
    }
    return tag.startsWith("d") ? 'd' : 'o';
  }
}
