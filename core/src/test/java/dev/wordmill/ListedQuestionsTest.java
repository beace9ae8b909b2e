package dev.wordmill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.rank.Collocates;
import dev.wordmill.rank.Cooccurrences;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Co-occurrences and collocates where the rows of a list are not just its entries. */
@PropertyDefaults(tries = 40, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
final class ListedQuestionsTest {
  @Property
  void aWildcardIsTheListOfItsWords(@ForAll long seed) throws IOException {
    try (GroupedDocuments input = new GroupedDocuments(new Random(seed))) {
      List<String> words =
          IntStream.range(0, 500).mapToObj(n -> "w" + n).filter(w -> w.endsWith("0")).toList();
      WordRules open = input.settings.words().toBuilder().only(List.of("w*0")).build();
      WordRules spelled = input.settings.words().toBuilder().only(words).build();
      assertThat(rows(input, open, true)).isEqualTo(rows(input, spelled, false));
    }
  }

  @Property
  void categoriesWithPhrasesAreTheSameInAnyBlocks(@ForAll long seed) throws IOException {
    try (GroupedDocuments input = new GroupedDocuments(new Random(seed))) {
      Map<String, List<String>> categories =
          Map.of("a", List.of("w2", "w2 w2", "w2 *", "w4 * w6"), "b", List.of("w2", "w7*"));
      WordRules rules = input.settings.words().toBuilder().categories(categories).build();
      assertThat(rows(input, rules, true)).isEqualTo(rows(input, rules, false));
    }
  }

  private static List<List<?>> rows(GroupedDocuments input, WordRules rules, boolean isTiny)
      throws IOException {
    List<List<?>> rows = new ArrayList<>();
    CountSettings settings = input.settings.withWords(rules);
    Plan plan = Plan.ofCooccurrences(settings, Set.of());
    try (Counts counts = engine(input, settings, isTiny).count(input.files(), plan);
        Cooccurrences pairs = Cooccurrences.of(counts, 1, Long.MAX_VALUE, input.resources)) {
      pairs.forEach(
          p -> rows.add(List.of(p.group(), p.first(), p.second(), p.withBoth(), p.jaccard())));
    }
    try (Counts counts =
            engine(input, settings.withCompanyOf("w5", 2, 3), isTiny).count(input.files());
        Collocates found = Collocates.of(counts, 1, Long.MAX_VALUE, input.resources)) {
      found.forEach(w -> rows.add(List.of(w.group(), w.text(), w.left(), w.right(), w.count())));
    }
    return rows;
  }

  private static Wordmill engine(GroupedDocuments input, CountSettings settings, boolean isTiny) {
    return isTiny ? input.wordmill(settings) : Wordmill.builder().settings(settings).build();
  }
}
