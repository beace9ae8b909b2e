package dev.wordmill.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

final class TupleKeyTest {
  private static final List<String> STRINGS = List.of("", "\0", "\0a", "a", "a\0", "é".repeat(300));

  /** In the order of unsigned numbers. */
  private static final long[] NUMBERS = {0, 1, 255, 256, Long.MAX_VALUE, Long.MIN_VALUE, -1};

  @Test
  void keysSortByEachPartInTurnAndAreReadBack() {
    List<byte[]> keys = new ArrayList<>();
    TupleKey key = new TupleKey();
    for (String text : STRINGS) {
      for (int falling = NUMBERS.length - 1; falling >= 0; falling--) {
        for (long rising : NUMBERS) {
          keys.add(key.clear().string(text).descending(NUMBERS[falling]).number(rising).toBytes());
          TupleKey.Reader parts = new TupleKey.Reader(key.array(), 0, key.length());
          assertThat(List.of(parts.string(), parts.descending(), parts.number()))
              .isEqualTo(List.of(text, NUMBERS[falling], rising));
          assertThat(parts.rest()).isEmpty();
        }
      }
    }
    assertThat(keys).isSortedAccordingTo(Arrays::compareUnsigned);
  }
}
