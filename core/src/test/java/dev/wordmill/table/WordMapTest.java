package dev.wordmill.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

final class WordMapTest {
  /** With so few letters, and NUL among them, many words differ only in a byte or in length. */
  private static final byte[] LETTERS = {0, 'a', 'a', 'a', 'a', 'a', 'a', (byte) 0xFF};

  @Property(tries = 60)
  void givesWhatWasPutUntilItIsCleared(@ForAll long seed) {
    Random random = new Random(seed);
    WordMap map = new WordMap(1L << random.nextInt(22));
    Map<String, Integer> expected = new HashMap<>();
    int[] values = new int[WordMap.MOST_AT_ONCE];
    for (int round = 0; round < 20; round++) {
      WordBatch batch = randomWords(random);
      int from = random.nextInt(batch.size());
      map.getAll(batch, from, batch.size(), values);
      for (int word = from; word < batch.size(); word++) {
        assertThat(values[word - from])
            .isEqualTo(expected.getOrDefault(spelling(batch, word), WordMap.ABSENT));
      }
      for (int word = 0; word < batch.size(); word++) {
        if (batch.length(word) <= WordMap.LONGEST) {
          int known = map.get(batch.text(), batch.start(word), batch.length(word));
          assertThat(known).isEqualTo(expected.getOrDefault(spelling(batch, word), WordMap.ABSENT));
          if (known == WordMap.ABSENT) {
            int value = random.nextBoolean() ? random.nextInt(2) : WordMap.VALUE_LIMIT - 1 - word;
            map.put(batch.text(), batch.start(word), batch.length(word), value);
            expected.put(spelling(batch, word), value);
          }
        }
        if (map.isFull()) {
          map.clear();
          expected.clear();
        }
      }
    }
  }

  private static WordBatch randomWords(Random random) {
    int count = 1 + random.nextInt(WordMap.MOST_AT_ONCE);
    int longest = random.nextBoolean() ? 15 : WordMap.LONGEST + 3;
    ByteBuffer text = CountCursor.keyBuffer(new byte[0], count * longest);
    WordBatch batch = new WordBatch(count);
    for (int word = 0; word < count; word++) {
      batch.edges[2 * word] = text.position();
      for (int left = 1 + random.nextInt(longest); left > 0; left--) {
        text.put(LETTERS[random.nextInt(LETTERS.length)]);
      }
      batch.edges[2 * word + 1] = text.position();
    }
    batch.set(text, count);
    return batch;
  }

  private static String spelling(WordBatch batch, int word) {
    return new String(batch.text().array(), batch.start(word), batch.length(word), ISO_8859_1);
  }
}
