package dev.wordmill.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
