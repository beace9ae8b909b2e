package dev.wordmill.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.wordmill.Counts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class VocabularyTest {
  @TempDir Path temp;

  @Test
  void lengthsAreCodePointsWeighedByOccurrence() throws IOException {
    WordLengths lengths = of(Map.of("😀", 1L, "茶", 1L, "thé", 1L, "x".repeat(303), 1L)).lengths();
    assertThat(lengths.histogram()).containsExactly(entry(1, 2L), entry(3, 1L), entry(303, 1L));
    assertThat(lengths.mean()).isEqualTo(77);
    assertThat(lengths.median()).isEqualTo(2);
    assertThat(lengths.standardDeviation())
        .isCloseTo(Math.sqrt((2 * 76 * 76 + 74 * 74 + 226 * 226) / 4.0), within(1e-9));

    lengths = of(Map.of("a", 3L << 40, "abcde", (1L << 40))).lengths();
    assertThat(lengths.mean()).isEqualTo(2);
    assertThat(lengths.median()).isEqualTo(1);
    assertThat(lengths.standardDeviation()).isCloseTo(Math.sqrt(3), within(1e-9));
  }

  @Test
  void everyPointOfTheCurveIsExactAndNoWordIsFarFromOne() throws IOException {
    Map<String, Long> words = Saved.random(3, 60_000);
    List<Long> ranked = words.values().stream().sorted(Comparator.reverseOrder()).toList();
    Vocabulary vocabulary = of(words);
    assertThat(vocabulary.distinct()).isEqualTo(ranked.size());
    assertThat(vocabulary.occurrences()).isEqualTo(Saved.total(words));
    assertThat(vocabulary.seenOnce()).isEqualTo(Collections.frequency(ranked, 1L));

    long lastRank = 0;
    for (RankCurve.Point point : vocabulary.curve().points()) {
      assertThat(point.rank()).isGreaterThan(lastRank);
      assertThat(point.count()).isEqualTo(ranked.get((int) point.rank() - 1));
      assertThat((double) ranked.get((int) lastRank)).isLessThan(1.01 * point.count());
      lastRank = point.rank();
    }
    assertThat(lastRank).isEqualTo(ranked.size());
  }

  @Test
  void theLargestCountHasAPoint() throws IOException {
    assertThat(of(Map.of("a", Long.MAX_VALUE)).curve().points())
        .extracting(RankCurve.Point::count)
        .containsExactly(Long.MAX_VALUE);
  }

  @Test
  void withoutWordsThereAreNoAverages() throws IOException {
    Vocabulary vocabulary = of(Map.of());
    assertThat(vocabulary.distinct()).isZero();
    assertThat(vocabulary.curve().points()).isEmpty();
    assertThat(vocabulary.lengths().mean()).isNaN();
    assertThat(vocabulary.lengths().median()).isNaN();
    assertThat(vocabulary.lengths().standardDeviation()).isNaN();
  }

  private Vocabulary of(Map<String, Long> words) throws IOException {
    try (Counts counts = Saved.counts(words, Saved.memory(64, temp))) {
      return Vocabulary.of(counts);
    }
  }
}
