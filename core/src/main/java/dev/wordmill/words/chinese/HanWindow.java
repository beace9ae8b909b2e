package dev.wordmill.words.chinese;

import dev.wordmill.words.text.Utf8;
import java.util.Arrays;

/**
 * What surrounds one Han character of a text, as a key to count. In sorted order, the keys that
 * start with any one string are neighbours, so one pass learns all about every string.
 *
 * <p>A key is up to {@link #LONGEST} + 1 characters from that one on, two bytes of bits on how the
 * segmenter cut them, and the character before, if that is Han. Bit n is the place after n
 * characters: in the first byte whether a word starts or ends there, in the second whether it is
 * inside a word of a dictionary.
 */
public final class HanWindow {
  /** The longest string of which a window shows both neighbours. */
  public static final int LONGEST = 6;

  /** In place of a neighbour that is not Han. */
  public static final int NONE = 0;

  static final int MOST_BYTES = (LONGEST + 2) * Utf8.WIDEST + 2;

  private final int[] characters = new int[LONGEST + 1];
  private int length;
  private int edges;
  private int insideListed;
  private int before;

  /** Becomes the window of this key. */
  public void read(byte[] key, int keyLength) {
    int at = 0;
    for (length = 0; key[at] < 0; at += Utf8.width(key[at])) {
      characters[length++] = Utf8.codePointAt(key, at);
    }
    Arrays.fill(characters, length, characters.length, NONE);
    edges = key[at++];
    insideListed = key[at++];
    before = at < keyLength ? Utf8.codePointAt(key, at) : NONE;
  }

  /** The length of its longest string. */
  public int length() {
    return Math.min(length, LONGEST);
  }

  /** The character at an index from −1 to {@link #LONGEST}, or {@link #NONE}. */
  public int at(int index) {
    return index < 0 ? before : characters[index];
  }

  /** Whether the segmenter made one word of the first so many characters. */
  public boolean isOneWord(int size) {
    return (edges & ((2 << size) - 1)) == (1 | 1 << size);
  }

  /** Whether the first so many characters start or end inside a word of a dictionary. */
  public boolean breaksWord(int size) {
    return (insideListed & (1 | 1 << size)) != 0;
  }
}
