package dev.wordmill.data;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The words of three dictionaries, each with its chance in running text. The core dictionary sets
 * the standard for what one word is. The other two add what it lacks, but not their phrases.
 */
final class Vocabulary {
  // Entries that stand for a whole class of words.
  static final String START = "始##始";
  static final String END = "末##末";
  static final String NUMBER = "未##数";
  static final String NAME = "未##人";

  /** The chance of a word that is listed but was never seen. */
  private static final double RAREST = 3e-8;

  /** The least chance of a word in our own list, which has no frequencies. */
  private static final double RECENT = 1e-5;

  /** jieba gives 2 or 3 to all that it has from lists and not from text, phrases above all. */
  private static final int LEAST_JIEBA_COUNT = 4;

  private static final int LEAST_JIEBA_NAME_COUNT = 20;
  private static final int COMMON_SURNAME_COUNT = 500;

  /** A word that a corpus has once is rarer than that in other text. */
  private static final double DISCOUNT = 0.75;

  private static final double CORE_WEIGHT = 0.3;
  private static final double NEWER_WEIGHT = 0.35;
  private static final double JIEBA_WEIGHT = 0.35;

  private final HanLpData hanLp;
  private final Map<String, Tags> jieba;
  private final Set<String> recent;
  private final SortedMap<String, Double> chances = new TreeMap<>();

  Vocabulary(HanLpData hanLp) throws IOException {
    this.hanLp = hanLp;
    add(hanLp.coreWords, CORE_WEIGHT);
    add(hanLp.newerWords, NEWER_WEIGHT);
    jieba = readJieba();
    add(jieba, JIEBA_WEIGHT);
    recent = Set.copyOf(Sources.words("recent-words.txt"));
    recent.forEach(word -> chances.merge(word, RECENT, Math::max));
    chances.replaceAll((word, chance) -> Math.max(RAREST, chance));
    // A stretch of Han ends every seven words or so.
    chances.putAll(Map.of(START, RAREST, END, 0.14, NUMBER, 0.015, NAME, 0.015));
  }

  SortedMap<String, Double> chances() {
    return chances;
  }

  /** Whether our own list has the word. */
  boolean isRecent(String word) {
    return recent.contains(word);
  }

  /** The word's tags in each dictionary, from the most careful one to the least. */
  List<Tags> tagsOf(String word) {
    return Stream.of(hanLp.coreWords, hanLp.newerWords, jieba)
        .map(dictionary -> dictionary.getOrDefault(word, Tags.NONE))
        .toList();
  }

  static boolean isHan(String word) {
    return word.chars().allMatch(c -> (c >= 0x3400 && c <= 0x9FFF) || c == '〇');
  }

  private Map<String, Tags> readJieba() throws IOException {
    Map<String, Tags> words = new HashMap<>();
    for (String line : Sources.lines("dict.txt")) {
      String[] columns = line.split(" ", -1);
      int count = Integer.parseInt(columns[1]);
      if (count >= LEAST_JIEBA_COUNT) {
        words.put(columns[0], new Tags(Map.of(columns[2], count)));
      }
    }
    Map<String, Tags> all = Map.copyOf(words);
    words.keySet().removeIf(word -> isNameWithNeighbour(word, all));
    return words;
  }

  /** jieba's names were found by a program, which often took in a character beside them: 贾母因. */
  private boolean isNameWithNeighbour(String word, Map<String, Tags> jieba) {
    int count = jieba.getOrDefault(word, Tags.NONE).count("nr");
    if (count == 0 || word.length() < 3 || Names.hasDoubleSurname(word)) {
      return false;
    }
    int asSurname = hanLp.nameRoles.getOrDefault(word.substring(0, 1), Tags.NONE).count("B");
    int withoutFirst = jieba.getOrDefault(word.substring(1), Tags.NONE).total();
    int withoutLast = jieba.getOrDefault(word.substring(0, word.length() - 1), Tags.NONE).total();
    return count < LEAST_JIEBA_NAME_COUNT
        || withoutLast > 2 * count
        || (withoutFirst > 2 * count && asSurname < COMMON_SURNAME_COUNT);
  }

  private void add(Map<String, Tags> dictionary, double weight) {
    long total = 0;
    for (Map.Entry<String, Tags> entry : dictionary.entrySet()) {
      total += isHan(entry.getKey()) ? entry.getValue().total() : 0;
    }
    for (Map.Entry<String, Tags> entry : dictionary.entrySet()) {
      String word = entry.getKey();
      if (isHan(word) && isOneWord(word, entry.getValue())) {
        double count = Math.max(0, entry.getValue().total() - DISCOUNT);
        chances.merge(word, weight * count / total, Double::sum);
      }
    }
  }

  private boolean isOneWord(String word, Tags tags) {
    if (word.length() == 1 || hanLp.coreWords.containsKey(word)) {
      return true;
    }
    if (tags.areAmong("m", "mq") || isPairInCoreCorpus(word)) {
      return false;
    }
    return word.length() == 2 || !isMadeOfWords(word) || tags.areAmong("i");
  }

  private boolean isPairInCoreCorpus(String word) {
    for (int cut = 1; cut < word.length(); cut++) {
      if (hanLp
          .pairs
          .getOrDefault(word.substring(0, cut), Collections.emptySortedMap())
          .containsKey(word.substring(cut))) {
        return true;
      }
    }
    return false;
  }

  /** Whether it starts or ends with a core word, and the rest is more than an affix. */
  private boolean isMadeOfWords(String word) {
    for (int cut = 2; cut <= word.length() - 2; cut++) {
      if (isSeenInCore(word.substring(0, cut)) || isSeenInCore(word.substring(cut))) {
        return true;
      }
    }
    return false;
  }

  private boolean isSeenInCore(String word) {
    return hanLp.coreWords.getOrDefault(word, Tags.NONE).total() > 1;
  }
}
