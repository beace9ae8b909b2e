package dev.wordmill.words;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.MergedPhrases;
import dev.wordmill.tokenize.SafeCuts;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.Tokens;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.lists.PhraseEdges;
import dev.wordmill.words.lists.Phrases;
import dev.wordmill.words.lists.WordFilter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Adds to the analysis of tokens what else the rules mean for a tokenizer and the readers: the
 * phrases that compete for words, which are those that are merged and those of categories, and what
 * becomes of stored words.
 */
final class RulesAnalyzer implements Analyzer {
  /** Only a few words are looked at to find a cut. */
  private static final int CACHE_BYTES = 256 << 10;

  private final Analyzer words;
  private final CompiledRules rules;
  private final Tokens tokens;
  private final boolean filters;

  /** {@code filters} says whether {@code words} applies the filters of the rules. */
  RulesAnalyzer(Analyzer words, CompiledRules rules, Tokens tokens, boolean filters) {
    this.words = words;
    this.rules = rules;
    this.tokens = tokens;
    this.filters = filters;
  }

  @Override
  public void analyze(byte[] token, int offset, int length, WordSink sink) throws IOException {
    words.analyze(token, offset, length, sink);
  }

  @Override
  public boolean endsWordsAtPunctuation() {
    return words.endsWordsAtPunctuation();
  }

  @Override
  public void analyzeStored(WordIds vocabulary, int id, WordSink sink) throws IOException {
    byte[] text = vocabulary.text().array();
    int marks = vocabulary.marks(id);
    if (!filters) {
      words.analyzeStored(vocabulary, id, sink);
    } else if ((marks & WordSink.UNKNOWN_CLASS) != 0) {
      sink.leftOutWithoutClass();
    } else if ((marks & WordSink.UNWANTED_CLASS) == 0
        && rules.filter().keeps(text, vocabulary.start(id), vocabulary.length(id))) {
      sink.word(text, vocabulary.start(id), vocabulary.length(id));
    } else {
      sink.leftOut();
    }
  }

  @Override
  public MergedPhrases.@Nullable Finder newMerger(long memoryBytes) {
    return rules.newMerger(filters ? rules.filter() : WordFilter.NONE, memoryBytes);
  }

  @Override
  public @Nullable SafeCuts newSafeCuts() {
    if (!rules.needsSafeCuts()) {
      return null;
    }
    SafeCuts cuts = (text, floor, at) -> at;
    if (rules.variants().hasPhrases()) {
      cuts = edgesOf(rules.variants().phrases(), rules.newUnmergedAnalyzer(), cuts);
    }
    return rules.hasCategoriesAcrossTokens()
        ? edgesOf(rules.only(), rules.newAnalyzer(false), cuts)
        : cuts;
  }

  private SafeCuts edgesOf(Phrases phrases, Analyzer analyzer, SafeCuts ofWords) {
    return new PhraseEdges(
        phrases,
        new Tokenizer(tokens, analyzer, phrases.lookBehind(), CACHE_BYTES),
        rules.newMatcher(phrases, WordFilter.NONE),
        ofWords);
  }
}
