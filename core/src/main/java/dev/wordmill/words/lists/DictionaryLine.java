package dev.wordmill.words.lists;

import dev.wordmill.words.text.Characters;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the entry in a line of a dictionary, less the frequency and the tag that may follow it. */
final class DictionaryLine {
  private static final Pattern LAST_COLUMN = Pattern.compile("(?U)\\s(\\S+)$");
  private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]+)?([eE][-+]?[0-9]+)?");
  private static final Pattern AFTER_COMMA = Pattern.compile("(?<=.)[,，] ?[0-9]+$");
  private static final Pattern GROUPED_DIGITS = Pattern.compile("[0-9]{1,3}(,[0-9]{3})++");
  private static final Pattern LETTERS = Pattern.compile("[A-Za-z_]+");

  /** The tags of jieba, which alone may be told from the second word of a phrase. */
  private static final Pattern USUAL_TAG = Pattern.compile("[a-z]|n[rstz]|nrt|nrfg|v[dn]|eng");

  private DictionaryLine() {}

  /** Takes a line without white space around it. */
  static String entryOf(String line) {
    int tab = line.indexOf('\t');
    if (tab >= 0) {
      return WordLists.strip(line.substring(0, tab));
    }
    Matcher comma = AFTER_COMMA.matcher(line);
    if (comma.find() && !GROUPED_DIGITS.matcher(line).matches()) {
      return WordLists.strip(line.substring(0, comma.start()));
    }
    String entry = line;
    for (Matcher last = LAST_COLUMN.matcher(entry); last.find(); last.reset(entry)) {
      String before = WordLists.strip(entry.substring(0, last.start()));
      if (!NUMBER.matcher(last.group(1)).matches() && !isTag(last.group(1), before)) {
        break;
      }
      entry = before;
    }
    return entry;
  }

  private static boolean isTag(String column, String before) {
    int previous = before.codePointBefore(before.length());
    boolean mayBePhrase = Characters.isLetter(previous) && !Characters.isUnspaced(previous);
    return (mayBePhrase ? USUAL_TAG : LETTERS).matcher(column).matches();
  }
}
