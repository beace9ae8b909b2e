package dev.wordmill.data;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The chance that one word follows another: the core corpus's pairs, smoothed by the chances of
 * single words in the manner of Witten and Bell. The neighbours of names come from the newer
 * corpus.
 */
final class Pairs {
  /** How much more than Witten and Bell to trust single words, whose corpora are far larger. */
  private static final double SMOOTHING = 3;

  /** A word's own tendency to precede a name counts in full after about this many uses. */
  private static final double USES_TO_TRUST = 50;

  private static final double UNSEEN_AFTER_NAME = 0.5;

  /** The two halves of a word follow each other this much less often than chance would have it. */
  private static final double SPLIT_WORD = 0.01;

  private final Map<String, Double> alone;
  private final Map<String, SortedMap<String, Double>> seen = new HashMap<>();
  private final Map<String, Double> unseenShares = new HashMap<>();

  Pairs(HanLpData hanLp, Vocabulary vocabulary) {
    alone = vocabulary.chances();
    hanLp.pairs.forEach(this::addFollowers);
    addNeighboursOfNames(hanLp);
    alone.keySet().forEach(word -> discourageSplit(word, hanLp, vocabulary));
  }

  /** The words that were seen after this one, with their chances there. */
  SortedMap<String, Double> after(String word) {
    return seen.getOrDefault(word, new TreeMap<>());
  }

  /** After this word, any other has this share of its chance alone. */
  double unseenShare(String word) {
    return unseenShares.getOrDefault(word, 1.0);
  }

  private void addFollowers(String word, Map<String, Integer> followers) {
    if (!alone.containsKey(word)) {
      return;
    }
    Map<String, Integer> counts = new TreeMap<>();
    followers.forEach((next, count) -> counts.merge(asWeSeeIt(next), count, Integer::sum));
    double reserved = SMOOTHING * counts.size();
    double total = reserved + counts.values().stream().mapToInt(Integer::intValue).sum();
    unseenShares.put(word, reserved / total);
    counts.forEach((next, count) -> addChance(word, next, count / total));
  }

  /**
   * Two common characters seem likely to meet by chance, often likelier than the word that they
   * spell: 很难吃 would be 很, 难 and 吃. But where two dictionaries have the word and the corpus never
   * has its characters side by side as two words, that is no accident.
   */
  private void discourageSplit(String word, HanLpData hanLp, Vocabulary vocabulary) {
    if (word.length() != 2) {
      return;
    }
    String first = word.substring(0, 1);
    String second = word.substring(1);
    Double secondAlone = alone.get(second);
    boolean seenApart = hanLp.pairs.getOrDefault(first, new TreeMap<>()).containsKey(second);
    long dictionaries = vocabulary.tagsOf(word).stream().filter(tags -> tags.total() > 0).count();
    if (alone.containsKey(first)
        && secondAlone != null
        && (vocabulary.isRecent(word) || (dictionaries > 1 && !seenApart))) {
      seen.computeIfAbsent(first, unused -> new TreeMap<>())
          .put(second, SPLIT_WORD * unseenShare(first) * secondAlone);
    }
  }

  /** Punctuation, digits and Latin letters end a stretch of Han. */
  private static String asWeSeeIt(String word) {
    return Vocabulary.isHan(word) || word.startsWith("未##") ? word : Vocabulary.END;
  }

  private void addChance(String word, String next, double chance) {
    Double nextAlone = alone.get(next);
    if (nextAlone != null) {
      seen.computeIfAbsent(word, first -> new TreeMap<>())
          .put(next, chance + unseenShare(word) * nextAlone);
    }
  }

  /** The role K is before a name, L after one, and M between two. */
  private void addNeighboursOfNames(HanLpData hanLp) {
    double names = hanLp.nameRoles.values().stream().mapToInt(roles -> roles.count("B")).sum();
    double anyName = alone.getOrDefault(Vocabulary.NAME, 0.0);
    seen.remove(Vocabulary.NAME);
    unseenShares.put(Vocabulary.NAME, UNSEEN_AFTER_NAME);
    int followedByWord = 0;
    for (Map.Entry<String, Tags> entry : hanLp.nameRoles.entrySet()) {
      String word = entry.getKey();
      Tags roles = entry.getValue();
      if (Vocabulary.isHan(word) && alone.containsKey(word)) {
        int after = roles.count("L") + roles.count("M");
        int before = roles.count("K") + roles.count("M");
        followedByWord += after;
        if (after > 0) {
          addChance(Vocabulary.NAME, word, (1 - UNSEEN_AFTER_NAME) * after / names);
        }
        int uses = hanLp.newerWords.getOrDefault(word, Tags.NONE).total();
        if (before > 0 && uses > before) {
          seen.computeIfAbsent(word, first -> new TreeMap<>())
              .put(Vocabulary.NAME, (before + USES_TO_TRUST * anyName) / (uses + USES_TO_TRUST));
        }
      }
    }
    addChance(
        Vocabulary.NAME, Vocabulary.END, (1 - UNSEEN_AFTER_NAME) * (1 - followedByWord / names));
  }
}
