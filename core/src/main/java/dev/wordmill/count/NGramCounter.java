package dev.wordmill.count;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.words.Analyzer;
import java.io.IOException;

/** Analyses tokens in their order, for an {@link NGramWindow}. */
final class NGramCounter implements ChunkCounter {
  private final TokenScanner scanner = new TokenScanner();
  private final NGramWindow window;
  private final Analyzer analyzer;
  private final TextCheck check;
  private final boolean linesAreDocuments;

  NGramCounter(NGramWindow window, Analyzer analyzer, TextCheck check, boolean linesAreDocuments) {
    this.window = window;
    this.analyzer = analyzer;
    this.check = check;
    this.linesAreDocuments = linesAreDocuments;
  }

  @Override
  public void count(Chunk chunk, ChunkReader origin) throws IOException {
    int previousEnd = 0;
    scanner.reset(chunk);
    for (int tokens = scanner.next(); tokens > 0; tokens = scanner.next()) {
      for (int token = 0; token < tokens; token++) {
        int start = scanner.batch.edges[2 * token];
        passGap(chunk.bytes(), previousEnd, start);
        if (!window.wantsWords()) {
          return;
        }
        previousEnd = scanner.batch.edges[2 * token + 1];
        analyze(chunk, start, previousEnd - start, origin);
      }
    }
    passGap(chunk.bytes(), previousEnd, chunk.length());
  }

  private void analyze(Chunk chunk, int start, int length, ChunkReader origin) throws IOException {
    byte[] repaired = scanner.isPlainAscii() ? null : check.repair(chunk, start, length, origin);
    if (repaired == null) {
      analyzer.analyze(chunk.bytes(), start, length, window);
    } else {
      analyzer.analyze(repaired, 0, repaired.length, window);
    }
  }

  private void passGap(byte[] bytes, int from, int to) {
    for (int i = from; linesAreDocuments && i < to; i++) {
      if (bytes[i] == '\n' || bytes[i] == '\r') {
        window.endDocument();
        return;
      }
    }
  }

  @Override
  public void endDocument() {
    window.endDocument();
  }
}
