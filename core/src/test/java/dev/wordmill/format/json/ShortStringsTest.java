package dev.wordmill.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

final class ShortStringsTest {
  @Property(tries = 20)
  void stringsThatDifferInOneByteOrInLengthStayApart(@ForAll long seed) {
    Random random = new Random(seed);
    ByteBuffer text = ByteBuffer.allocate(500).order(ByteOrder.LITTLE_ENDIAN);
    while (text.hasRemaining()) {
      text.put((byte) (random.nextInt(12) == 0 ? 0 : 'a'));
    }
    ShortStrings strings = new ShortStrings();
    for (int left = 3000; left > 0; left--) {
      int start = random.nextInt(480);
      int length = random.nextInt(19);
      assertThat(strings.of(text, start, length))
          .isEqualTo(new String(text.array(), start, length, UTF_8));
    }
  }
}
