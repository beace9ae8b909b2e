package dev.wordmill.count;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.group.Aggregation;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.Manifest;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.input.SavedColumns;
import dev.wordmill.records.ReadReport;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that decides the result of counting given files. Immutable: each {@code with} method returns
 * a copy, or throws {@link IllegalArgumentException} with a message for the user.
 */
@Api
public final class CountSettings {
  /** Hadoop's rule: plain UTF-8, cut at white space, nothing changed and nothing left out. */
  public static final CountSettings WHITESPACE = new CountSettings();

  public static final int LONGEST_NGRAM = 100;

  /** What a document of plain text is. No n-gram reaches beyond one. */
  @Api
  public enum Document {
    FILE,
    LINE
  }

  // Set only on a copy that nobody has seen yet.
  private ReadSettings reading = ReadSettings.DEFAULT.forCount(true, false);
  private WordRules words = WordRules.WHITESPACE;
  private int ngram = 1;
  private Document document = Document.FILE;
  private long minCount = 1;
  private boolean hasDocumentFrequency;
  private long minDocuments = 1;

  private String node = "";
  private int window;
  private @Nullable Search search;

  private CountSettings() {}

  private CountSettings copy() {
    CountSettings copy = new CountSettings();
    copy.reading = reading;
    copy.words = words;
    copy.ngram = ngram;
    copy.node = node;
    copy.window = window;
    copy.document = document;
    copy.minCount = minCount;
    copy.hasDocumentFrequency = hasDocumentFrequency;
    copy.minDocuments = minDocuments;
    return copy;
  }

  private CountSettings checked() {
    boolean needsDocuments = aggregation().needsDocuments();
    require(
        ngram >= 1 && ngram <= LONGEST_NGRAM,
        "the number of words must be from 1 to " + LONGEST_NGRAM);
    require(
        ngram == 1 || !reading.isSavedCounts(), "saved counts have lost the order of the words");
    require(ngram == 1 || words.only().isEmpty(), "a list of words and phrases has no n-grams");
    require(
        !reading.isSavedCounts() || words.split() == WordRules.Split.WHITESPACE || !hasPhrases(),
        "saved counts have lost the order of the words, so no phrase can be found in those that are cut again");
    require(minCount >= 0, "the least count cannot be negative");
    require(minDocuments >= 0, "the least number of documents cannot be negative");
    require(
        !needsDocuments || !reading.isSavedCounts() || words.keepsSavedWords(),
        "saved words cannot be cut again, change case or be merged, as a document could then count twice");
    if (window > 0) {
      require(
          ngram == 1 && minCount <= 1 && !aggregation().hasTuples() && !reading.isSavedCounts(),
          "the collocates of a phrase need a plain count of the words of a text");
      search = new Search(words, node);
      words = search.rules();
    }
    reading = reading.forCount(words.split() == WordRules.Split.WHITESPACE, needsDocuments);
    return this;
  }

  private static void require(boolean holds, String problem) {
    if (!holds) {
      throw new IllegalArgumentException(problem);
    }
  }

  public CountSettings withReading(ReadSettings reading) {
    CountSettings copy = copy();
    copy.reading = reading;
    return copy.checked();
  }

  public CountSettings withWords(WordRules words) {
    CountSettings copy = copy();
    copy.words = words;
    return copy.checked();
  }

  /** Counts each {@code ngram} consecutive words of one document, joined by a space. */
  public CountSettings withNgram(int ngram) {
    CountSettings copy = copy();
    copy.ngram = ngram;
    return copy.checked();
  }

  public CountSettings withDocument(Document document) {
    CountSettings copy = copy();
    copy.document = document;
    return copy.checked();
  }

  /** Keeps only words whose final count, in all groups together, is at least this. */
  public CountSettings withMinCount(long minCount) {
    CountSettings copy = copy();
    copy.minCount = minCount;
    return copy.checked();
  }

  /** Counts each group of documents on its own. */
  public CountSettings withGrouping(Grouping grouping) {
    return withReading(reading.withGrouping(grouping));
  }

  /** Whether the result also says how many documents hold each word. */
  public CountSettings withDocumentFrequency(boolean has) {
    CountSettings copy = copy();
    copy.hasDocumentFrequency = has;
    return copy.checked();
  }

  /** Keeps only words that at least so many documents hold, in all groups together. */
  public CountSettings withMinDocuments(long minDocuments) {
    CountSettings copy = copy();
    copy.minDocuments = minDocuments;
    return copy.checked();
  }

  /**
   * Also counts the words within {@code window} of each match of a {@link Search}. Such a count has
   * {@linkplain CollocateCounter keys that are no words}, and is only for {@code Collocates} to
   * read.
   */
  public CountSettings withCompanyOf(String phrase, int window) {
    require(
        window >= 1 && window <= CollocateCounter.WIDEST_WINDOW,
        "the window must be from 1 to " + CollocateCounter.WIDEST_WINDOW);
    CountSettings copy = copy();
    copy.node = phrase;
    copy.window = window;
    return copy.checked();
  }

  /** The phrase whose collocates are counted, if there is one. */
  @Internal
  public @Nullable Search search() {
    return search;
  }

  int window() {
    return window;
  }

  boolean hasPhrases() {
    return !words.only().isEmpty() && words.phrases().spanTokens();
  }

  /** Throws for what only the report of a whole count can show. */
  @Internal
  public void checkWhole(ReadReport report) throws IOException {
    report.checkWhole(reading);
    if (report.longestSaved() == 0
        || words.split() != WordRules.Split.WHITESPACE
        || report.isAllOfList(words.phrases().lines())) {
      return;
    }
    // A count of 0 would say that it was not in the text.
    for (int i = 0; i < words.phrases().size(); i++) {
      String phrase = words.phrases().text(i);
      int length = phrase.split(" ", -1).length;
      if (length < report.shortestSaved() || length > report.longestSaved()) {
        throw BadInputException.fatal(
            "'"
                + phrase
                + "' cannot be found in these saved counts, which have no "
                + (length == 1 ? "single words" : "phrases of " + length + " words")
                + "; take it off the list, or count the text",
            Remedy.NONE);
      }
    }
  }

  @Internal
  public Aggregation aggregation() {
    return new Aggregation(
        new SavedColumns(reading.grouping().name(), hasDocumentFrequency), minCount, minDocuments);
  }

  /** The text of a result's {@link Manifest}, or the empty string if it needs none. */
  @Internal
  public String manifest() throws IOException {
    require(search == null, "the collocates of a phrase cannot be saved");
    SavedColumns columns = aggregation().columns();
    if (columns.isPlain() && words.only().isEmpty()) {
      return "";
    }
    Map<String, String> shown = new TreeMap<>();
    ownProperties().forEach((key, value) -> shown.put(key.replace("words.", ""), value));
    shown.computeIfPresent("only", (key, asGiven) -> words.phrases().lines());
    return Manifest.of(columns, reading.grouping().pattern(), shown);
  }

  public ReadSettings reading() {
    return reading;
  }

  public WordRules words() {
    return words;
  }

  public int ngram() {
    return ngram;
  }

  public Document document() {
    return document;
  }

  public long minDocuments() {
    return minDocuments;
  }

  public long minCount() {
    return minCount;
  }

  /** The settings as plain strings, word lists by content, to send to another process. */
  @Internal
  public Map<String, String> toProperties() {
    Map<String, String> properties = ownProperties();
    properties.putAll(reading.toProperties());
    properties.put("doc-freq", String.valueOf(hasDocumentFrequency));
    return properties;
  }

  private Map<String, String> ownProperties() {
    Map<String, String> properties = new TreeMap<>(words.toProperties());
    properties.put("min-doc-freq", String.valueOf(minDocuments));
    properties.put("ngram", String.valueOf(ngram));
    properties.put("document", document.name().toLowerCase(Locale.ROOT));
    properties.put("min-count", String.valueOf(minCount));
    return properties;
  }

  /** Reads what {@link #toProperties} wrote. */
  @Internal
  public static CountSettings fromProperties(Map<String, String> properties) {
    CountSettings settings = new CountSettings();
    settings.reading = ReadSettings.fromProperties(properties);
    settings.words = WordRules.fromProperties(properties);
    settings.ngram = Integer.parseInt(required(properties, "ngram"));
    settings.document = Document.valueOf(required(properties, "document").toUpperCase(Locale.ROOT));
    settings.minCount = Long.parseLong(required(properties, "min-count"));
    settings.hasDocumentFrequency = Boolean.parseBoolean(required(properties, "doc-freq"));
    settings.minDocuments = Long.parseLong(required(properties, "min-doc-freq"));
    return settings.checked();
  }

  private static String required(Map<String, String> properties, String key) {
    String value = properties.get(key);
    if (value == null) {
      throw new IllegalArgumentException("the setting " + key + " is missing");
    }
    return value;
  }
}
