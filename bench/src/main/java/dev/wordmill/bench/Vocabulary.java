package dev.wordmill.bench;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Made-up words, a different one for each number. The same on every run and every machine. */
enum Vocabulary {
  /** Eight letters, in no order. */
  SHORT {
    @Override
    byte[] word(long number) {
      return scrambled(number, 8);
    }
  },

  /** Letters in no order, as long as the words of the two hostile vocabularies. */
  ORDINARY {
    @Override
    byte[] word(long number) {
      return scrambled(number, mixedLength(number));
    }
  },

  /** Words of one length all have the same {@code String.hashCode} and Hadoop {@code Text} hash. */
  SAME_HASH {
    @Override
    byte[] word(long number) {
      byte[] word = filled(mixedLength(number));
      // One more in a byte and 31 less in the next leave the hash as it was.
      int position = 0;
      for (long rest = number / 2; rest > 0; rest /= 3) {
        int shift = (int) (rest % 3);
        word[position] = (byte) (word[position] + shift);
        position++;
        word[position] = (byte) (word[position] - 31 * shift);
      }
      return word;
    }
  },

  /** Words that differ only in the middle, which defeats a hash of a word's start and end. */
  SAME_ENDS {
    @Override
    byte[] word(long number) {
      byte[] word = filled(mixedLength(number));
      spell(number, word, word.length / 2 - 2, word.length / 2 + 3);
      return word;
    }
  };

  /** How many words the hostile vocabularies have at least: a short one holds 13 shifts. */
  static final long MOST_HOSTILE_WORDS = 3_000_000;

  private static final int UNIQUE_LETTERS = 7;
  private static final long UNIQUE_WORDS = 8_031_810_176L; // 26 to the power of UNIQUE_LETTERS

  /** How many words the other vocabularies have at least, before {@link #STRIDE} overflows. */
  static final long MOST_WORDS = 1_000_000_000;

  /** Shares no factor with 26, so stepping by it meets no spelling twice. */
  private static final long STRIDE = 4_963_931_681L;

  private static final int WORDS_PER_LINE = 10;

  abstract byte[] word(long number);

  /** Writes the first {@code distinct} words, {@code times} times over. */
  Path write(Path file, long distinct, int times) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
      for (long written = 0; written < distinct * times; written++) {
        out.write(word(written % distinct));
        out.write((written + 1) % WORDS_PER_LINE == 0 ? '\n' : ' ');
      }
    }
    return file;
  }

  /** Tables tend to hold short and long keys in different ways, so every other word is long. */
  private static int mixedLength(long number) {
    return number % 2 == 0 ? 14 : 32;
  }

  private static byte[] filled(int length) {
    byte[] word = new byte[length];
    Arrays.fill(word, (byte) 'm');
    return word;
  }

  private static byte[] scrambled(long number, int length) {
    byte[] word = new byte[length];
    long digits = number;
    for (int from = 0; from < length; from += UNIQUE_LETTERS) {
      digits = (digits % MOST_WORDS + 1) * STRIDE % UNIQUE_WORDS;
      spell(digits, word, from, Math.min(length, from + UNIQUE_LETTERS));
    }
    return word;
  }

  private static void spell(long number, byte[] word, int from, int to) {
    long rest = number;
    for (int position = from; position < to; position++) {
      word[position] = (byte) ('a' + rest % 26);
      rest /= 26;
    }
  }
}
