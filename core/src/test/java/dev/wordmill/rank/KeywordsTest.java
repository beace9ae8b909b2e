package dev.wordmill.rank;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class KeywordsTest {
  @TempDir Path temp;

  private record Line(String word, long target, long reference, double score, double ratio) {}

  @ParameterizedTest
  @CsvSource({"1, 1, 64", "50, 3, 64", "3, 50, 64", "9000, 7000, 64", "40000, 30000, 4"})
  void equalsALookUpOfEveryWord(int targetSize, int referenceSize, int megabytes)
      throws IOException {
    Map<String, Long> target = Saved.random(1, targetSize);
    Map<String, Long> reference = Saved.random(2, referenceSize);
    List<Line> expected = lookUp(target, reference);
    Set<String> either = new HashSet<>(target.keySet());
    either.addAll(reference.keySet());
    Resources resources = Saved.memory(megabytes, temp);

    try (Counts one = Saved.counts(target, resources);
        Counts other = Saved.counts(reference, resources)) {
      for (long limit : new long[] {1, 500, 20_000, TopWords.ALL}) {
        try (Keywords keywords = Keywords.of(one, other, limit, resources)) {
          List<Line> lines = new ArrayList<>();
          keywords.forEach(
              w ->
                  lines.add(
                      new Line(
                          w.text(), w.target(), w.reference(), w.logLikelihood(), w.logRatio())));
          assertThat(lines).isEqualTo(expected.stream().limit(limit).toList());
          assertThat(keywords.size()).isEqualTo(lines.size());
          assertThat(keywords.distinctInTarget()).isEqualTo(targetSize);
          assertThat(keywords.distinctInEither()).isEqualTo(either.size());
        }
      }
    }
    assertThat(temp).isEmptyDirectory();
  }

  /** In 4 MB, some thousands of groups are too many to hold, so that their rows are sorted. */
  @ParameterizedTest
  @CsvSource({"1, 2, 0, 64", "2, 30, 3.84, 64", "3, 9000, 6.63, 4"})
  void documentsAndTheLeastKeynessOfGroupsAndOfSides(
      long seed, int groups, double least, int megabytes) throws IOException {
    Records records = Records.random(seed, groups);
    Map<String, Records.Figures> whole = records.figures(part -> true);
    Map<String, Map<String, Records.Figures>> byGroup = records.byPart();
    Resources resources = Saved.memory(megabytes, temp);

    List<String> expected = new ArrayList<>();
    byGroup.forEach((group, own) -> expected.addAll(withDocuments(group, own, whole, least)));
    try (Counts counts = records.count(part -> true, resources, "part");
        Keywords keywords = Keywords.byGroup(counts, TopWords.ALL, least, resources)) {
      assertThat(withDocuments(keywords))
          .isNotEmpty()
          .isEqualTo(expected.stream().sorted().toList());
    }
    try (Counts one = records.count("p0"::equals, resources);
        Counts others = records.count(part -> !part.equals("p0"), resources);
        Keywords keywords = Keywords.of(one, others, 1000, least, resources)) {
      assertThat(withDocuments(keywords))
          .isEqualTo(withDocuments("", byGroup.get("p0"), whole, least));
    }
  }

  private static List<String> withDocuments(Keywords keywords) throws IOException {
    List<String> lines = new ArrayList<>();
    keywords.forEach(
        w ->
            lines.add(
                List.of(
                        w.group().name(),
                        w.text(),
                        w.target(),
                        w.reference(),
                        w.targetDocuments(),
                        w.referenceDocuments())
                    .toString()));
    assertThat(keywords.size()).isEqualTo(lines.size());
    return lines.stream().sorted().toList();
  }

  private static List<String> withDocuments(
      String group,
      Map<String, Records.Figures> own,
      Map<String, Records.Figures> whole,
      double least) {
    long c = Records.total(own);
    long d = Records.total(whole) - c;
    List<String> lines = new ArrayList<>();
    own.forEach(
        (word, figures) -> {
          long a = figures.count();
          long b = whole.get(word).count() - a;
          double share = (double) (a + b) / (c + d);
          double score =
              2 * (a * Math.log(a / (c * share)) + (b == 0 ? 0 : b * Math.log(b / (d * share))));
          if (a * d > b * c && Math.max(0, score) >= least) {
            long elsewhere = whole.get(word).documents() - figures.documents();
            lines.add(List.of(group, word, a, b, figures.documents(), elsewhere).toString());
          }
        });
    return lines.stream().sorted().toList();
  }

  private static List<Line> lookUp(Map<String, Long> target, Map<String, Long> reference) {
    long c = Saved.total(target);
    long d = Saved.total(reference);
    Keyness keyness = new Keyness(c, d);
    List<Line> lines = new ArrayList<>();
    target.forEach(
        (word, a) -> {
          long b = reference.getOrDefault(word, 0L);
          if (times(a, d).compareTo(times(b, c)) > 0) {
            lines.add(new Line(word, a, b, keyness.logLikelihood(a, b), keyness.logRatio(a, b)));
          }
        });
    lines.sort(
        Comparator.comparingDouble(Line::score)
            .thenComparingLong(Line::target)
            .reversed()
            .thenComparing(Line::word, Saved.BY_BYTES));
    return lines;
  }

  private static BigInteger times(long one, long other) {
    return BigInteger.valueOf(one).multiply(BigInteger.valueOf(other));
  }
}
