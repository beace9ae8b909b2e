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
  private static final Pattern QUOTED_PHRASE =
      Pattern.compile("(?<!\\S)\"[^\"\\s]++ [^\"]*+(?<=\\S)\"(?!\\S)");

  private VariantLine() {}

  /**
   * Spaces part the words only of a line that has nothing else between them.
   *
   * @throws IllegalArgumentException for a phrase, whose words would each be merged on their own
   */
  public static List<String> wordsOf(String line) {
    Matcher quoted = QUOTED_PHRASE.matcher(line);
    if (quoted.find()) {
      throw phrase(quoted.group());
    }
    Pattern between = BETWEEN_CELLS.matcher(line).find() ? BETWEEN_CELLS : SPACES;
    List<String> words = new ArrayList<>();
    for (String cell : between.split(line, -1)) {
      String word = WordLists.strip(cell);
      if (SPACES.matcher(word).find()) {
        throw phrase(word);
      }
      if (!word.isEmpty()) {
        words.add(word);
      }
    }
    return words;
  }

  static boolean canHold(String word) {
    return !BETWEEN_CELLS.matcher(word).find() && !SPACES.matcher(word).find();
  }

  private static IllegalArgumentException phrase(String words) {
    return new IllegalArgumentException(
        "'"
            + words.replace("\"", "")
            + "' is a phrase, and only single words can be merged;"
            + " put commas between its words, or take it off the line");
  }
}
