package dev.wordmill.count;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.TextCheck;
import dev.wordmill.records.DocumentSink;
import dev.wordmill.table.WordBatch;
import dev.wordmill.words.Analyzer;
import dev.wordmill.words.WordRules;
import java.io.IOException;

/**
 * Analyses each token where it stands, for counts in which its neighbours or its document matter.
 */
final class OrderedCounter implements TextStage {
  private final TokenScanner scanner;
  private final Analyzer analyzer;
  private final TextCheck check;
  private final WordSequence words;
  private final Tally tally;
  private final boolean tokensAreWords;
  private boolean isPastEnd;

  OrderedCounter(WordRules rules, TextCheck check, WordSequence words, Tally tally) {
    this.scanner = new TokenScanner(rules.tokensAreLines());
    this.analyzer = rules.newAnalyzer();
    this.tokensAreWords = rules.isIdentity() && !rules.tokensAreLines();
    this.check = check;
    this.words = words;
    this.tally = tally;
  }

  @Override
  public void count(Chunk chunk) throws IOException {
    count(chunk, 0);
  }

  /** From a multiple of eight bytes on, without a token that may have begun before. */
  void count(Chunk chunk, int from) throws IOException {
    if (!isPastEnd) {
      tally.enter(chunk.groupAfter(0), chunk.spanningId());
    }
    int ends = 0;
    WordBatch batch = scanner.batch;
    scanner.reset(chunk, from);
    for (int tokens = scanner.next(); tokens > 0; tokens = scanner.next()) {
      int token = from > 0 && batch.start(0) == from ? 1 : 0;
      while (token < tokens) {
        ends = passEnds(chunk, ends, batch.start(token));
        if (isPastEnd && !words.wantsWords()) {
          return;
        }
        if (tokensAreWords && scanner.isPlainAscii()) {
          int to = ends < chunk.endCount() ? batch.firstFrom(chunk.end(ends), token) : tokens;
          words.words(batch, token, to);
          token = to;
        } else {
          analyze(chunk, batch.start(token), batch.length(token));
          token++;
        }
      }
    }
    passEnds(chunk, ends, chunk.length());
  }

  private void analyze(Chunk chunk, int start, int length) throws IOException {
    byte[] repaired = scanner.isPlainAscii() ? null : check.repair(chunk, start, length);
    if (repaired == null) {
      analyzer.analyze(chunk.bytes(), start, length, words);
    } else {
      analyzer.analyze(repaired, 0, repaired.length, words);
    }
  }

  /**
   * Takes how many of the chunk's ends have been passed, and returns how many are at {@code to}.
   */
  private int passEnds(Chunk chunk, int passed, int to) throws IOException {
    int ends = passed;
    for (; ends < chunk.endCount() && chunk.end(ends) <= to; ends++) {
      words.endValue();
      if (chunk.endsDocument(ends)) {
        tally.endDocument();
        if (chunk.end(ends) < chunk.length()) {
          tally.enter(chunk.groupAfter(ends + 1), 0);
        }
      }
    }
    return ends;
  }

  /** Takes only as many words as are wanted to finish what has begun. */
  void readOn(Chunk chunk) throws IOException {
    isPastEnd = true;
    count(chunk);
    isPastEnd = false;
  }

  @Override
  public void end(DocumentSink.Following following) throws IOException {
    words.passEnd();
    while (words.readsOn() && words.wantsWords()) {
      Chunk chunk = following.next();
      if (chunk == null) {
        break;
      }
      readOn(chunk);
    }
    words.startSplit();
    tally.endDocument();
  }
}
