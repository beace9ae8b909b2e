package dev.wordmill.block;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

final class LineCounterTest {
  @Property(tries = 100)
  void countsAsTheJdkDoesHoweverRareTheReturns(@ForAll long seed) {
    Random random = new Random(seed);
    int feedEvery = 1 + random.nextInt(5);
    int returnEvery = 1 << random.nextInt(16);
    byte[] text = new byte[20_000];
    for (int i = 0; i < text.length; i++) {
      int other = random.nextInt(returnEvery) == 0 ? '\r' : 0x80 + random.nextInt(16);
      text[i] = (byte) (random.nextInt(feedEvery) == 0 ? '\n' : other);
    }
    Block block = new Block();
    block.append(text, 0, text.length);
    block.isPlainText = true;
    LineCounter counter = new LineCounter(block);
    for (int place = 0; place < text.length; place += random.nextInt(8000)) {
      assertThat(counter.linesBefore(place))
          .isEqualTo((new String(text, 0, place, ISO_8859_1) + "x").lines().count() - 1);
    }
  }
}
