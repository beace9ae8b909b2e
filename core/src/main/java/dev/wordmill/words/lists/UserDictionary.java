package dev.wordmill.words.lists;

import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.WordSet;
import java.util.ArrayList;
import java.util.List;

/** The user's entries as they are spelled, sorted by who looks for them. Immutable. */
public final class UserDictionary {
  /** An entry is tried at every place in the text, in time that grows as its length squared. */
  public static final int LONGEST_ENTRY = 100;

  /** Those in Han alone, which the Chinese segmenter weighs against its own words. */
  public final WordSet han;

  public final WordSet others;

  /** For Japanese runs, whose analyser knows nothing of the entries. */
  public final WordSet all;

  public UserDictionary(List<String> entries) {
    List<String> inHan = new ArrayList<>();
    List<String> rest = new ArrayList<>();
    for (String entry : entries) {
      (Characters.isAllHan(entry) ? inHan : rest).add(entry);
    }
    han = new WordSet(inHan);
    others = new WordSet(rest);
    all = new WordSet(entries);
  }

  public static boolean fits(String entry) {
    return entry.codePointCount(0, entry.length()) <= LONGEST_ENTRY;
  }
}
