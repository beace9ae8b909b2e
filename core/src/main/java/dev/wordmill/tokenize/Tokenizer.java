package dev.wordmill.tokenize;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.Chunk;
import dev.wordmill.table.WordBatch;
import dev.wordmill.table.WordMap;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns valid text into batches of {@link Words}. It belongs to one thread. */
public final class Tokenizer {

  /** With this many new words, a batch is passed on. */
  private static final int BATCH = 2048;

  /**
   * Marks a placeholder for a word of unknown class. It is tallied, and then becomes a left-out
   * word.
   */
  private static final int WITHOUT_CLASS = 64;

  private static final byte[] NO_TEXT = {};
  private static final Sink NO_SINK = words -> {};

  private final Tokens tokens;
  private final @Nullable Analyzer analyzer;
  private final TokenScanner scanner;
  private final TokenCache cache;
  private final @Nullable MergedPhrases merged;
  private final int lookBehind;
  private final Words words;
  private final int[] analyses = new int[WordMap.MOST_AT_ONCE];
  private final Renumbering renumbering = new Renumbering();
  private final Recorder recorder = new Recorder();
  private Sink sink = NO_SINK;
  private ClassTally classes = new ClassTally();
  private boolean hasWordsWithoutClass;

  /** Whether the cache has been cleared since {@link #analyses} was filled from it. */
  private boolean areAnalysesStale;

  /**
   * @param analyzer may be null if each token is one word as it stands, and only the places of the
   *     words are wanted. Nothing is then looked up, and every word has the number 1.
   * @param lookBehind how many words of the same value a batch keeps from those before it
   * @param memoryBytes for the cache of tokens and the numbers of words
   */
  public Tokenizer(Tokens tokens, @Nullable Analyzer analyzer, int lookBehind, long memoryBytes) {
    this.tokens = tokens;
    this.analyzer = analyzer;
    this.scanner =
        new TokenScanner(
            tokens == Tokens.LINES, analyzer != null && analyzer.endsWordsAtPunctuation());
    MergedPhrases.Finder merger = analyzer == null ? null : analyzer.newMerger(memoryBytes / 2);
    this.merged = merger == null ? null : new MergedPhrases(merger);
    this.cache = new TokenCache(merger == null ? memoryBytes : memoryBytes / 2);
    this.lookBehind = lookBehind;
    this.words = new Words(2 * lookBehind + BATCH + 2 * WordMap.MOST_AT_ONCE + 4);
  }

  public Tokens tokens() {
    return tokens;
  }

  /** The one batch that this tokenizer fills again and again. */
  public Words words() {
    return words;
  }

  /** Says that the next text does not continue the last. */
  public void restart() {
    words.keepLast(0);
  }

  /**
   * Gives the sink the words of a stretch, and the ends of values that lie in it or at its end. The
   * stretch must start and end where a token {@linkplain Tokens#canCut can}, and if phrases are
   * merged, at {@link SafeCuts}.
   */
  public void tokenize(Chunk text, int from, int to, Sink sink) throws IOException {
    this.sink = sink;
    words.text = text.bytes();
    StoredWords stored =
        text instanceof StoredWords.Holder ? ((StoredWords.Holder) text).storedWords() : null;
    int nextEnd =
        stored != null && analyzer != null
            ? replay(text, stored, from, to, analyzer)
            : cut(text, from, to);
    passEnds(text, nextEnd, to);
    passOn();
    // The text may have grown for one long word, and must be free to go.
    words.text = NO_TEXT;
  }

  /** Adds the words that start in a stretch, and returns the number of the next end. */
  private int replay(Chunk text, StoredWords stored, int from, int to, Analyzer analyzer)
      throws IOException {
    if (merged != null) {
      // The phrases were merged before the words were stored.
      merged.clear();
    }
    int end = text.firstEndAfter(from);
    for (int word = stored.firstFrom(from), all = stored.firstFrom(to); word < all; ) {
      end = passEnds(text, end, stored.start(word));
      int valueEnd = end < text.endCount() ? text.end(end) : Integer.MAX_VALUE;
      int last = Math.min(all, word + 2 * WordMap.MOST_AT_ONCE);
      word = renumbering.addKnown(stored, word, last, valueEnd, words);
      if (word < last && stored.start(word) < valueEnd) {
        clearIfFull();
        recorder.begin(0);
        analyzer.analyzeStored(stored.vocabulary, stored.ids[word], recorder);
        renumbering.put(stored.ids[word], recorder.recorded[0]);
      }
      passOnIfFull();
    }
    return end;
  }

  /** Does the same for text that has to be cut. */
  private int cut(Chunk text, int from, int to) throws IOException {
    if (merged != null) {
      merged.find(text, from, to);
    }
    int end = text.firstEndAfter(from);
    WordBatch found = scanner.batch;
    scanner.reset(text, from, to);
    while (scanner.next() > 0) {
      for (int first = 0; first < found.size(); ) {
        int last = Math.min(found.size(), first + WordMap.MOST_AT_ONCE);
        if (analyzer != null) {
          cache.analyses.getAll(found, first, last, analyses);
        }
        areAnalysesStale = false;
        int token = first;
        while (token < last && !areAnalysesStale) {
          end = passEnds(text, end, found.start(token));
          int valueEnd = end < text.endCount() ? text.end(end) : Integer.MAX_VALUE;
          token =
              analyzer == null
                  ? addAsWritten(found.edges, token, last, valueEnd)
                  : addOneWordTokens(found.edges, first, token, last, valueEnd);
          if (token < last && found.start(token) < valueEnd) {
            addTokenSlowly(found, first, token, requireNonNull(analyzer));
            token++;
          }
          passOnIfFull();
        }
        first = token;
      }
    }
    return end;
  }

  /**
   * The hot loop, for the tokens that are one word each.
   *
   * @return the first token that is in the next value or is not one word, or else {@code last}
   */
  private int addOneWordTokens(int[] edges, int first, int from, int last, int valueEnd) {
    int[] ids = words.ids;
    int[] analyses = this.analyses;
    int shift = words.size - from;
    int all = 0;
    int token = from;
    for (; token < last; token++) {
      int analysis = analyses[token - first];
      if (!TokenCache.isOneWord(analysis) || edges[2 * token] >= valueEnd) {
        break;
      }
      ids[token + shift] = TokenCache.idOf(analysis);
      all |= analysis;
    }
    words.addEdges(edges, from, token - from);
    // The scanner has left out the punctuation of ASCII, so the words mostly fill their tokens.
    if (TokenCache.bytesBefore(all) + TokenCache.bytesAfter(all) > 0) {
      for (int i = from; i < token; i++) {
        words.edges[2 * (i + shift)] += TokenCache.bytesBefore(analyses[i - first]);
        words.edges[2 * (i + shift) + 1] -= TokenCache.bytesAfter(analyses[i - first]);
      }
    }
    return token;
  }

  private int addAsWritten(int[] edges, int from, int last, int valueEnd) {
    int token = from;
    while (token < last && edges[2 * token] < valueEnd) {
      token++;
    }
    Arrays.fill(words.ids, words.size, words.size + token - from, 1);
    words.addEdges(edges, from, token - from);
    return token;
  }

  private void addTokenSlowly(WordBatch found, int first, int token, Analyzer analyzer)
      throws IOException {
    int start = found.start(token);
    int length = found.length(token);
    // A token as long as a sentence of Chinese seldom comes again, and so is not remembered.
    if (length > WordMap.LONGEST || tokens == Tokens.LINES) {
      recorder.isForCache = false;
      analyzer.analyze(words.text, start, length, recorder);
      return;
    }
    int analysis = analyses[token - first];
    if (analysis == TokenCache.UNKNOWN) {
      clearIfFull();
      analysis = cache.analyses.get(found.text(), start, length);
    }
    if (analysis == TokenCache.UNKNOWN) {
      recorder.begin(start);
      analyzer.analyze(words.text, start, length, recorder);
      analysis = cache.put(found.text(), start, length, recorder.recorded, recorder.count);
    }
    if (TokenCache.isOneWord(analysis)) {
      analyses[token - first] = analysis;
      addOneWordTokens(found.edges, first, token, token + 1, Integer.MAX_VALUE);
      return;
    }
    int[] wordLists = cache.wordLists;
    int list = TokenCache.placeOfList(analysis);
    for (int at = list + 1, left = wordLists[list]; left > 0; at += 3, left--) {
      add(wordLists[at], start + wordLists[at + 1], start + wordLists[at + 2]);
    }
  }

  private void add(int id, int start, int end) throws IOException {
    words.set(words.size++, id, start, end);
    passOnIfFull();
  }

  /** Ends the values that end up to {@code place}, and returns the number of the next end. */
  private int passEnds(Chunk text, int next, int place) throws IOException {
    int end = next;
    for (; end < text.endCount() && text.end(end) <= place; end++) {
      passOn();
      sink.endValue(end);
      restart();
    }
    return end;
  }

  private void passOn() throws IOException {
    if (merged != null) {
      merged.applyTo(words);
    }
    if (words.from < words.size) {
      tallyClasses();
      sink.take(words);
      words.from = words.size;
    }
  }

  /** The sink sees a word without a class as it sees any that was left out. */
  private void tallyClasses() {
    classes.addWords(words.size - words.from);
    for (int word = words.from; hasWordsWithoutClass && word < words.size; word++) {
      if (words.spellings.marks(words.ids[word]) == WITHOUT_CLASS) {
        words.ids[word] = Words.LEFT_OUT;
        classes.addWithoutClass(1);
      }
    }
  }

  /** Returns the tally of the words since the last call. */
  public ClassTally takeClasses() {
    ClassTally taken = classes;
    classes = new ClassTally();
    return taken;
  }

  private void passOnIfFull() throws IOException {
    if (words.size >= 2 * lookBehind + BATCH) {
      passOn();
      words.keepLast(lookBehind);
    }
  }

  private void clearIfFull() throws IOException {
    if (cache.isFull(words.spellings)) {
      passOn();
      sink.forgetIds();
      words.keepLast(lookBehind);
      words.renumber();
      cache.clear();
      renumbering.clear();
      areAnalysesStale = true;
    }
  }

  /**
   * Numbers the analyzer's words, and either notes them for the cache or adds them to the batch.
   */
  private final class Recorder implements WordSink {
    boolean isForCache;

    /** A number, and a start and an end within the token, for each word. */
    int[] recorded = new int[3 * 8];

    int count;
    private int tokenStart;
    private int start;
    private int end;

    void begin(int startOfToken) {
      isForCache = true;
      tokenStart = startOfToken;
      count = 0;
    }

    @Override
    public void place(byte[] token, int previousEnd, int wordStart, int wordEnd) {
      start = wordStart;
      end = wordEnd;
    }

    @Override
    public void word(byte[] bytes, int offset, int length) throws IOException {
      markedWord(bytes, offset, length, 0);
    }

    @Override
    public void markedWord(byte[] bytes, int offset, int length, int marks) throws IOException {
      if (!isForCache) {
        clearIfFull();
      }
      record(words.spellings.add(bytes, offset, length, marks));
    }

    @Override
    public void leftOutWithoutClass() throws IOException {
      hasWordsWithoutClass = true;
      markedWord(NO_TEXT, 0, 0, WITHOUT_CLASS);
    }

    @Override
    public void leftOut() throws IOException {
      record(Words.LEFT_OUT);
    }

    private void record(int id) throws IOException {
      if (!isForCache) {
        add(id, start, end);
        return;
      }
      if (3 * count == recorded.length) {
        recorded = Arrays.copyOf(recorded, 2 * recorded.length);
      }
      recorded[3 * count] = id;
      recorded[3 * count + 1] = start - tokenStart;
      recorded[3 * count++ + 2] = end - tokenStart;
    }
  }

  /** Takes the words of a text, in order. */
  @FunctionalInterface
  public interface Sink {
    /** Takes a batch with at least one new word. */
    void take(Words words) throws IOException;

    /**
     * Hears that the value is over. {@code end} counts among the chunk's {@link Chunk#end ends}.
     */
    default void endValue(int end) throws IOException {}

    /** Hears that the words are about to be numbered anew. They can still be spelled. */
    default void forgetIds() throws IOException {}
  }
}
