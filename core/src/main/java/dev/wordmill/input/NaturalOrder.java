package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.work.UnsignedBytes;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The order in which groups are shown: runs of digits as numbers, so that 2 comes before 10, and
 * all else by its bytes.
 *
 * <p>It is defined by a key whose bytes sort in that way, so that the external sort needs no
 * comparator. In the key, a run of digits becomes a {@code 0}, the number of its digits without
 * leading zeros, those digits, and the number of those zeros. Both numbers take two bytes. So
 * {@code ch07} becomes {@code ch0}, 1, {@code 7} and 1.
 */
public final class NaturalOrder {
  /**
   * A number is two bytes from 1 to this. A sort's keys take the bytes 0 and 0xFF for the end of a
   * string and for an escape.
   */
  private static final int RADIX = 254;

  /** A longer run is taken for several numbers, so that its length fits. */
  private static final int LONGEST_RUN = RADIX * RADIX - 1;

  private NaturalOrder() {}

  public static int compare(String one, String other) {
    byte[] first = one.getBytes(UTF_8);
    byte[] second = other.getBytes(UTF_8);
    return UnsignedBytes.compare(keyOf(first, first.length), keyOf(second, second.length));
  }

  /** The key of the first {@code length} bytes of a name. */
  public static byte[] keyOf(byte[] name, int length) {
    ByteBuffer key = ByteBuffer.allocate(6 * length);
    for (int at = 0; at < length; ) {
      int end = endOfRun(name, at, Math.min(length, at + LONGEST_RUN), '9');
      if (end == at) {
        key.put(name[at++]);
      } else {
        int first = endOfRun(name, at, end, '0');
        putNumber(key.put((byte) '0'), end - first);
        putNumber(key.put(name, first, end - first), first - at);
        at = end;
      }
    }
    return Arrays.copyOf(key.array(), key.position());
  }

  private static void putNumber(ByteBuffer key, int number) {
    key.put((byte) (1 + number / RADIX)).put((byte) (1 + number % RADIX));
  }

  private static int takeNumber(ByteBuffer key) {
    int high = Byte.toUnsignedInt(key.get()) - 1;
    return RADIX * high + Byte.toUnsignedInt(key.get()) - 1;
  }

  /** Where the digits from 0 up to {@code highest} end. */
  private static int endOfRun(byte[] name, int from, int to, char highest) {
    int at = from;
    while (at < to && name[at] >= '0' && name[at] <= highest) {
      at++;
    }
    return at;
  }

  /** The name that has this key. */
  public static byte[] nameOf(byte[] key) {
    ByteArrayOutputStream name = new ByteArrayOutputStream();
    for (ByteBuffer rest = ByteBuffer.wrap(key); rest.hasRemaining(); ) {
      byte next = rest.get();
      if (next != '0') {
        name.write(next);
        continue;
      }
      byte[] digits = new byte[takeNumber(rest)];
      rest.get(digits);
      for (int zeros = takeNumber(rest); zeros > 0; zeros--) {
        name.write('0');
      }
      name.write(digits, 0, digits.length);
    }
    return name.toByteArray();
  }
}
