package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.Utf8;
import dev.wordmill.words.text.WordNormalizer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Spells what stands between two words, for the phrases that hold it. One per thread. */
public final class Gaps {
  private static final byte[] NOTHING = {};

  private final WordNormalizer normalizer;

  public Gaps(WordNormalizer normalizer) {
    this.normalizer = normalizer;
  }

  /**
   * Null if it is as good as a space. That includes 。 and ，, at which a reader may cut a token. Any
   * dash is a hyphen.
   */
  byte @Nullable [] between(byte[] token, int from, int to) {
    if (from == WordSink.APART) {
      return null;
    }
    if (from == to) {
      return NOTHING;
    }
    for (int at = from; at < to; at += Utf8.width(token[at])) {
      if (Characters.endsRun(Utf8.codePointAt(token, at))) {
        return null;
      }
    }
    if (Utf8.isAscii(token, from, to)) {
      return Arrays.copyOfRange(token, from, to);
    }
    normalizer.normalize(token, from, to);
    char[] gap =
        new String(normalizer.bytes(), normalizer.offset(), normalizer.length(), UTF_8)
            .toCharArray();
    normalizer.release();
    for (int i = 0; i < gap.length; i++) {
      boolean isDash = (gap[i] >= '\u2010' && gap[i] <= '\u2015') || gap[i] == '\u2212';
      gap[i] = isDash ? '-' : gap[i];
    }
    // An invisible character has parted the words, so it cannot be what joins them.
    return gap.length == 0 ? null : new String(gap).getBytes(UTF_8);
  }
}
