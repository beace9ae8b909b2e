package dev.wordmill.words.lists;

import dev.wordmill.words.text.Characters;
import java.util.List;
import java.util.Locale;

/** An entry of one of the user's lists that can never match. */
public final class DeadEntry {
  /** Which list it is in. */
  public enum Kind {
    STOP_WORD,
    /** A word that is exempt from the stop lists. */
    KEPT_WORD,
    /** An entry of a category. */
    CATEGORY,
    DICTIONARY_WORD,
    /** A dictionary entry with a space in it. */
    DICTIONARY_PHRASE,
    /** One of the words and phrases that alone are counted. */
    PHRASE,
    VARIANT
  }

  /** See {@link EntryForms#hasSymbolWithWildcard}. */
  public static final String SYMBOL_WITH_WILDCARD =
      "a word with a symbol is found only whole, unless the text is cut at white space or by a pattern";

  private final Kind kind;
  private final String description;

  private DeadEntry(Kind kind, String description) {
    this.kind = kind;
    this.description = description;
  }

  /** Adds one to a list, unless it is only punctuation. */
  public static void note(List<DeadEntry> dead, Kind kind, String entry, String reason) {
    // Published lists are full of punctuation, which nobody expects to see counted.
    if (entry
        .codePoints()
        .noneMatch(c -> Characters.isLetterOrDigit(c) || Character.isISOControl(c))) {
      return;
    }
    StringBuilder line = new StringBuilder();
    String warning = "'" + entry + "' can never match: " + reason;
    for (int i = 0; i < warning.length(); i++) {
      char c = warning.charAt(i);
      if (Character.isISOControl(c)) {
        line.append(String.format(Locale.ROOT, "\\u%04X", (int) c));
      } else {
        line.append(c);
      }
    }
    dead.add(new DeadEntry(kind, line.toString()));
  }

  public Kind kind() {
    return kind;
  }

  /** One line that quotes the entry and says why. */
  @Override
  public String toString() {
    return description;
  }
}
