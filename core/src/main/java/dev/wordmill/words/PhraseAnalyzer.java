package dev.wordmill.words;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.MergedPhrases;
import dev.wordmill.tokenize.SafeCuts;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.Tokens;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.lists.PhraseEdges;
import dev.wordmill.words.lists.Phrases;
import dev.wordmill.words.lists.WordFilter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * An analyzer whose rules have phrases that compete for words: those that are merged, or those of
 * categories. It brings along what the tokenizer and the readers need for them.
 */
final class PhraseAnalyzer implements Analyzer {
  /** Only a few words are looked at to find a cut. */
  private static final int CACHE_BYTES = 256 << 10;

  private final Analyzer words;
  private final CompiledRules rules;
  private final Tokens tokens;
  private final WordFilter filter;

  /** {@code filter} is the one that {@code words} applies. */
  PhraseAnalyzer(Analyzer words, CompiledRules rules, Tokens tokens, WordFilter filter) {
    this.words = words;
    this.rules = rules;
    this.tokens = tokens;
    this.filter = filter;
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
  public void analyzeSaved(byte[] word, int offset, int length, WordSink sink) throws IOException {
    words.analyzeSaved(word, offset, length, sink);
  }

  @Override
  public MergedPhrases.@Nullable Finder newMerger(long memoryBytes) {
    return rules.newMerger(filter, memoryBytes);
  }

  @Override
  public SafeCuts newSafeCuts() {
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
