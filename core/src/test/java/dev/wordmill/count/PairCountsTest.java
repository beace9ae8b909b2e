package dev.wordmill.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

final class PairCountsTest {
  private static final int HIGHEST = (1 << 22) - 1;

  @Property(tries = 40)
  void sumsAreTheNaiveOnesInAnyMemory(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    int words = 1 + random.nextInt(300);
    int[] ids =
        random
            .ints(random.nextInt(30_000), 0, words)
            .map(id -> id % 2 == 0 ? id : HIGHEST + 1 - id)
            .toArray();
    Map<List<Integer>, Long> naive = new HashMap<>();
    for (int i = 1; i < ids.length; i++) {
      if (ids[i - 1] != 0 && ids[i] != 0) {
        naive.merge(List.of(ids[i - 1], ids[i]), 1L, Long::sum);
      }
    }
    assertThat(sums(ids, 1L << random.nextInt(22))).isEqualTo(naive);
  }

  @Example
  void aPairOccursMoreOftenThanItsBitsHold() throws IOException {
    int[] ids = new int[(2 << 20) + 7];
    Arrays.fill(ids, HIGHEST);
    assertThat(sums(ids, 1 << 20)).isEqualTo(Map.of(List.of(HIGHEST, HIGHEST), ids.length - 1L));
  }

  private static Map<List<Integer>, Long> sums(int[] ids, long memoryBytes) throws IOException {
    Map<List<Integer>, Long> sums = new HashMap<>();
    PairCounts pairs =
        new PairCounts(
            memoryBytes,
            sum ->
                sums.merge(
                    List.of(PairCounts.first(sum), PairCounts.second(sum)),
                    PairCounts.count(sum),
                    Long::sum));
    pairs.addNeighbours(ids, 0, ids.length);
    pairs.flush();
    return sums;
  }
}
