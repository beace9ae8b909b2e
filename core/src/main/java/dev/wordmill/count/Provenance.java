package dev.wordmill.count;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.saved.Manifest;
import dev.wordmill.saved.SavedResult;
import dev.wordmill.words.WordRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How some counts were made: the settings that would make them from their text, and what is not
 * known about that. A manifest records it, and counts that are made from saved ones inherit it.
 * Immutable.
 */
public final class Provenance {
  static final String SPLIT = "words.split";
  static final String PATTERN = "words.pattern";
  static final String CASE = "words.case";
  static final String LANGUAGE = "words.language";
  static final String DICTIONARY = "words.dictionary";
  static final String LEMMAS = "words.lemmas";

  /** A filter that goes by the token, so that no finished word shows whether it was removed. */
  static final String CLASSES = "words.pos";

  static final String MERGE = "words.merge";
  static final String ONLY = "words.only";
  static final String CATEGORIES = "words.categories";
  static final String KEEP_WORDS = "words.keep-words";
  static final String REVISION = "revision";

  /** Set if the words come from counts without a manifest, and have not been cut again since. */
  static final String UNKNOWN_CUT = "unknown-cut";

  /** Set if the counts come from ones without a manifest, which any filter may have thinned. */
  static final String UNKNOWN_FILTERS = "unknown-filters";

  /** Set if only some parts of a result were read. */
  static final String SOME_PARTS = "some-parts";

  /** The settings that remove words by their spelling alone. */
  static final List<String> WORD_FILTERS =
      Arrays.asList(
          "words.stop-words",
          "words.built-in-stop-words",
          "words.min-length",
          "words.no-numbers",
          KEEP_WORDS);

  static final List<String> THRESHOLDS =
      Arrays.asList(SettingsText.MIN_COUNT, SettingsText.MIN_DOCUMENTS);

  private static final List<String> OWN_KEYS =
      Arrays.asList(REVISION, UNKNOWN_CUT, UNKNOWN_FILTERS, SOME_PARTS);

  /** These say what the columns are, which a manifest does in a place of its own. */
  private static final List<String> NOT_RECORDED =
      Arrays.asList("by", "by-pattern", "by-document", "doc-freq", "counts");

  /** Hadoop's rule. */
  static final Provenance HADOOP = of(CountSettings.WHITESPACE);

  /** Counts without a manifest. */
  static final Provenance UNKNOWN = HADOOP.with(UNKNOWN_CUT, "true").with(UNKNOWN_FILTERS, "true");

  private final Map<String, String> settings;
  private @Nullable WordRules words;

  private Provenance(Map<String, String> settings) {
    this.settings = settings;
  }

  /** Of a count of text with these settings. */
  static Provenance of(CountSettings counting) {
    Map<String, String> settings =
        counting
            .withMinCount(Math.max(1, counting.minCount()))
            .withMinDocuments(Math.max(1, counting.minDocuments()))
            .toProperties();
    settings.keySet().removeIf(key -> NOT_RECORDED.contains(key.replaceFirst("\\.\\d+$", "")));
    settings.put(REVISION, String.valueOf(counting.words().revision()));
    return new Provenance(settings);
  }

  /** Reads a result's manifest, and throws for a setting that this release does not know. */
  static Provenance of(SavedResult result) throws BadInputException {
    Manifest manifest = result.manifest();
    if (manifest == null) {
      return UNKNOWN;
    }
    Map<String, String> stored = new TreeMap<>(manifest.settings());
    // A list can be taken from saved n-grams, though no count of text has both.
    String ngram = stored.remove(SettingsText.NGRAM);
    Provenance read;
    try {
      read =
          of(CountSettings.fromProperties(stored))
              .with(
                  SettingsText.NGRAM,
                  String.valueOf(Integer.parseInt(ngram == null ? "1" : ngram)));
    } catch (IllegalArgumentException e) {
      throw Manifest.unknownName(
          result, String.valueOf(e.getMessage()).replace(": unknown property", ""));
    }

    for (String key : stored.keySet()) {
      if (!read.has(key) && !OWN_KEYS.contains(key)) {
        throw Manifest.unknownName(result, key);
      }
    }
    Map<String, String> settings = new TreeMap<>(manifest.settings());
    // Rules are compared in the form that this release writes, with their defaults filled in.
    read.settings.forEach(
        (key, value) -> {
          if (isWordRule(key) || isFilter(key)) {
            settings.put(key, value);
          }
        });
    settings.put(REVISION, stored.getOrDefault(REVISION, "0"));
    return new Provenance(settings);
  }

  Map<String, String> settings() {
    return settings;
  }

  /** The value of a setting, or the empty string. */
  String get(String key) {
    return settings.getOrDefault(key, "");
  }

  boolean has(String key) {
    return settings.containsKey(key);
  }

  /** Whether a setting is not as in Hadoop's rule. */
  boolean sets(String key) {
    return !get(key).equals(HADOOP.get(key));
  }

  /** A copy with another value, or without the setting if that is empty. */
  Provenance with(String key, String value) {
    Map<String, String> changed = new TreeMap<>(settings);
    changed.put(key, value);
    changed.values().remove("");
    return new Provenance(changed);
  }

  /** Whether a setting decides what the words are. Such rules must agree for counts to be added. */
  static boolean isWordRule(String key) {
    return key.startsWith("words.")
        ? !isFilter(key)
        : key.equals(SettingsText.NGRAM) || key.equals(REVISION);
  }

  /** Whether a setting removes words. */
  static boolean isFilter(String key) {
    return WORD_FILTERS.contains(key)
        || THRESHOLDS.contains(key)
        || key.equals(CLASSES)
        || key.equals(ONLY)
        || key.equals(CATEGORIES)
        || key.equals(SOME_PARTS);
  }

  /** The keys of some settings in which two differ. The one that tells the most comes first. */
  List<String> differences(Provenance other, Predicate<String> among) {
    Set<String> keys =
        new LinkedHashSet<>(Arrays.asList(PATTERN, SPLIT, SettingsText.NGRAM, ONLY, CATEGORIES));
    keys.addAll(new TreeMap<>(settings).tailMap("words.").keySet());
    keys.addAll(other.settings.keySet());
    keys.addAll(settings.keySet());
    keys.removeIf(key -> !among.test(key) || get(key).equals(other.get(key)));
    return new ArrayList<>(keys);
  }

  /** The filters that may have removed words. */
  List<String> filters() {
    return differences(HADOOP, Provenance::isFilter);
  }

  /** A copy without the settings of some kind. */
  Provenance without(Predicate<String> kind) {
    Provenance changed = this;
    for (String key : differences(HADOOP, kind)) {
      changed = changed.with(key, HADOOP.get(key));
    }
    return changed;
  }

  /** A copy that also removes all that another's filters remove. A list replaces a list. */
  Provenance withFiltersOf(Provenance other) {
    Provenance both = other.hasList() ? withListOf(other) : this;
    for (String key : other.filters()) {
      String added = other.get(key);
      if (sets(key) && key.endsWith("-words")) {
        added =
            String.join(
                "\n", new TreeSet<>(Arrays.asList((get(key) + "\n" + added).split("\n", -1))));
      } else if (THRESHOLDS.contains(key) || key.endsWith("min-length")) {
        added = String.valueOf(Math.max(Long.parseLong(get(key)), Long.parseLong(added)));
      }
      both = both.with(key, added);
    }
    return both;
  }

  /** Whether only the entries of a list are counted, by themselves or in categories. */
  boolean hasList() {
    return has(ONLY) || has(CATEGORIES);
  }

  /** A copy with another's list or categories, or with neither if that has none. */
  Provenance withListOf(Provenance other) {
    return with(ONLY, other.get(ONLY)).with(CATEGORIES, other.get(CATEGORIES));
  }

  synchronized WordRules words() {
    if (words == null) {
      words = WordRules.fromProperties(settings);
    }
    return words;
  }

  int ngram() {
    return Integer.parseInt(get(SettingsText.NGRAM));
  }

  /**
   * Whether an entry's spaces part the words of an n-gram, and are not those of a phrase or a
   * match.
   */
  boolean hasNgrams() {
    return ngram() > 1 || (has(UNKNOWN_CUT) && !hasList());
  }

  /** A setting and its value in a few words, for a message. */
  String describe(String key) {
    String name = key.replace("words.", "").replace("built-in-", "");
    String value = get(key);
    if (key.equals(REVISION)) {
      return "revision " + value + " of the cut";
    } else if (key.equals(SOME_PARTS)) {
      return has(key) ? "only some of its parts" : "all its parts";
    } else if (key.equals(ONLY)
        || key.equals(CATEGORIES)
        || key.equals(KEEP_WORDS)
        || key.equals(MERGE)
        || key.equals(DICTIONARY)
        || key.equals(WORD_FILTERS.get(0))) {
      int entries = value.split("\n", -1).length;
      return value.isEmpty()
          ? "no list for " + name
          : "a list for " + name + " (" + entries + (entries == 1 ? " line)" : " lines)");
    }
    return value.isEmpty() ? "no " + name : name + " " + value.replace('\n', ' ');
  }
}
