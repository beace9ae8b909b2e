package dev.wordmill.sort;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.table.CountCursor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class AnyOrderTest {
  /** With the larger count, the short word is in a shard of each kind. */
  @ParameterizedTest
  @ValueSource(longs = {5, 1L << 40})
  void eachKeyComesOnceBeforeAndAfterTheSort(long count, @TempDir Path temp) throws IOException {
    try (Sorter sorter = new Sorter(1 << 20, temp)) {
      sorter.add("tea".getBytes(UTF_8), 0, 3, count);
      sorter.add("tea".getBytes(UTF_8), 0, 3, 1);
      sorter.add("counterrevolution".getBytes(UTF_8), 0, 17, 2);
      SortedCounts counts = sorter.sort();
      String[] lines = {"counterrevolution 2", "tea " + (count + 1)};
      assertThat(counts.scanInAnyOrder(ArrayList<String>::new, AnyOrderTest::read).get(0))
          .containsExactlyInAnyOrder(lines);
      assertThat(counts.scan(ArrayList<String>::new, AnyOrderTest::read).get(0))
          .containsExactly(lines);
      assertThat(counts.scanInAnyOrder(ArrayList<String>::new, AnyOrderTest::read).get(0))
          .containsExactlyInAnyOrder(lines);
    }
  }

  private static void read(CountCursor keys, List<String> lines) throws IOException {
    try (keys) {
      while (keys.next()) {
        lines.add(new String(keys.key(), 0, keys.length(), UTF_8) + " " + keys.count());
      }
    }
  }
}
