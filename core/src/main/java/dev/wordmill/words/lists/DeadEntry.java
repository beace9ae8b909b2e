package dev.wordmill.words.lists;

import dev.wordmill.words.text.Characters;
import java.util.List;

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
        .anyMatch(c -> Characters.isLetterOrDigit(c) || Character.isISOControl(c))) {
      dead.add(new DeadEntry(kind, "'" + entry + "' can never match: " + reason));
    }
  }

  public Kind kind() {
    return kind;
  }

  /** Quotes the entry, with any control characters that it has, and says why. */
  @Override
  public String toString() {
    return description;
  }
}
