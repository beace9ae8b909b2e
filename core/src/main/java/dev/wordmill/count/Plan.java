package dev.wordmill.count;

import static java.util.Objects.requireNonNull;

import dev.wordmill.block.BlockRules;
import dev.wordmill.block.Overlap;
import dev.wordmill.block.Paragraphs;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.Metadata;
import dev.wordmill.input.SavedColumns;
import dev.wordmill.listing.InputListing;
import dev.wordmill.records.ReadReport;
import dev.wordmill.saved.Manifest;
import dev.wordmill.saved.SavedResult;
import dev.wordmill.saved.SavedResults;
import dev.wordmill.words.Search;
import dev.wordmill.words.Sentences;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.PhraseMatcher;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that follows from a count's settings and its input, worked out once: the operator, the blocks
 * that it needs, what is done to saved counts, and what the result's manifest will say. Immutable.
 */
public final class Plan {
  /** The operator that counts. */
  enum Method {
    /** Tokens are the words, as in Hadoop. */
    TOKENS,
    /** Tokens are counted, and then each distinct one is analysed. */
    DISTINCT_TOKENS,
    /** The same, and a list is looked for in each distinct token. */
    LISTED_TOKENS,
    /** The matches of a pattern are the words. */
    MATCHES,
    WORDS,
    /** A stored corpus sums the words, and each distinct one is filtered. */
    SUMMED_WORDS,
    NGRAMS,
    PHRASES,
    /** The entries of a list, and their pairs with a phrase. */
    LISTED_COLLOCATES,
    /** Words, and the different words in each window of a document. */
    WINDOWS,
    /** No words, but the documents that hold pairs of them. */
    COOCCURRENCES,
    /** The input is counts, and no text. */
    SAVED
  }

  private static final String CONVERSION = "saved.conversion.";
  private static final String ENTRY_WORDS = "saved.entry-words";
  private static final String METADATA_CELLS = "metadata-cells";
  private static final String HAS_NGRAMS = "saved.ngrams";

  private final CountSettings settings;
  private final Method method;

  /** What tasks need to know of saved counts, beside the settings. */
  private final Map<String, String> ofSaved = new TreeMap<>();

  private int wordsInEachEntry;
  private boolean hasNgrams;

  // Only the client knows these, of saved counts: how they were made, and how the result will be.
  private @Nullable Provenance ofInput;
  private @Nullable Provenance ofResult;
  private List<SavedResult> results = Collections.emptyList();

  private Set<String> wordsToPair = Collections.emptySet();

  /** For a count of text. */
  public Plan(CountSettings settings) {
    this(settings, methodFor(settings));
  }

  private Plan(CountSettings settings, Method method) {
    this.settings = settings;
    this.method = method;
  }

  /**
   * For the pairs of words that share a document.
   *
   * @param words finished words, which are paired unless the rules have a list of their own
   */
  public static Plan ofCooccurrences(CountSettings settings, Set<String> words) {
    Plan plan = new Plan(settings, Method.COOCCURRENCES);
    plan.wordsToPair = words;
    return plan;
  }

  /** This plan, which also counts the windows for MATTR if it reads the single words of a text. */
  public Plan withWindows() {
    return countsWords() ? new Plan(settings, Method.WINDOWS) : this;
  }

  /** This plan for a stored corpus, whose words need not be found by way of their tokens. */
  public Plan overStoredWords() {
    if (countsWords()) {
      return new Plan(
          settings, settings.aggregation().hasTuples() ? Method.WORDS : Method.SUMMED_WORDS);
    }
    return method == Method.LISTED_TOKENS ? new Plan(settings, Method.PHRASES) : this;
  }

  private boolean countsWords() {
    return method == Method.TOKENS
        || method == Method.DISTINCT_TOKENS
        || method == Method.MATCHES
        || method == Method.WORDS;
  }

  /** See {@link dev.wordmill.records.Operator#summed}. */
  public boolean takesSums() {
    return method == Method.SUMMED_WORDS;
  }

  /** What finds the matches, if the operators need no blocks but those that hold one. Else null. */
  public @Nullable PhraseMatcher newSoleMatcher() {
    Search search = settings.search();
    if (search != null && takesSums()) {
      return search.newMatcher();
    }
    return method == Method.PHRASES ? settings.words().compiled().newListMatcher() : null;
  }

  /** Whether n-grams are copied from the text, so that their tokenizer takes no stored words. */
  public boolean copiesTokens() {
    return method == Method.NGRAMS && settings.words().isIdentity();
  }

  /** Whether the operators look at the text even when they are given its words. */
  public boolean readsText() {
    return settings.search() != null || !settings.words().only().isEmpty();
  }

  public boolean hasWindows() {
    return method == Method.WINDOWS;
  }

  Set<String> wordsToPair() {
    return wordsToPair;
  }

  /** How many quarters of the tables' memory are for the {@linkplain SideKeys side table}. */
  int sideQuarters() {
    if (method == Method.COOCCURRENCES) {
      return 3;
    }
    return hasWindows() || settings.search() != null ? 1 : 0;
  }

  /** For saved counts. The settings gain the rules that those were made by. */
  Plan(
      CountSettings asked,
      Provenance ofInput,
      Provenance ofResult,
      Map<String, Conversion> conversions,
      List<SavedResult> results) {
    // A saved list stays a fact about the counts. Only one that is asked for gets rows of zeros.
    this(
        asked
            .withWords(ofResult.withListOf(Provenance.of(asked)).words())
            .withNgram(ofResult.ngram()));
    this.ofInput = ofInput;
    this.ofResult = ofResult;
    this.results = results;
    conversions.forEach((id, conversion) -> ofSaved.put(CONVERSION + id, conversion.name()));
    boolean isLengthAsked =
        asked.ngram() > 1
            || asked.insistsOn(SettingsText.NGRAM)
            || conversions.containsValue(Conversion.CUT);
    boolean mayHavePhrases =
        ofResult.has(Provenance.PATTERN)
            || (ofResult.hasList() && !conversions.containsValue(Conversion.CUT));
    wordsInEachEntry =
        isLengthAsked && !mayHavePhrases && !asked.ignoresRules() ? ofResult.ngram() : 0;
    hasNgrams = ofInput.hasNgrams();
  }

  /**
   * The plan for counting some listed input.
   *
   * @param comparedWith the other side of a comparison, whose words these must agree with
   * @throws BadInputException if saved counts cannot answer what the settings ask
   */
  public static Plan of(
      CountSettings settings, InputListing input, @Nullable InputListing comparedWith)
      throws IOException {
    if (!settings.reading().isSavedCounts()) {
      return new Plan(settings);
    }
    boolean isBesideText = comparedWith != null && !comparedWith.isSavedCounts();
    return new SavedRules(
            isBesideText ? settings.insistingOn(SettingsText.NGRAM) : settings, isBesideText)
        .plan(
            input.savedResults(),
            comparedWith == null ? Collections.emptyList() : comparedWith.savedResults());
  }

  /** As plain strings, for a job's tasks. */
  public Map<String, String> toProperties() {
    Map<String, String> properties = settings.toProperties();
    properties.putAll(ofSaved);
    Metadata metadata = settings.reading().metadata();
    if (metadata != null) {
      properties.put(METADATA_CELLS, metadata.cellsAsText());
    }
    properties.put(ENTRY_WORDS, String.valueOf(wordsInEachEntry));
    properties.put(HAS_NGRAMS, String.valueOf(hasNgrams));
    return properties;
  }

  public static Plan fromProperties(Map<String, String> properties) {
    CountSettings settings = CountSettings.fromProperties(properties);
    Metadata metadata = settings.reading().metadata();
    if (metadata != null) {
      Metadata filled = metadata.withCells(requireNonNull(properties.get(METADATA_CELLS)));
      settings = settings.withReading(settings.reading().withMetadata(filled));
    }
    Plan plan = new Plan(settings);
    properties.forEach(
        (key, value) -> {
          if (key.startsWith(CONVERSION)) {
            plan.ofSaved.put(key, value);
          }
        });
    plan.wordsInEachEntry = Integer.parseInt(properties.get(ENTRY_WORDS));
    plan.hasNgrams = Boolean.parseBoolean(properties.get(HAS_NGRAMS));
    return plan;
  }

  Conversion conversionOf(InputFile file) throws BadInputException {
    String conversion = ofSaved.get(CONVERSION + file.savedPart().rulesId());
    if (conversion == null) {
      throw BadInputException.fatal(
          file + ": its result was replaced during the count; run again", Remedy.NONE);
    }
    return Conversion.valueOf(conversion);
  }

  /** How many words every entry of saved counts must have, or 0 if any number will do. */
  int wordsInEachEntry() {
    return wordsInEachEntry;
  }

  /** See {@link Provenance#hasNgrams}. */
  boolean hasNgrams() {
    return hasNgrams;
  }

  /** What the input is known to lack. Text lacks nothing. */
  public Removals removals() {
    if (ofInput == null) {
      return new Removals(Provenance.HADOOP);
    }
    return new Removals(
        settings.ignoresRules() && !ofInput.filters().isEmpty() ? Provenance.UNKNOWN : ofInput);
  }

  /** Whether the number of documents is known. Of saved counts, only a manifest can tell it. */
  public boolean knowsDocuments() {
    for (SavedResult result : results) {
      Manifest manifest = result.manifest();
      if (manifest == null || manifest.documents() == Manifest.UNKNOWN || !hasTotals(manifest)) {
        return false;
      }
    }
    return true;
  }

  private boolean hasTotals(Manifest manifest) {
    return SavedResults.hasTotals(manifest, settings.reading());
  }

  /** The results that were filtered but have no totals, so that their rates are too high. */
  public List<SavedResult> filteredWithoutTotals() {
    List<SavedResult> found = new ArrayList<>(results);
    found.removeIf(
        result ->
            result.manifest() == null || hasTotals(result.manifest()) || !removals().areAny());
    return found;
  }

  /** Whether the words are those of counts without a manifest, as they are. */
  public boolean hasUnknownCut() {
    return ofInput != null && ofInput.has(Provenance.UNKNOWN_CUT);
  }

  /** The manifest of the result, or null if Hadoop's rule and its two columns need none. */
  public @Nullable Manifest manifest(int parts, long words, long documents) {
    if (settings.search() != null) {
      throw new IllegalArgumentException("the collocates of a phrase cannot be saved");
    }
    // The commonest run is spared the text form of its settings, which takes milliseconds to load.
    if (method == Method.TOKENS
        && settings.minCount() <= 1
        && settings.words().equals(CountSettings.WHITESPACE.words())) {
      return null;
    }
    Provenance made = ofResult != null ? withConditions(ofResult) : Provenance.of(settings);
    SavedColumns columns = settings.aggregation().columns();
    boolean isHadoops =
        columns.isPlain()
            && made.differences(
                    Provenance.HADOOP,
                    key -> Provenance.isWordRule(key) || Provenance.isFilter(key))
                .isEmpty()
            && results.stream().allMatch(result -> result.manifest() == null);
    if (isHadoops) {
      return null;
    }
    return new Manifest(
        columns,
        settings.reading().grouping().patterns(),
        made.settings(),
        parts,
        filteredWithoutTotals().isEmpty() ? words : Manifest.UNKNOWN,
        knowsDocuments() ? documents : Manifest.UNKNOWN);
  }

  /** The conditions that have chosen among saved groups are recorded after those of the text. */
  private Provenance withConditions(Provenance made) {
    String asked = Provenance.of(settings).get(SettingsText.WHERE);
    return made.with(SettingsText.WHERE, (made.get(SettingsText.WHERE) + "\n" + asked).trim());
  }

  /** Adds to a whole count's report what the user has to know of its input. */
  public void addWarnings(ReadReport report) {
    for (SavedResult result : filteredWithoutTotals()) {
      report
          .warnings()
          .add(
              result,
              0,
              result
                  + ": has no totals from before its filters, so rates are relative to the saved counts");
    }
  }

  private static Method methodFor(CountSettings settings) {
    WordRules words = settings.words();
    if (settings.reading().isSavedCounts()) {
      return Method.SAVED;
    } else if (!words.only().isEmpty() && isListedInTokens(settings)) {
      return Method.LISTED_TOKENS;
    } else if (!words.only().isEmpty()) {
      return settings.search() != null ? Method.LISTED_COLLOCATES : Method.PHRASES;
    } else if (settings.ngram() > 1) {
      return Method.NGRAMS;
    } else if (settings.aggregation().hasTuples() || words.needsSafeCuts()) {
      return Method.WORDS;
    } else if (words.tokensAreLines()) {
      return Method.MATCHES;
    }
    return words.isIdentity() ? Method.TOKENS : Method.DISTINCT_TOKENS;
  }

  /** Whether each distinct token shows all that a list has to count. */
  private static boolean isListedInTokens(CountSettings settings) {
    WordRules words = settings.words();
    return !words.phrases().spanTokens()
        && !words.needsSafeCuts()
        && !words.tokensAreLines()
        && !settings.aggregation().hasTuples()
        && settings.search() == null;
  }

  /** What was asked for, together with the rules that saved counts bring along. */
  public CountSettings settings() {
    return settings;
  }

  Method method() {
    return method;
  }

  boolean hasDistinctTokens() {
    return method == Method.DISTINCT_TOKENS || method == Method.LISTED_TOKENS;
  }

  /** The blocks that the count's operators need. */
  public BlockRules blocks() {
    if (hasWindows()) {
      // Only these blocks have all parts of a document numbered in the order of the text.
      return blocksToShow(Overlap.NONE);
    }
    boolean looksAtTokens = method == Method.TOKENS || hasDistinctTokens();
    return blocks(
        overlap(),
        looksAtTokens && settings.search() == null ? BlockRules.Use.TOKENS : BlockRules.Use.WORDS);
  }

  /** The blocks for a question that shows the text. */
  public BlockRules blocksToShow(Overlap overlap) {
    return blocks(overlap, BlockRules.Use.DISPLAY);
  }

  private BlockRules blocks(Overlap asked, BlockRules.Use use) {
    Overlap overlap = settings.words().needsSafeCuts() ? asked.atSafeCuts() : asked;
    WordRules words = settings.words();
    BlockRules rules =
        new BlockRules(
            words.tokens(),
            words::newAnalyzer,
            settings.document() == CountSettings.Document.LINE,
            overlap,
            use);
    if (settings.document() == CountSettings.Document.SENTENCE) {
      return rules.dividedAt(new Sentences(words));
    }
    return settings.document() == CountSettings.Document.PARAGRAPH
        ? rules.dividedAt(new Paragraphs())
        : rules;
  }

  /** The words around a block's own that the operators have to see. */
  public Overlap overlap() {
    Search search = settings.search();
    if (search != null) {
      int window = Math.max(settings.windowLeft(), settings.windowRight());
      int entry = method == Method.LISTED_COLLOCATES ? settings.words().phrases().lookBehind() : 0;
      return new Overlap(0, entry + window + search.mostWords(), "the context of a word");
    } else if (method != Method.SAVED && !settings.words().only().isEmpty()) {
      return new Overlap(0, settings.words().phrases().overlap(), "the context of a word");
    }
    return method == Method.NGRAMS
        ? new Overlap(0, settings.ngram() - 1, "an n-gram")
        : Overlap.NONE;
  }
}
