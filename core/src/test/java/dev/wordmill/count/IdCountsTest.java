package dev.wordmill.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class IdCountsTest {
  @Test
  void anOpenDocumentKeepsAllItsWordsWhenTheArraysGrow() throws IOException {
    IdCounts counts = new IdCounts(true);
    counts.reserve(3);
    counts.add(new int[] {1, 1, 1, 1, 1, 1, 1, 2}, 0, 8);
    counts.reserve(100);
    List<Integer> taken = new ArrayList<>();
    counts.takeOpenDocument((id, count, documents) -> taken.add(id));
    assertThat(taken).containsExactlyInAnyOrder(1, 2);
  }

  /** With one word a document, a word's documents grow as fast as its count. */
  @ParameterizedTest
  @CsvSource({"true, 1", "true, 5", "true, 100000", "false, 5", "false, 100000"})
  void figuresBeyondFifteenBitsAreWhole(boolean countsDocuments, int longest) throws IOException {
    Random random = new Random(longest);
    IdCounts counts = new IdCounts(countsDocuments);
    counts.reserve(5);
    // The second round shows that nothing of the first is left.
    for (int round = 0; round < 2; round++) {
      long[] occurrences = new long[5];
      long[] documents = new long[5];
      for (int left = 300_000; left > 0; ) {
        int[] ids = random.ints(1 + random.nextInt(longest), 0, 5).toArray();
        int middle = random.nextInt(ids.length + 1);
        counts.add(ids, 0, middle);
        counts.add(ids, middle, ids.length);
        counts.endDocument();
        Arrays.stream(ids).forEach(id -> occurrences[id]++);
        Arrays.stream(ids).distinct().forEach(id -> documents[id] += countsDocuments ? 1 : 0);
        left -= ids.length;
      }
      Map<Integer, List<Long>> expected = new TreeMap<>();
      for (int id = 1; id < 5; id++) {
        expected.put(id, List.of(occurrences[id], documents[id]));
      }
      Map<Integer, List<Long>> taken = new TreeMap<>();
      counts.takeAll((id, count, held) -> taken.put(id, List.of(count, held)));
      assertThat(taken).isEqualTo(expected);
    }
  }
}
