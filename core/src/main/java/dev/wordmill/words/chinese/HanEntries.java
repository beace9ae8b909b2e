package dev.wordmill.words.chinese;

import dev.wordmill.words.text.Utf8;
import dev.wordmill.words.text.WordSet;
import java.util.Arrays;

/** Where the entries of the user's dictionary occur in one stretch of Han. One per thread. */
final class HanEntries {
  private final WordSet dictionary;
  private final byte[] prefix;

  /** For each place, the number of the first occurrence that starts there or later. */
  private final int[] firsts;

  /** For each place, the furthest end of an entry of several characters that starts before it. */
  private final int[] reach;

  private int[] ends = new int[16];

  HanEntries(WordSet dictionary, int longestText) {
    this.dictionary = dictionary;
    prefix = new byte[dictionary.longestLength() + Utf8.WIDEST];
    firsts = new int[longestText + 1];
    reach = new int[longestText + 1];
  }

  /** Numbers the occurrences by their starts, and then by their ends. */
  void find(int[] characters, int length) {
    if (dictionary.isEmpty()) {
      return;
    }
    int found = 0;
    for (int start = 0; start < length; start++) {
      int bytes = 0;
      reach[start + 1] = reach[start];
      for (int at = start; at < length; at++) {
        bytes = Utf8.put(characters[at], prefix, bytes);
        int entryLength = dictionary.lengthOfFirstWithPrefix(prefix, 0, bytes);
        if (entryLength < 0) {
          break;
        }
        if (entryLength == bytes) {
          ends = found < ends.length ? ends : Arrays.copyOf(ends, 2 * found);
          ends[found++] = at + 1;
          if (at > start) {
            reach[start + 1] = Math.max(reach[start + 1], at + 1);
          }
        }
      }
      firsts[start + 1] = found;
    }
  }

  /** Whether the characters from start to end are an entry. */
  boolean has(int start, int end) {
    return Arrays.binarySearch(ends, firsts[start], firsts[start + 1], end) >= 0;
  }

  /** Whether an entry of several characters overlaps this range, and the range is none itself. */
  boolean overlap(int start, int end) {
    return reach[end] > start && !has(start, end);
  }

  int firstAt(int place) {
    return firsts[place];
  }

  int end(int occurrence) {
    return ends[occurrence];
  }
}
