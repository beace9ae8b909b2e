package dev.wordmill.count;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.Phrases;
import dev.wordmill.words.lists.Wildcards;
import dev.wordmill.words.lists.WordFilter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a word that saved counts lack was absent from their text, or may have been removed.
 */
public final class Removals {
  private final Provenance made;
  private final List<String> filters;

  /** Each word filter with the rules that apply it alone. */
  private final Map<String, WordRules> rulesOfFilter = new LinkedHashMap<>();

  Removals(Provenance made) {
    this.made = made;
    this.filters = made.filters();
    for (String filter : filters) {
      if (Provenance.WORD_FILTERS.contains(filter)) {
        rulesOfFilter.put(
            filter,
            made.without(
                    key ->
                        Provenance.isFilter(key)
                            && !key.equals(filter)
                            && !key.equals(Provenance.KEEP_WORDS))
                .words());
      }
    }
  }

  /** Whether any word may have been removed, as far as the manifests show. */
  public boolean areAny() {
    return !filters.isEmpty();
  }

  /** Whether some of the counts had no manifest, so that nothing shows what was removed. */
  public boolean areUnknown() {
    return made.has(Provenance.UNKNOWN_FILTERS);
  }

  /** The filter that removes a word whatever its count, if there is one. */
  @Nullable String filterThatRemoves(String word) {
    byte[] utf8 = word.getBytes(UTF_8);
    if (made.has(Provenance.CATEGORIES)) {
      return made.words().phrases().numberOf(utf8, utf8.length) < 0 ? Provenance.CATEGORIES : null;
    }
    if (made.has(Provenance.ONLY) && !isListed(word, utf8)) {
      return Provenance.ONLY;
    }
    for (Map.Entry<String, WordRules> filter : rulesOfFilter.entrySet()) {
      for (String part : made.hasNgrams() ? word.split(" ", -1) : new String[] {word}) {
        if (!part.isEmpty() && !filter.getValue().keeps(part)) {
          return filter.getKey();
        }
      }
    }
    return null;
  }

  /** A wildcard stays inside its word, so {@code co*} has not counted {@code covid-19}. */
  private boolean isListed(String word, byte[] utf8) {
    Phrases listed = made.words().phrases();
    if (listed.numberOf(utf8, utf8.length) >= 0) {
      return true;
    }
    return listed.hasWildcards() && made.words().words(word).contains(word);
  }

  /**
   * A filter that may have removed some of the words that an entry of a list stands for, if there
   * is one. Unlike a row that is missing, that could not be seen in the result.
   */
  @Nullable String filterThatMayThin(String entry) {
    for (String filter : filters) {
      if (mayRemoveAnyWord(filter)) {
        return filter;
      }
    }
    if (!Wildcards.areIn(entry)) {
      return filterThatRemoves(entry);
    }
    for (Map.Entry<String, WordRules> filter : rulesOfFilter.entrySet()) {
      for (String term : entry.split(" ", -1)) {
        WordFilter alone = filter.getValue().compiled().filter();
        if (!(Wildcards.areIn(term) ? alone.keepsAllOf(term) : alone.keeps(term))) {
          return filter.getKey();
        }
      }
    }
    return made.has(Provenance.ONLY) ? Provenance.ONLY : null;
  }

  /** Classes remove no entry of a list. */
  private boolean mayRemoveAnyWord(String filter) {
    return Provenance.THRESHOLDS.contains(filter)
        || filter.equals(Provenance.SOME_PARTS)
        || (filter.equals(Provenance.CLASSES) && !made.hasList());
  }

  /** For a comparison. Where the other side keeps the same classes, they have hidden nothing. */
  public Removals beside(WordRules other) {
    boolean areSame = String.join("\n", other.wordClasses()).equals(made.get(Provenance.CLASSES));
    return areSame ? new Removals(made.with(Provenance.CLASSES, "")) : this;
  }

  /** Throws unless the count of a word that is not among the saved ones is known to be 0. */
  public void checkIsAbsent(String word) throws BadInputException {
    String filter = filterThatRemoves(word);
    for (String other : filters) {
      filter = filter == null && mayRemoveAnyWord(other) ? other : filter;
    }
    if (filter != null) {
      throw BadInputException.fatal(
          "'"
              + word
              + "' is not in the saved counts, which have "
              + made.describe(filter)
              + ", so it may have been removed and its count is not known",
          Remedy.IGNORE_RULES);
    }
  }
}
