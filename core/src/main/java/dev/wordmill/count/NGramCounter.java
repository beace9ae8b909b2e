package dev.wordmill.count;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.table.TableFiller;
import dev.wordmill.table.WordBatch;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import dev.wordmill.work.Budget;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Counts each n words in a row. A batch's words are written once, with a space after each, so that
 * every n-gram is a stretch of that text.
 */
final class NGramCounter extends WordOperator {
  private static final int ALWAYS_FITS = 64 << 10;
  private static final int LONGEST_EIGHT_WORDS = 512;
  private static final int SUMS_AT_ONCE = 512;

  private final int size;
  private final ReadLimits limits;
  private final TableFiller table;
  private final WordBatch ngrams = new WordBatch(WordBatch.CAPACITY);
  private final SpacedText spaced = new SpacedText();
  private final boolean areWordsAsWritten;

  /** Numbers the n-grams for the combiner. Without groups or documents they need not go there. */
  private final @Nullable WordIds numbered;

  private final long numberedBytes;

  /** Sums pairs as numbers, where their words are numbered and nothing else is asked. */
  private final @Nullable PairCounts pairs;

  // Those sums on their way to be spelled.
  private final int[] summedWords = new int[2 * SUMS_AT_ONCE];
  private final long[] sums = new long[SUMS_AT_ONCE];
  private int summed;

  /** How many more words of the overlap can end an n-gram that starts in the block's own text. */
  private int overlapLeft;

  NGramCounter(CountSettings settings, Budget budget, Combiner combiner, TableFiller table) {
    super(
        new Tokenizer(
            settings.words().tokens(),
            settings.words().isIdentity() ? null : settings.words().newAnalyzer(),
            settings.ngram() - 1,
            budget.tokenCacheBytes()),
        combiner);
    this.areWordsAsWritten = settings.words().isIdentity();
    this.size = settings.ngram();
    this.limits = new ReadLimits(0, Math.max(budget.longestWord(), ALWAYS_FITS), 0);
    this.table = table;
    this.numberedBytes = budget.tokenCacheBytes() / 2;
    this.numbered = settings.aggregation().hasTuples() ? new WordIds() : null;
    boolean sumsPairs = size == 2 && numbered == null && !areWordsAsWritten;
    this.pairs = sumsPairs ? new PairCounts(budget.regroupedBytes(), this::takeSum) : null;
    if (numbered != null) {
      combiner.spellWith(numbered);
    }
  }

  @Override
  public void flush() throws IOException {
    if (pairs != null) {
      pairs.flush();
      spellSums();
    }
  }

  @Override
  public void forgetIds() throws IOException {
    flush();
    spaced.forgetIds();
  }

  @Override
  void beginValue() {
    overlapLeft = size - 1;
  }

  @Override
  public void take(Words words) throws IOException {
    int from = Math.max(0, words.from() - (size - 1));
    int to = words.size();
    if (isInOverlap()) {
      to = Math.min(to, words.from() + overlapLeft);
      overlapLeft -= to - words.from();
    }
    if (to - from < size) {
      return;
    }
    // An n-gram with a left-out word is dropped, but it was read, so the total has it.
    combiner.addRead(to - from - (size - 1L));
    if (pairs != null && suitsPairs(words, from, to)) {
      pairs.addNeighbours(words.ids, from, to);
      return;
    }
    if (areWordsAsWritten) {
      spaced.copy(words, from, to);
    } else {
      spaced.spell(words.spellings, words.ids, from, to);
    }
    list(words.ids, from, to);
    if (spaced.starts[to - from] > limits.longestToken()) {
      checkLengths();
    }
    if (numbered == null) {
      table.addAll(ngrams);
    } else {
      combine(numbered);
    }
    if (spaced.shrink()) {
      ngrams.clear();
    }
  }

  /** A long word would take much memory if it were spelled for many pairs at once. */
  private static boolean suitsPairs(Words words, int from, int to) {
    int longest = 0;
    // Measuring eight words at once is quicker, and if they are short together, each is short.
    for (int word = from; word < to; word += 8) {
      longest = Math.max(longest, words.end(Math.min(word + 8, to) - 1) - words.start(word));
    }
    return longest <= LONGEST_EIGHT_WORDS && PairCounts.canHold(words.spellings.size());
  }

  private void takeSum(long sum) throws IOException {
    summedWords[2 * summed] = PairCounts.first(sum);
    summedWords[2 * summed + 1] = PairCounts.second(sum);
    sums[summed++] = PairCounts.count(sum);
    if (summed == sums.length) {
      spellSums();
    }
  }

  private void spellSums() throws IOException {
    spaced.spell(tokenizer.words().spellings, summedWords, 0, 2 * summed);
    for (int pair = 0; pair < summed; pair++) {
      ngrams.edges[2 * pair] = spaced.starts[2 * pair];
      ngrams.edges[2 * pair + 1] = spaced.starts[2 * pair + 2] - 1;
    }
    ngrams.set(spaced.text, summed);
    checkLengths();
    table.addAll(ngrams, sums);
    summed = 0;
  }

  /** Lists the stretches of n words of which none was left out. */
  private void list(int[] ids, int from, int to) {
    int[] edges = ngrams.edges;
    int[] starts = spaced.starts;
    int count = 0;
    int inRow = 0;
    for (int last = 0; last < to - from; last++) {
      inRow = (inRow + 1) & (-ids[from + last] >> 31);
      edges[2 * count] = starts[Math.max(0, last + 1 - size)];
      edges[2 * count + 1] = starts[last + 1] - 1;
      count += (size - 1 - inRow) >>> 31;
    }
    ngrams.set(spaced.text, count);
  }

  private void checkLengths() throws BadInputException {
    for (int ngram = 0; ngram < ngrams.size(); ngram++) {
      if (ngrams.length(ngram) > limits.longestToken()) {
        throw limits.tooLong("an n-gram");
      }
    }
  }

  private void combine(WordIds numbers) throws IOException {
    // The starts are in the list of n-grams by now, so their array is free.
    int[] ids = spaced.starts;
    for (int ngram = 0; ngram < ngrams.size(); ) {
      int count = 0;
      do {
        ids[count++] = numbers.add(spaced.text.array(), ngrams.start(ngram), ngrams.length(ngram));
      } while (++ngram < ngrams.size() && numbers.heapBytes() < numberedBytes);
      combiner.add(ids, 0, count);
      if (numbers.heapBytes() >= numberedBytes) {
        combiner.flush();
        numbers.clear();
      }
    }
  }
}
