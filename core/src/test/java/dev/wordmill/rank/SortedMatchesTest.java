package dev.wordmill.rank;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.context.Match;
import dev.wordmill.context.Place;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SortedMatchesTest {
  private static final int MATCHES = 200_000;

  @Test
  void aSampleIsEvenAndFollowsItsSeed(@TempDir Path temp) throws IOException {
    List<Long> sample = sample(5000, 0, temp);
    assertThat(sample).hasSize(5000).isSorted().doesNotHaveDuplicates();
    for (long tenth = 0; tenth < 10; tenth++) {
      long wanted = tenth;
      // 500 are expected in each tenth, with a standard deviation of 21.
      assertThat(sample.stream().filter(number -> number * 10 / MATCHES == wanted).count())
          .isBetween(420L, 580L);
    }
    List<Long> smaller = sample(50, 0, temp);
    assertThat(sample).containsAll(smaller);
    assertThat(sample(50, 1, temp)).doesNotContainAnyElementsOf(smaller);
  }

  private static List<Long> sample(long size, long seed, Path temp) throws IOException {
    List<Long> numbers = new ArrayList<>();
    try (SortedMatches matches = new SortedMatches(false, size, seed, 256 << 10, temp)) {
      for (long number = 0; number < MATCHES; number++) {
        if (matches.wantsNext()) {
          matches.accept(
              new Match("", "a.txt", number, "", "tea", "", new byte[0], new Place(0, 0, 3)));
        }
      }
      matches.forEach(Long.MAX_VALUE, match -> numbers.add(match.number()));
    }
    return numbers;
  }
}
