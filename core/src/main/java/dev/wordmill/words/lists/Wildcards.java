package dev.wordmill.words.lists;

import dev.wordmill.words.text.Characters;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The syntax of wildcards, which all lists and queries share. In a word, {@code *} stands for any
 * characters of that word, or none. Alone in a phrase it is therefore any one word.
 *
 * <p>Once an entry is spelled, its stars are {@link #ANY}, so that a star that is only a character
 * cannot be mistaken for one. {@link TrieWalk} matches them.
 */
public final class Wildcards {
  /** A wildcard in a spelled entry. No word holds this character. */
  public static final char ANY = '\n';

  private Wildcards() {}

  /** Published stop lists have lines such as {@code *} and {@code f**k}, which have no wildcard. */
  public static boolean areTypedIn(String entry) {
    return entry.indexOf('*') >= 0
        && !entry.contains("**")
        && entry.codePoints().anyMatch(Characters::isLetterOrDigit);
  }

  public static boolean areIn(String spelled) {
    return spelled.indexOf(ANY) >= 0;
  }

  /** Whether a spelled entry with a wildcard has a mark at which words end, as {@code e-*} has. */
  public static boolean spansWords(String spelled) {
    return spelled.chars().anyMatch(c -> c == ' ' || c == '-' || c == '/');
  }

  /** A spelled entry with something else for each wildcard. */
  public static String fill(String spelled, String filling) {
    return spelled.replace(String.valueOf(ANY), filling);
  }

  /** What stands before, between and after the wildcards. */
  public static String[] literalsOf(String spelled) {
    return spelled.split(String.valueOf(ANY), -1);
  }

  /** Whether one term matches one word. It is slow, and meant for rare questions. */
  static boolean matches(String term, String word) {
    return word.matches(
        Arrays.stream(literalsOf(term)).map(Pattern::quote).collect(Collectors.joining(".*")));
  }
}
