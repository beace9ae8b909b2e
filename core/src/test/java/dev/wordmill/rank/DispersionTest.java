package dev.wordmill.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DispersionTest {
  @TempDir Path temp;

  /**
   * The parts have 10%, 30% and 60% of the words, and each DP is worked out from its definition.
   */
  @Test
  void equalsTheValuesWorkedOutOnPaper() throws IOException {
    Records records = new Records();
    records.add("a", "even small " + "mixed ".repeat(5) + "rest ".repeat(3));
    records.add("b", "even ".repeat(3) + "rest ".repeat(27));
    records.add("c", "even ".repeat(6) + "mixed ".repeat(5) + "large ".repeat(49));

    Map<String, TopWords.Word> words =
        top(records, TopWords.ALL, 64, "part").stream()
            .collect(Collectors.toMap(TopWords.Word::text, word -> word));

    assertThat(words.get("even").dp()).isZero();
    assertThat(words.get("small").dp()).as("(0.9 + 0.3 + 0.6) / 2").isEqualTo(0.9);
    assertThat(words.get("large").dp()).as("(0.1 + 0.3 + 0.4) / 2").isEqualTo(0.4);
    assertThat(words.get("mixed").dp()).as("(0.4 + 0.3 + 0.1) / 2").isEqualTo(0.4);
    assertThat(words.get("rest").dp()).as("(0 + 0.6 + 0.6) / 2").isEqualTo(0.6);
    assertThat(List.of("even", "mixed", "small").stream().map(word -> words.get(word).range()))
        .containsExactly(3L, 2L, 1L);
  }

  /** In 4 MB, some thousands of parts are too many to hold, so that their rows are sorted. */
  @ParameterizedTest
  @CsvSource({"1, 1, 64", "2, 2, 64", "3, 40, 4", "4, 9000, 64", "5, 9000, 4"})
  void equalsTheSumOverEveryPart(long seed, int parts, int megabytes) throws IOException {
    Records records = Records.random(seed, parts);
    for (long limit : new long[] {7, TopWords.ALL}) {
      check(top(records, limit, megabytes, "part"), records, part -> true, limit);
    }
    List<TopWords.Word> byKind = top(records, 100, megabytes, "kind", "part");
    for (String kind : List.of("", "k", "kk")) {
      List<TopWords.Word> own =
          byKind.stream().filter(word -> word.group().name().equals(kind)).toList();
      check(own, records, part -> Records.kindOf(part).equals(kind), 100);
    }
    assertThat(temp).isEmptyDirectory();
  }

  private static void check(
      List<TopWords.Word> found, Records records, Predicate<String> isInGroup, long limit) {
    Map<String, Records.Figures> whole = records.figures(isInGroup);
    List<String> ranked = new ArrayList<>(whole.keySet());
    ranked.sort(
        Comparator.<String>comparingLong(word -> -whole.get(word).count())
            .thenComparing(Saved.BY_BYTES));
    assertThat(found.stream().map(TopWords.Word::text))
        .containsExactlyElementsOf(ranked.stream().limit(limit).toList());

    Map<String, Map<String, Records.Figures>> byPart = records.byPart();
    byPart.keySet().removeIf(isInGroup.negate());
    List<Map<String, Records.Figures>> parts = List.copyOf(byPart.values());
    double[] sizes = parts.stream().mapToDouble(Records::total).toArray();
    double total = Records.total(whole);
    for (TopWords.Word word : found) {
      String text = word.text();
      double sum = 0;
      long range = 0;
      for (int i = 0; i < sizes.length; i++) {
        long count = parts.get(i).getOrDefault(text, Records.Figures.NONE).count();
        sum += Math.abs((double) count / whole.get(text).count() - sizes[i] / total);
        range += count > 0 ? 1 : 0;
      }
      assertThat(new Records.Figures(word.count(), word.documents())).isEqualTo(whole.get(text));
      assertThat(word.perMillion()).isEqualTo(word.count() * 1e6 / total);
      assertThat(word.range()).isEqualTo(range);
      assertThat(word.dp()).isCloseTo(sum / 2, within(1e-11));
    }
  }

  private List<TopWords.Word> top(Records records, long limit, int megabytes, String... by)
      throws IOException {
    Resources resources = Saved.memory(megabytes, temp);
    List<TopWords.Word> words = new ArrayList<>();
    try (Counts counts = records.count(part -> true, resources, by);
        TopWords top = TopWords.withDispersion(counts, limit, resources)) {
      top.forEach(words::add);
      assertThat(top.size()).isEqualTo(words.size());
    }
    return words;
  }
}
