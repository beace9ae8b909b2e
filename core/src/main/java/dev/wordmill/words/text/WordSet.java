package dev.wordmill.words.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.work.UnsignedBytes;
import java.util.Arrays;
import java.util.Collection;

/**
 * An immutable set of non-empty words that is searched by UTF-8 bytes, without allocation. It is
 * sorted, not hashed, so that it can also tell whether any word starts with a prefix.
 */
public final class WordSet {
  private final byte[][] words;
  private final int longestLength;

  /** The words that start with byte b are those from {@code firsts[b]} to {@code firsts[b + 1]}. */
  private final int[] firsts = new int[257];

  public WordSet(Collection<String> entries) {
    words = new byte[entries.size()][];
    int size = 0;
    int longest = 0;
    for (String entry : entries) {
      byte[] word = entry.getBytes(UTF_8);
      words[size++] = word;
      firsts[(word[0] & 0xFF) + 1]++;
      longest = Math.max(longest, word.length);
    }
    longestLength = longest;
    if (size > 1) {
      Arrays.sort(words, UnsignedBytes::compare);
    }
    for (int b = 1; b < firsts.length; b++) {
      firsts[b] += firsts[b - 1];
    }
  }

  public boolean isEmpty() {
    return words.length == 0;
  }

  public int size() {
    return words.length;
  }

  /** A word by its place in byte order. Nobody may change it. */
  public byte[] get(int index) {
    return words[index];
  }

  /** The length in bytes of the longest word. */
  public int longestLength() {
    return longestLength;
  }

  public boolean contains(byte[] key, int offset, int length) {
    return lengthOfFirstWithPrefix(key, offset, length) == length;
  }

  /** The length of the first word, in byte order, that starts with the key; -1 if there is none. */
  public int lengthOfFirstWithPrefix(byte[] key, int offset, int length) {
    int first = key[offset] & 0xFF;
    int low = firsts[first];
    int end = firsts[first + 1];
    int high = end;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (UnsignedBytes.compare(words[middle], key, offset, length) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < end && UnsignedBytes.commonPrefix(words[low], key, offset, length) == length
        ? words[low].length
        : -1;
  }
}
