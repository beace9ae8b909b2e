package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class ByteSearchTest {
  /** Bytes that differ by one bit or by a borrow are what arithmetic on longs could confuse. */
  private static final byte[] ALIKE = {0, 1, '\n', 11, '"', '#', -1, -128, '"' - 128};

  @Test
  void findsWhatAStringFindsAndReadsNoFurtherThanItsPadding() {
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      int to = random.nextInt(150);
      int from = random.nextInt(to + 1);
      byte[] bytes = new byte[to + ByteSearch.PADDING];
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] = random.nextInt(1 + i % 20) == 0 ? ALIKE[random.nextInt(ALIKE.length)] : 97;
      }
      byte sought = ALIKE[random.nextInt(ALIKE.length)];
      ByteBuffer text = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      String same = new String(bytes, 0, to, ISO_8859_1);
      int first = same.indexOf(sought & 0xFF, from);

      assertThat(ByteSearch.indexOf(text, sought, from, to)).isEqualTo(first < 0 ? to : first);
      assertThat(ByteSearch.lastIndexOf(text, sought, to))
          .isEqualTo(same.lastIndexOf(sought & 0xFF));
    }
  }
}
