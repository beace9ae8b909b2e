package dev.wordmill.data;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** The parts that personal names are made of, each with its chance in its place. */
final class Names {
  /** The surnames of two characters that are in use, or common in history and fiction. */
  private static final String DOUBLE_SURNAMES =
      "欧阳 司马 诸葛 上官 司徒 夏侯 皇甫 公孙 慕容 令狐 东方 尉迟 长孙 宇文 西门 南宫 端木 独孤 呼延 轩辕 司空 申屠 淳于 "
          + "太史 钟离 闻人 赫连 澹台 濮阳 公冶 宗政 拓跋 完颜 耶律 鲜于 东郭 万俟 闾丘 毌丘 公羊 百里 纳兰";

  /** As often as a rare single surname. The corpus counts only the first of their characters. */
  private static final int DOUBLE_SURNAME_COUNT = 100;

  /** How much a character's use in other places of given names says of its use in one place. */
  private static final double OTHER_PLACES = 0.15;

  final SortedMap<String, Double> surnames;
  final SortedMap<String, Double> givenAlone;
  final SortedMap<String, Double> givenFirst;
  final SortedMap<String, Double> givenSecond;

  /** Given names of two characters that are words too, such as 建国. */
  final SortedMap<String, Double> givenWords;

  final SortedMap<String, Double> foreignFirst;
  final SortedMap<String, Double> foreignMiddle;
  final SortedMap<String, Double> foreignLast;
  final SortedMap<String, Double> foreignNames;
  final SortedMap<String, Double> japaneseSurnames;
  final SortedMap<String, Double> japaneseGivenNames;

  Names(HanLpData hanLp) {
    SortedMap<String, Double> surnameCounts = counts(hanLp, roles -> roles.count("B"));
    for (String surname : DOUBLE_SURNAMES.split(" ", -1)) {
      surnameCounts.put(surname, (double) DOUBLE_SURNAME_COUNT);
    }
    surnames = shares(surnameCounts);
    givenAlone = given(hanLp, "E");
    givenFirst = given(hanLp, "C");
    givenSecond = given(hanLp, "D");
    givenWords = shares(counts(hanLp, roles -> roles.count("Z")));

    List<String> foreign = longerThanOne(hanLp.foreignNames);
    foreignNames = evenly(foreign);
    foreignFirst = syllables(foreign.stream().map(name -> name.substring(0, 1)).toList());
    foreignMiddle =
        syllables(foreign.stream().map(name -> name.substring(1, name.length() - 1)).toList());
    foreignLast =
        syllables(foreign.stream().map(name -> name.substring(name.length() - 1)).toList());
    japaneseSurnames = evenly(longerThanOne(hanLp.japaneseSurnames));
    japaneseGivenNames = evenly(longerThanOne(hanLp.japaneseGivenNames));
  }

  static boolean hasDoubleSurname(String name) {
    return DOUBLE_SURNAMES.contains(name.substring(0, 2));
  }

  private static SortedMap<String, Double> given(HanLpData hanLp, String place) {
    return shares(
        counts(
            hanLp,
            roles ->
                roles.count(place)
                    + OTHER_PLACES * (roles.count("C") + roles.count("D") + roles.count("E"))));
  }

  private static SortedMap<String, Double> counts(HanLpData hanLp, ToDoubleFunction<Tags> count) {
    SortedMap<String, Double> counts = new TreeMap<>();
    hanLp.nameRoles.forEach(
        (part, roles) -> {
          if (Vocabulary.isHan(part) && count.applyAsDouble(roles) > 0) {
            counts.put(part, count.applyAsDouble(roles));
          }
        });
    return counts;
  }

  private static List<String> longerThanOne(List<String> names) {
    return names.stream().filter(name -> name.length() > 1 && Vocabulary.isHan(name)).toList();
  }

  private static SortedMap<String, Double> syllables(List<String> parts) {
    SortedMap<String, Double> counts = new TreeMap<>();
    for (char syllable : String.join("", parts).toCharArray()) {
      counts.merge(String.valueOf(syllable), 1.0, Double::sum);
    }
    return shares(counts);
  }

  private static SortedMap<String, Double> evenly(List<String> names) {
    SortedMap<String, Double> chances = new TreeMap<>();
    names.forEach(name -> chances.put(name, 1.0 / names.size()));
    return chances;
  }

  private static SortedMap<String, Double> shares(SortedMap<String, Double> counts) {
    double total = counts.values().stream().mapToDouble(Double::doubleValue).sum();
    counts.replaceAll((part, count) -> count / total);
    return counts;
  }
}
