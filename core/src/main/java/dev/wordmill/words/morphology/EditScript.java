package dev.wordmill.words.morphology;

import org.jspecify.annotations.Nullable;

/**
 * The edits that turn a word into its lemma, in OpenNLP's notation. Places count from the word's
 * end: {@code R2iyD1eD0s} replaces the i of "flies" by y, and deletes its e and its s. {@code I}
 * inserts a letter, and {@code O} changes nothing.
 */
final class EditScript {
  private EditScript() {}

  /** The edited word, or null if the word lacks a letter that the script replaces or deletes. */
  static @Nullable String apply(String script, String word) {
    if (script.equals("O")) {
      return word;
    }
    StringBuilder edited = new StringBuilder(word);
    for (int at = 0; at < script.length(); ) {
      char edit = script.charAt(at++);
      int fromEnd = 0;
      while (script.charAt(at) <= '9') {
        fromEnd = 10 * fromEnd + script.charAt(at++) - '0';
      }
      char letter = script.charAt(at++);
      int index = edited.length() - 1 - fromEnd;
      if (edit == 'I' && index >= -1) {
        edited.insert(index + 1, letter);
      } else if (index < 0 || edited.charAt(index) != letter) {
        return null;
      } else if (edit == 'D') {
        edited.deleteCharAt(index);
      } else {
        edited.setCharAt(index, script.charAt(at++));
      }
    }
    return edited.length() == 0 ? null : edited.toString();
  }
}
