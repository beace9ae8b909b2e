package dev.wordmill.count;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.saved.SavedResult;
import dev.wordmill.words.lists.Phrases;
import dev.wordmill.words.lists.Variants;
import dev.wordmill.words.lists.Wildcards;
import dev.wordmill.words.lists.WordFilter;
import java.util.List;

/**
 * The part of {@link SavedRules} that is about lists. It throws unless the rows of one result hold
 * all that the lists which are asked for would find in its text.
 */
final class SavedLists {
  private final SavedResult result;
  private final Provenance made;
  private final Provenance cut;
  private final CountSettings settings;
  private final Provenance asked;
  private final boolean isBesideText;

  SavedLists(SavedResult result, Provenance made, CountSettings settings, boolean isBesideText) {
    this.result = result;
    this.made = made;
    this.cut =
        made.without(
            key -> !SavedRules.RULES_OF_THE_CUT.contains(key) && !key.equals(Provenance.PATTERN));
    this.settings = settings;
    this.asked = Provenance.of(settings);
    this.isBesideText = isBesideText;
  }

  /** Whether the rows need no list and no filter applied to them. See {@link Conversion#LISTED}. */
  static boolean isAnswerAlready(Provenance made, Provenance asked) {
    return made.hasList()
        && (asked.hasList() || made.has(Provenance.CATEGORIES))
        && made.differences(made.withFiltersOf(asked), SavedLists::choosesWords).isEmpty();
  }

  private static boolean choosesWords(String key) {
    return key.startsWith("words.") && Provenance.isFilter(key);
  }

  /** Checks the variants that are to be merged among words that stay as they were cut. */
  void checkVariants() throws BadInputException {
    Variants variants =
        made.with(Provenance.MERGE, asked.get(Provenance.MERGE))
            .with(
                Provenance.SPLIT,
                (made.sets(Provenance.SPLIT) ? made : asked).get(Provenance.SPLIT))
            .words()
            .compiled()
            .variants();
    if (variants.hasPhrases()) {
      throw lostOrder("merged");
    }
    if (made.has(Provenance.UNKNOWN_CUT) && made.filters().isEmpty()) {
      return;
    }
    WordFilter filter = made.words().compiled().filter();
    for (String variant : variants.words()) {
      boolean isKept =
          Wildcards.areIn(variant) ? filter.keepsAllOf(variant) : filter.keeps(variant);
      if (!isKept || !isSavedAsSpelled(variant, 1)) {
        throw SavedRules.refusal(
            result
                + ": cannot have '"
                + Wildcards.fill(variant, "*")
                + "' as one word, so that cannot be merged");
      }
    }
  }

  /** Checks what goes beyond a plain list: phrases to merge, words to keep, saved categories. */
  void checkFilters(Conversion conversion) throws BadInputException {
    if (conversion != Conversion.NONE && asked.words().compiled().variants().hasPhrases()) {
      throw lostOrder("merged");
    }
    boolean hasStopWords = made.filters().stream().anyMatch(key -> key.endsWith("stop-words"));
    if (hasStopWords && !made.words().keptWords().containsAll(asked.words().keptWords())) {
      throw SavedRules.refusal(
          result + ": was saved with stop words, and those cannot be brought back to be kept");
    }
    if (made.has(Provenance.CATEGORIES)
        && (!isAnswerAlready(made, asked) || (isBesideText && !asked.hasList()))) {
      throw SavedRules.refusal(
          result + ": holds categories and no words, so it can be read only with the same lists");
    }
  }

  /** Throws for an entry that is asked for, if the saved counts cannot show its count. */
  void checkList(Provenance after, Conversion conversion) throws BadInputException {
    if (!asked.hasList() || isAnswerAlready(made, asked)) {
      return;
    }
    Phrases entries = after.without(Provenance::isFilter).withFiltersOf(asked).words().phrases();
    if (entries.spanTokens() && (conversion == Conversion.CUT || entries.hasCategories())) {
      throw lostOrder(
          entries.hasCategories() ? "in a category" : "found in those that are cut again");
    }
    if (entries.hasCategories() && (made.hasList() || made.ngram() > 1)) {
      throw refusal(made.has(Provenance.ONLY) ? Provenance.ONLY : SettingsText.NGRAM, "a category");
    }
    if (entries.hasCategories() && settings.aggregation().needsDocuments()) {
      throw BadInputException.fatal(
          result + ": its words cannot be put in categories, as a document could then count twice",
          Remedy.NONE);
    }
    boolean isCutKnown =
        conversion != Conversion.CUT && !made.has(Provenance.UNKNOWN_CUT) && !made.hasList();
    Removals removals = new Removals(made);
    for (String entry : entries.entries()) {
      String shown = Wildcards.fill(entry, "*");
      String filter =
          entries.hasCategories() || Wildcards.areIn(entry)
              ? removals.filterThatMayThin(entry)
              : removals.filterThatRemoves(entry);
      if (filter != null) {
        throw refusal(filter, "'" + shown + "'");
      }
      if (isCutKnown && !isSavedAsSpelled(entry, made.ngram()) && !isLemma(entry)) {
        String words = String.join(" ", cut.words().words(shown));
        throw SavedRules.refusal(
            result
                + ": holds "
                + (made.ngram() == 1 ? "single words" : made.ngram() + "-grams")
                + ", and '"
                + shown
                + "' is not one"
                + (cut.has(Provenance.PATTERN) || Wildcards.areIn(entry)
                    ? ""
                    : ", as it is cut into '" + words + "'"));
      }
    }
  }

  /** A Korean lemma is one saved word, though as text it is a stem and an ending. */
  private boolean isLemma(String entry) {
    return made.get(Provenance.LEMMAS).equals("ko")
        && made.ngram() == 1
        && made.without(Provenance::isFilter).words().words(entry).indexOf(entry) == 0;
  }

  private boolean isSavedAsSpelled(String entry, int ngram) {
    if (Wildcards.areIn(entry)) {
      // A letter for the wildcard keeps don'* in one piece, but would be cut off a Chinese word.
      return isSavedAsSpelled(Wildcards.fill(entry, "x"), ngram)
          || isSavedAsSpelled(Wildcards.fill(entry, ""), ngram);
    }
    if (cut.has(Provenance.PATTERN)) {
      // An entry is written as a match is counted. With a space, it may also be two in a row.
      return entry.split(" ", -1).length == ngram;
    }
    List<String> words = cut.with(Provenance.CASE, "keep").words().words(entry);
    return words.size() == ngram && String.join(" ", words).equals(entry);
  }

  private BadInputException refusal(String key, String subject) {
    return SavedRules.refusal(
        result
            + ": was saved with "
            + made.describe(key)
            + ", so the count of "
            + subject
            + " is not known");
  }

  private BadInputException lostOrder(String use) {
    return BadInputException.fatal(
        result + ": saved counts have lost the order of the words, so no phrase can be " + use,
        Remedy.NONE);
  }
}
