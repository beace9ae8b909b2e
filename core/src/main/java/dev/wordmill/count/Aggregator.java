package dev.wordmill.count;

import static java.util.Objects.requireNonNull;

import dev.wordmill.block.Block;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.TextCheck;
import dev.wordmill.records.Operator;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.table.Drain;
import dev.wordmill.table.TableFiller;
import dev.wordmill.tokenize.ClassTally;
import dev.wordmill.tokenize.TokenScanner;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;
import dev.wordmill.work.Budget;
import dev.wordmill.work.MemoryReservation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One thread's, or one mapper's, whole share of a count: it builds the operators that the plan asks
 * for, and connects them to the {@link Tables}. Whenever the table of words is full it goes to a
 * drain, so a word's count is the sum of all that the drains get and what is left in the table.
 */
public final class Aggregator implements Operator {
  private final Tables tables;
  private final boolean needsDocuments;
  private final MemoryReservation.Supply memory;
  private final TableFiller table;
  private final WordTotal total = new WordTotal();
  private final Combiner combiner;
  private final List<Operator> operators = new ArrayList<>();
  private @Nullable DistinctTokens distinctTokens;
  private final @Nullable SideKeys side;
  private long reserved;

  /** For a plan without a side table. */
  public Aggregator(Plan plan, Tables tables, Drain drain, DocumentIds ids) {
    this(plan, tables, drain, null, ids);
  }

  Aggregator(Plan plan, Tables tables, Drain drain, @Nullable Drain sideDrain, DocumentIds ids) {
    CountSettings settings = plan.settings();
    Budget budget = tables.budget;
    this.tables = tables;
    this.needsDocuments = settings.aggregation().needsDocuments();
    this.memory = tables.pool.newSupply();
    this.table = new TableFiller(tables.words, drain, budget.queueBytes());
    this.combiner =
        new Combiner(
            settings.aggregation(), table, tables.postings, total, ids, budget.regroupedBytes());
    this.side =
        tables.side == null
            ? null
            : new SideKeys(
                new TableFiller(tables.side, requireNonNull(sideDrain), budget.queueBytes()));
    operators.add(counterFor(plan, ids));
    Search search = settings.search();
    if (search != null && plan.method() != Plan.Method.LISTED_COLLOCATES) {
      operators.add(
          new CollocateCounter(search, settings, budget.tokenCacheBytes(), requireNonNull(side)));
    }
  }

  private Operator counterFor(Plan plan, DocumentIds ids) {
    CountSettings settings = plan.settings();
    WordRules words = settings.words();
    Budget budget = tables.budget;
    switch (plan.method()) {
      case TOKENS:
        return new TokenCounter(
            new TokenScanner(false, false),
            table,
            budget.frequentWordBytes(),
            new TextCheck(settings.reading()),
            total);
      case DISTINCT_TOKENS:
      case LISTED_TOKENS:
        distinctTokens =
            new DistinctTokens(settings, requireNonNull(tables.tokens), budget, table, total);
        return distinctTokens;
      case MATCHES:
        return new MatchCounter(words.newAnalyzer(), table, total);
      case WORDS:
        return new WordCounter(words, budget, combiner);
      case SUMMED_WORDS:
        return new SummedWords(
            words.newAnalyzer(), new WordCounter(words, budget, combiner), table, total);
      case NGRAMS:
        return new NGramCounter(settings, budget, combiner, table);
      case PHRASES:
        return new PhraseCounter(words, budget, combiner);
      case LISTED_COLLOCATES:
        return new ListedCollocateCounter(
            requireNonNull(settings.search()), settings, budget, combiner, requireNonNull(side));
      case WINDOWS:
        return new WindowCounter(words, budget, combiner, requireNonNull(side), ids);
      case COOCCURRENCES:
        return new CooccurrenceCounter(
            words, plan.wordsToPair(), budget, combiner, requireNonNull(side), ids);
      case SAVED:
        return new SavedCounter(plan, table, total);
    }
    throw new AssertionError(plan.method());
  }

  @Override
  public @Nullable Answer process(Block block) throws IOException {
    for (Operator operator : operators) {
      operator.process(block);
    }
    return null;
  }

  @Override
  public void saved(SavedEntry entry) throws IOException {
    operators.get(0).saved(entry);
  }

  @Override
  public void summed(WordIds words, IntToLongFunction counts) throws IOException {
    operators.get(0).summed(words, counts);
  }

  @Override
  public void passedOver(String group, long words) throws IOException {
    combiner.addRead(group, words);
  }

  @Override
  public boolean needsDocuments() {
    return needsDocuments;
  }

  @Override
  public void savedTotals(InputFile file, String group, long words, long documents)
      throws IOException {
    operators.get(0).savedTotals(file, group, words, documents);
  }

  @Override
  public void documents(String group, long number) throws IOException {
    combiner.addDocuments(group, number);
  }

  @Override
  public void reserve(long bytes) throws IOException {
    boolean grows = bytes > reserved;
    reserved = bytes;
    memory.reserve(bytes);
    boolean hasDrainedTokens = grows && distinctTokens != null && distinctTokens.makeRoom();
    boolean hasDrainedSide = grows && side != null && side.table.makeRoom();
    boolean hasMovedPostings = grows && tables.postings != null && tables.postings.makeRoom(table);
    if ((grows && table.makeRoom()) || hasDrainedTokens || hasDrainedSide || hasMovedPostings) {
      tables.afterRelease.run();
    }
  }

  @Override
  public void flush() throws IOException {
    for (Operator operator : operators) {
      operator.flush();
    }
    combiner.flush();
  }

  /** Brings the last words into the table, once all aggregators of the count have been flushed. */
  public void finish() throws IOException {
    if (distinctTokens != null) {
      distinctTokens.analyzeRest();
    }
    table.flush();
    if (side != null) {
      side.table.flush();
    }
  }

  /** Words or n-grams, before any filter. Complete once {@link #finish} has returned. */
  public long words() {
    return total.get();
  }

  /** Complete once {@link #finish} has returned. */
  public ClassTally classes() {
    return total.classes;
  }
}
