package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class NaturalOrderTest {
  @Test
  void numbersOfAnyLengthSortByValueAndAreReadBack() {
    for (int digits = 1; digits < 600; digits++) {
      String nines = "9".repeat(digits);
      assertThat(NaturalOrder.compare(nines, "1" + "0".repeat(digits))).isNegative();

      byte[] name = ("ch" + "0".repeat(digits) + nines + "é").getBytes(UTF_8);
      byte[] key = NaturalOrder.keyOf(name, name.length);
      assertThat(key).doesNotContain((byte) 0, (byte) 0xFF);
      assertThat(NaturalOrder.nameOf(key)).isEqualTo(name);
    }
  }
}
