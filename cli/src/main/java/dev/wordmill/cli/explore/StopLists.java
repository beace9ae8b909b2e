package dev.wordmill.cli.explore;

import dev.wordmill.Counts;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.rank.TopWords;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.BuiltInStopWords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * Chooses the stop lists with which the page starts, so that its first screen says something of the
 * corpus. The page shows the choice, and so does each command.
 */
final class StopLists {
  private static final int WORDS_LOOKED_AT = 100;

  /** In its own language a list covers several times as much. */
  private static final double LEAST_SHARE = 0.05;

  /** One frequent word proves no language: tea is a stop word of Estonian. */
  private static final int FEWEST_WORDS = 3;

  private StopLists() {}

  /** Takes the list that covers most of the text, and goes on with the words that it leaves. */
  static List<String> thatFit(WordRules rules, Engine engine) throws IOException {
    Map<String, Double> shares = new HashMap<>();
    try (Counts counts =
            engine.count(
                new Plan(
                    CountSettings.WHITESPACE
                        .withWords(rules)
                        .withDocument(engine.corpus().document())));
        TopWords top = TopWords.of(counts, WORDS_LOOKED_AT, engine.resources())) {
      top.forEach(
          word ->
              shares.merge(
                  word.text().toLowerCase(Locale.ROOT), word.perMillion() / 1e6, Double::sum));
    }
    // Many lists have single letters, and so has any text with initials or formulas.
    shares.keySet().removeIf(word -> word.matches("[a-z]"));
    Map<String, Set<String>> lists = new TreeMap<>();
    WordRules.BUILT_IN_STOP_WORDS.forEach(
        tag -> lists.put(tag, Set.copyOf(BuiltInStopWords.of(tag))));
    ToDoubleFunction<Map.Entry<String, Set<String>>> cover =
        list -> list.getValue().stream().mapToDouble(word -> shares.getOrDefault(word, 0.0)).sum();
    lists
        .values()
        .removeIf(list -> shares.keySet().stream().filter(list::contains).count() < FEWEST_WORDS);
    List<String> chosen = new ArrayList<>();
    while (!lists.isEmpty()) {
      Map.Entry<String, Set<String>> best =
          Collections.max(lists.entrySet(), Comparator.comparingDouble(cover));
      if (cover.applyAsDouble(best) < LEAST_SHARE) {
        break;
      }
      chosen.add(best.getKey());
      shares.keySet().removeAll(best.getValue());
    }
    return chosen;
  }
}
