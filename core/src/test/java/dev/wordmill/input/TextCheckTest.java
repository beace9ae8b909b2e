package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.count.CountSettings;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the place of the first fault to that which the JDK's decoder finds. */
final class TextCheckTest {
  private static final String[] PIECES = {"a", "plain text of some length, ", "é", "茶", "𠀀"};

  /** The first and the last byte of each range that the standard tells apart. */
  private static final int[] EDGES = {
    0, 1, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0, 0xC1, 0xC2, 0xDF, 0xE0, 0xE1, 0xEC, 0xED,
    0xEE, 0xEF, 0xF0, 0xF1, 0xF3, 0xF4, 0xF5, 0xFF
  };

  private final TextCheck check = new TextCheck(CountSettings.WHITESPACE.reading());

  @Example
  void everySequenceOfFourSuchBytes() {
    byte[] bytes = new byte[4];
    for (int number = 0; number < Math.pow(EDGES.length, bytes.length); number++) {
      for (int i = 0, rest = number; i < bytes.length; i++, rest /= EDGES.length) {
        bytes[i] = (byte) EDGES[rest % EDGES.length];
      }
      assertThat(check.firstFault(bytes, 0, bytes.length))
          .isEqualTo(decodersFault(bytes, 0, bytes.length));
    }
  }

  @Property(tries = 500)
  void anyStretchOfALongText(@ForAll long seed) {
    Random random = new Random(seed);
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (int left = 1 + random.nextInt(100); left > 0; left--) {
      if (random.nextInt(100) == 0) {
        text.write(EDGES[random.nextInt(EDGES.length)]);
      } else {
        text.writeBytes(PIECES[random.nextInt(PIECES.length)].getBytes(UTF_8));
      }
    }
    byte[] bytes = text.toByteArray();
    int from = random.nextInt(bytes.length);
    int to = from + random.nextInt(bytes.length - from + 1);

    assertThat(check.firstFault(bytes, from, to)).isEqualTo(decodersFault(bytes, from, to));
  }

  private static int decodersFault(byte[] bytes, int from, int to) {
    ByteBuffer source = ByteBuffer.wrap(bytes, from, to - from);
    UTF_8.newDecoder().decode(source, CharBuffer.allocate(to - from), true);
    int end = from;
    while (end < source.position() && bytes[end] != 0) {
      end++;
    }
    return end == to ? -1 : end;
  }
}
