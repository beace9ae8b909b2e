package dev.wordmill.words.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a line of a list to merge: the word to show, and then its variants. */
public final class VariantLine {
  /** Spreadsheets write a semicolon for a comma in many countries, and lemma lists an arrow. */
  private static final Pattern BETWEEN_CELLS =
      Pattern.compile("[\t,，、;；]|(?<= )(?:[-=]>|[=→])(?= )");

  private static final Pattern SPACES = Pattern.compile("[ \r\f\u00A0\u3000]+");
  private static final Pattern QUOTED_OR_SINGLE =
      Pattern.compile("\"([^\"\\s]++ [^\"]*+)(?<=\\S)\"(?!\\S)|[^ \r\f\u00A0\u3000]+");

  private VariantLine() {}

  /**
   * Spaces part the entries only of a line that has nothing else between them, and not in quotes.
   */
  public static List<String> wordsOf(String line) {
    List<String> words = new ArrayList<>();
    if (BETWEEN_CELLS.matcher(line).find()) {
      for (String cell : BETWEEN_CELLS.split(line, -1)) {
        words.add(WordLists.strip(cell));
      }
    } else {
      for (Matcher entry = QUOTED_OR_SINGLE.matcher(line); entry.find(); ) {
        words.add(WordLists.strip(entry.group(entry.group(1) == null ? 0 : 1)));
      }
    }
    words.removeIf(String::isEmpty);
    return words;
  }

  public static boolean isPhrase(String entry) {
    return SPACES.matcher(entry).find();
  }

  /**
   * Throws {@link IllegalArgumentException} for a phrase that is too long, or for any phrase if the
   * text is not cut into real words.
   */
  public static void check(String line, boolean takesPhrases) {
    for (String entry : wordsOf(line)) {
      if (isPhrase(WordLists.checkedPhrase(entry)) && !takesPhrases) {
        throw new IllegalArgumentException(
            "'"
                + entry.replace("\"", "")
                + "' is a phrase, which can be merged only where the text is split into words");
      }
    }
  }
}
