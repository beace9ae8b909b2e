package dev.wordmill.count;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.group.Aggregation;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.input.SavedColumns;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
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

  /** What a document is. No n-gram reaches beyond one. */
  @Api
  public enum Document {
    /** A whole file, or a whole record. */
    FILE,
    /** A line of plain text, or a whole record. */
    LINE,
    /** A paragraph, in any format. In plain text, a blank line ends it. */
    PARAGRAPH,
    /** A sentence, in any format. None crosses a paragraph. */
    SENTENCE
  }

  // Set only on a copy that nobody has seen yet.
  private ReadSettings reading = ReadSettings.DEFAULT.likeHadoop(true);
  private WordRules words = WordRules.WHITESPACE;
  private int ngram = 1;
  private Document document = Document.FILE;
  private long minCount = 1;
  private boolean hasDocumentFrequency;
  private long minDocuments = 1;

  private Set<String> insisted = Collections.emptySet();
  private boolean ignoresRules;
  private String node = "";
  private int windowLeft;
  private int windowRight;
  private @Nullable Search search;

  private CountSettings() {}

  private CountSettings copy() {
    CountSettings copy = new CountSettings();
    copy.reading = reading;
    copy.words = words;
    copy.ngram = ngram;
    copy.insisted = insisted;
    copy.ignoresRules = ignoresRules;
    copy.node = node;
    copy.windowLeft = windowLeft;
    copy.windowRight = windowRight;
    copy.document = document;
    copy.minCount = minCount;
    copy.hasDocumentFrequency = hasDocumentFrequency;
    copy.minDocuments = minDocuments;
    return copy;
  }

  private CountSettings checked() {

    require(
        ngram >= 1 && ngram <= LONGEST_NGRAM,
        "the number of words must be from 1 to " + LONGEST_NGRAM);
    require(
        ngram == 1 || words.only().isEmpty() || reading.isSavedCounts(),
        "a list of words and phrases has no n-grams");
    require(minCount >= 0, "the least count cannot be negative");
    require(minDocuments >= 0, "the least number of documents cannot be negative");

    if (windowLeft + windowRight > 0) {
      require(
          ngram == 1
              && minCount <= 1
              && !aggregation().needsDocuments()
              && !reading.isSavedCounts(),
          "the collocates of a phrase need a plain count of the words of a text");
      search = new Search(words, node);
      words = search.rules();
    }
    reading = reading.likeHadoop(words.split() == WordRules.Split.WHITESPACE);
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
   * Also counts the words within {@code window} of each match of a {@link Search}, for {@code
   * Collocates} to read.
   */
  public CountSettings withCompanyOf(String phrase, int window) {
    return withCompanyOf(phrase, window, window);
  }

  /** The same for so many words to the left of a match, and so many to its right. */
  public CountSettings withCompanyOf(String phrase, int left, int right) {
    require(
        CollocateCounter.isWindow(left, right),
        "the window must be from 1 to " + CollocateCounter.WIDEST_WINDOW + ", or 0 on one side");
    CountSettings copy = copy();
    copy.node = phrase;
    copy.windowLeft = left;
    copy.windowRight = right;
    return copy.checked();
  }

  /**
   * Whether saved counts are added and compared even if they were made by different rules, or may
   * lack words. The counts are then not those of any text.
   */
  public CountSettings withRulesIgnored(boolean ignores) {
    CountSettings copy = copy();
    copy.ignoresRules = ignores;
    return copy;
  }

  /**
   * Says that the user has asked outright for a rule, by its key in {@link #toProperties}. Saved
   * counts must then have been made by it, even where it is the default.
   */
  @Internal
  public CountSettings insistingOn(String rule) {
    CountSettings copy = copy();
    copy.insisted = new HashSet<>(insisted);
    copy.insisted.add(rule);
    return copy;
  }

  boolean insistsOn(String rule) {
    return insisted.contains(rule);
  }

  public boolean ignoresRules() {
    return ignoresRules;
  }

  /** The phrase whose collocates are counted, if there is one. */
  @Internal
  public @Nullable Search search() {
    return search;
  }

  @Internal
  public int windowLeft() {
    return windowLeft;
  }

  @Internal
  public int windowRight() {
    return windowRight;
  }

  @Internal
  public Aggregation aggregation() {
    return new Aggregation(
        new SavedColumns(reading.grouping().columns(), hasDocumentFrequency),
        minCount,
        minDocuments);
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

  /** The settings as plain strings, word lists by content. */
  @Internal
  public Map<String, String> toProperties() {
    return SettingsText.write(this);
  }

  /** Reads what {@link #toProperties} wrote. */
  @Internal
  public static CountSettings fromProperties(Map<String, String> properties) {
    return SettingsText.read(properties);
  }
}
