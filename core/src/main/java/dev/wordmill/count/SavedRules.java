package dev.wordmill.count;

import static java.util.Objects.requireNonNull;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.saved.SavedResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The one place that decides what may be asked of saved counts. It goes by their manifests alone,
 * and holds to one rule: a question gets the answer that the text would give, or an error.
 *
 * <p>Each result is first brought to the rules that were asked for, by a {@link Conversion}. A rule
 * that nobody has asked for stays as it was saved. All results must then agree.
 */
final class SavedRules {
  /** The rules by which words can be cut again with no loss, since they only cut and lower-case. */
  static final List<String> RULES_OF_THE_CUT =
      Arrays.asList(
          Provenance.SPLIT,
          Provenance.CASE,
          Provenance.LANGUAGE,
          Provenance.DICTIONARY,
          Provenance.REVISION);

  private final CountSettings settings;
  private final Provenance asked;

  /** Whether the counts are compared with a text, which follows every rule, asked for or not. */
  private final boolean isBesideText;

  /** Whether words of an older cut have to be cut again, to agree with newer ones. */
  private boolean needsNewestCut;

  private final Map<String, Conversion> conversions = new TreeMap<>();
  private final Map<String, Provenance> saved = new HashMap<>();

  SavedRules(CountSettings settings, boolean isBesideText) {
    this.settings = settings;
    this.asked = Provenance.of(settings);
    this.isBesideText = isBesideText;
  }

  /**
   * Makes the plan for adding results up.
   *
   * @param others the results with which they will be compared
   */
  Plan plan(List<SavedResult> results, List<SavedResult> others) throws IOException {
    List<SavedResult> all = new ArrayList<>(results);
    all.addAll(others);
    Set<String> revisions = new HashSet<>();
    for (SavedResult result : all) {
      Provenance made = savedWith(result);
      boolean isCutNow = made.has(Provenance.UNKNOWN_CUT) || !made.sets(Provenance.SPLIT);
      revisions.add((isCutNow ? asked : made).get(Provenance.REVISION));
    }
    needsNewestCut = asked.sets(Provenance.SPLIT) && (isBesideText || revisions.size() > 1);

    Map<String, Provenance> byId = new HashMap<>();
    List<Provenance> converted = new ArrayList<>();
    for (SavedResult result : all) {
      if (!byId.containsKey(result.rulesId())) {
        byId.put(result.rulesId(), convert(result));
      }
      Provenance one = requireNonNull(byId.get(result.rulesId()));
      converted.add(result.lacksParts() ? one.with(Provenance.SOME_PARTS, "true") : one);
    }
    Provenance sum = results.isEmpty() ? asked : converted.get(0);
    try {
      for (int i = 1; i < all.size(); i++) {
        checkAgree(all.get(0), converted.get(0), all.get(i), converted.get(i), i < results.size());
        sum = i < results.size() ? together(sum, converted.get(i)) : sum;
      }
    } catch (BadInputException e) {
      if (!settings.ignoresRules()) {
        throw e;
      }
      sum = unchecked(sum);
    }
    return new Plan(settings, sum, sum.withFiltersOf(asked), conversions, results);
  }

  private Provenance savedWith(SavedResult result) throws BadInputException {
    if (!saved.containsKey(result.rulesId())) {
      saved.put(result.rulesId(), Provenance.of(result));
    }
    return requireNonNull(saved.get(result.rulesId()));
  }

  /**
   * Chooses a result's conversion, and returns how it has then been made, before any new filter.
   */
  private Provenance convert(SavedResult result) throws BadInputException {
    Provenance made = savedWith(result);
    List<String> changes =
        asked.differences(made, key -> isAskedFor(key) && Provenance.isWordRule(key));
    if (made.has(Provenance.UNKNOWN_CUT) && !made.sets(SettingsText.NGRAM)) {
      // Nobody knows how long its entries are, so the reader checks each against the length asked
      // for.
      changes.remove(SettingsText.NGRAM);
      made = made.with(SettingsText.NGRAM, asked.get(SettingsText.NGRAM));
    }
    if (made.has(Provenance.UNKNOWN_CUT)) {
      changes.remove(Provenance.REVISION);
    }
    Conversion conversion = conversionFor(made, changes);
    conversions.put(result.rulesId(), conversion);
    Provenance after = made;
    for (String key : changes) {
      after = after.with(key, asked.get(key));
    }
    if (conversion == Conversion.CUT) {
      after =
          after
              .with(Provenance.UNKNOWN_CUT, "")
              .with(Provenance.REVISION, asked.get(Provenance.REVISION));
    }
    try {
      checkChanges(result, made, changes, conversion);
      checkClassesAndLemmas(result, made, conversion);
      SavedLists lists = new SavedLists(result, made, settings, isBesideText);
      lists.checkFilters(conversion);
      lists.checkList(after, conversion);
    } catch (BadInputException e) {
      if (!settings.ignoresRules() || e.remedy() != Remedy.IGNORE_RULES) {
        throw e;
      }
      after = unchecked(after).with(SettingsText.NGRAM, made.get(SettingsText.NGRAM));
    }
    if (conversion != Conversion.NONE && settings.aggregation().needsDocuments()) {
      throw BadInputException.fatal(
          result
              + ": its words cannot be cut again, change case or be merged, as a document could then count twice",
          Remedy.NONE);
    }
    if (conversion == Conversion.NONE && SavedLists.isAnswerAlready(made, asked)) {
      conversions.put(result.rulesId(), Conversion.LISTED);
    }
    return after;
  }

  private boolean isAskedFor(String key) {
    if (key.equals(Provenance.REVISION)) {
      return needsNewestCut;
    }
    return isBesideText || asked.sets(key) || settings.insistsOn(key);
  }

  private Conversion conversionFor(Provenance made, List<String> changes) {
    boolean areSingleWords = made.ngram() == 1 && !made.hasList() && !made.has(Provenance.PATTERN);
    boolean asksForCut = asked.sets(Provenance.SPLIT) || asked.has(Provenance.PATTERN);
    boolean changesCut = !Arrays.asList(Provenance.CASE, Provenance.MERGE).containsAll(changes);
    if (areSingleWords && asksForCut && changesCut) {
      return Conversion.CUT;
    }
    if (changes.contains(Provenance.CASE)) {
      return Conversion.RESPELL;
    }
    return changes.contains(Provenance.MERGE) ? Conversion.MERGE : Conversion.NONE;
  }

  /**
   * Throws unless converting the saved words gives what the changed rules would make of the text.
   */
  private void checkChanges(
      SavedResult result, Provenance made, List<String> changes, Conversion conversion)
      throws BadInputException {
    for (String key : changes) {
      if (!canChange(key, made, changes, conversion)) {
        throw refusal(
            result
                + (made.has(Provenance.UNKNOWN_CUT)
                    ? ": has no manifest to say how it was made"
                    : ": was saved with " + made.describe(key))
                + ", and cannot be read with "
                + asked.describe(key));
      }
    }
    boolean dependsOnDocuments = settings.aggregation().needsDocuments() || made.ngram() > 1;
    if (dependsOnDocuments
        && asked.sets("document")
        && !made.has(Provenance.UNKNOWN_FILTERS)
        && !made.get("document").equals(asked.get("document"))) {
      throw refusal(
          result
              + ": was saved with "
              + made.describe("document")
              + ", and cannot be read with "
              + asked.describe("document"));
    }
    // A filter has removed words that would now be a part of others' counts.
    List<String> filters = made.filters();
    if (conversion == Conversion.MERGE && Provenance.WORD_FILTERS.containsAll(filters)) {
      new SavedLists(result, made, settings, isBesideText).checkVariants();
    } else if (conversion != Conversion.NONE && !filters.isEmpty()) {
      throw refusal(
          result
              + ": was saved with "
              + made.describe(filters.get(0))
              + (changes.contains(Provenance.REVISION) && made.sets(Provenance.SPLIT)
                  ? " by a release that cut some words differently, and a filtered result cannot be cut again"
                  : ", so it lacks words that would count with " + asked.describe(changes.get(0))));
    }
  }

  /**
   * Whether one rule of a result can be changed into the one that was asked for.
   *
   * <pre>
   * the result holds            it can take
   * tokens, or unknown words    all the rules of real words, or lower case and a merge
   * words of an older cut       the newest cut, if they have only been cut and lower-cased
   * n-grams of unknown rules    lower case and a merge; the rest is taken on trust from a text
   * anything else               a first merge, and lower case if no later step has seen the capitals
   * </pre>
   */
  private boolean canChange(
      String key, Provenance made, List<String> changes, Conversion conversion) {
    // Neither merged variants nor capital letters can be brought back, nor the order of the words.
    if (made.has(Provenance.MERGE)
        || (key.equals(Provenance.CASE) && made.sets(key))
        || key.equals(SettingsText.NGRAM)) {
      return false;
    }
    List<String> rules = made.differences(Provenance.HADOOP, Provenance::isWordRule);
    if (conversion == Conversion.CUT) {
      boolean areTokens = made.has(Provenance.UNKNOWN_CUT) || !made.sets(Provenance.SPLIT);
      boolean areOfOlderCut =
          changes.contains(Provenance.REVISION) && RULES_OF_THE_CUT.containsAll(rules);
      // A pattern may match across white space, and so needs the text. The language decides the
      // case.
      return (areTokens || areOfOlderCut)
          && !key.equals(Provenance.PATTERN)
          && !(key.equals(Provenance.LANGUAGE) && made.sets(Provenance.CASE));
    }
    if (made.has(Provenance.UNKNOWN_CUT)) {
      boolean isOfSpelling =
          Arrays.asList(Provenance.SPLIT, Provenance.CASE, Provenance.LANGUAGE, Provenance.MERGE)
              .contains(key);
      return isOfSpelling
          || (isBesideText
              && (key.equals(Provenance.DICTIONARY) || key.equals(Provenance.PATTERN)));
    }
    rules.removeAll(
        Arrays.asList(
            Provenance.SPLIT,
            Provenance.PATTERN,
            Provenance.LANGUAGE,
            Provenance.REVISION,
            SettingsText.NGRAM));
    return key.equals(Provenance.MERGE) || (key.equals(Provenance.CASE) && rules.isEmpty());
  }

  /** Classes and lemmas are read off the tokens as they were written, which few results hold. */
  private void checkClassesAndLemmas(SavedResult result, Provenance made, Conversion conversion)
      throws BadInputException {
    for (String key : Arrays.asList(Provenance.LEMMAS, Provenance.CLASSES)) {
      boolean hasTokens = conversion == Conversion.CUT && !made.sets(Provenance.SPLIT);
      boolean lacksCapitals = made.sets(Provenance.CASE) && asked.words().readsCapitals();
      if (asked.has(key)
          && !asked.get(key).equals(made.get(key))
          && (!hasTokens || lacksCapitals)) {
        throw refusal(
            result
                + ": does not hold the tokens as they were written, and cannot be read with "
                + asked.describe(key));
      }
    }
  }

  private void checkAgree(
      SavedResult one, Provenance ofOne, SavedResult other, Provenance ofOther, boolean areAdded)
      throws BadInputException {
    String both = one + " and " + other + " cannot be " + (areAdded ? "added" : "compared") + ": ";
    if (ofOne.has(Provenance.UNKNOWN_CUT) != ofOther.has(Provenance.UNKNOWN_CUT)) {
      throw BadInputException.fatal(
          both
              + "no manifest says by which split "
              + (ofOne.has(Provenance.UNKNOWN_CUT) ? one : other)
              + " was cut",
          cutAgainIfPossible(ofOne, ofOther));
    }
    // A comparison checks each word that a filter may have removed, but a sum cannot.
    Provenance first = ofOne.withFiltersOf(asked);
    Provenance second = ofOther.withFiltersOf(asked);
    List<String> keys =
        first.differences(
            second,
            key ->
                Provenance.isWordRule(key)
                    || key.equals(Provenance.CATEGORIES)
                    || (areAdded
                        && Provenance.isFilter(key)
                        && !key.equals(Provenance.SOME_PARTS)));
    if (!keys.isEmpty()) {
      String key = keys.get(0);
      boolean isOfCut = key.equals(Provenance.SPLIT) || key.equals(Provenance.REVISION);
      String values =
          first.describe(key).equals(second.describe(key)) ? "another" : second.describe(key);
      throw BadInputException.fatal(
          both + "one was saved with " + first.describe(key) + ", and the other with " + values,
          isOfCut ? cutAgainIfPossible(ofOne, ofOther) : Remedy.IGNORE_RULES);
    }
    for (String key : Provenance.THRESHOLDS) {
      if (areAdded && (ofOne.sets(key) || ofOther.sets(key))) {
        throw refusal(
            both
                + (ofOne.sets(key) ? ofOne : ofOther).describe(key)
                + " has removed counts that belong to the sums");
      }
    }
  }

  /** Of two that agree: all that is unknown of either, and no choice in which they differ. */
  private static Provenance together(Provenance one, Provenance other) {
    Provenance both = one.withFiltersOf(other);
    for (String key :
        both.differences(other, key -> !Provenance.isWordRule(key) && !Provenance.isFilter(key))) {
      both = both.with(key, key.equals(Provenance.UNKNOWN_FILTERS) ? "true" : "");
    }
    return both;
  }

  /** What is left to say of counts whose rules were ignored: only what was done to them now. */
  private Provenance unchecked(Provenance made) {
    Provenance unknown = Provenance.UNKNOWN.with(SettingsText.NGRAM, made.get(SettingsText.NGRAM));
    for (String key :
        asked.differences(unknown, key -> key.startsWith("words.") && Provenance.isWordRule(key))) {
      unknown = unknown.with(key, asked.get(key));
    }
    return unknown;
  }

  static BadInputException refusal(String message) {
    return BadInputException.fatal(message, Remedy.IGNORE_RULES);
  }

  /** Cutting again is advised only where it has not been tried, and would not be refused. */
  private Remedy cutAgainIfPossible(Provenance one, Provenance other) {
    boolean isPossible =
        !asked.sets(Provenance.SPLIT)
            && !settings.aggregation().needsDocuments()
            && one.ngram() == 1
            && other.ngram() == 1
            && one.filters().isEmpty()
            && other.filters().isEmpty();
    return isPossible ? Remedy.CUT_AGAIN_OR_IGNORE_RULES : Remedy.IGNORE_RULES;
  }
}
