package dev.wordmill.count;

import dev.wordmill.context.Company;
import dev.wordmill.input.Chunk;
import dev.wordmill.records.DocumentSink;
import dev.wordmill.words.Search;
import dev.wordmill.work.Budget;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;

/** Counts the company of a phrase, and leaves the words themselves to another stage. */
final class CompanyCounter implements TextStage {
  private static final int ALWAYS_FITS = 64 << 10;

  private final TextStage words;
  private final Company company;

  private CompanyCounter(TextStage words, Company company) {
    this.words = words;
    this.company = company;
  }

  /** Just {@code words}, unless the settings ask for a phrase's company. */
  static TextStage around(TextStage words, CountSettings settings, Budget budget, Tally tally) {
    Search search = settings.search();
    if (search == null) {
      return words;
    }
    ReadLimits limits =
        new ReadLimits(budget.chunkBytes(), Math.max(budget.longestWord(), ALWAYS_FITS), 0);
    return new CompanyCounter(
        words,
        new Company(
            search,
            settings.window(),
            settings.reading(),
            limits,
            (key, length, count) -> tally.add(key, 0, length, count)));
  }

  @Override
  public void count(Chunk chunk) throws IOException {
    words.count(chunk);
    company.text(chunk);
  }

  @Override
  public void end(DocumentSink.Following following) throws IOException {
    words.end(DocumentSink.Following.NONE);
    company.end(following);
  }

  @Override
  public boolean makeRoom() throws IOException {
    return words.makeRoom();
  }

  @Override
  public void flush() throws IOException {
    company.end(DocumentSink.Following.NONE);
    words.flush();
  }

  @Override
  public void finish() throws IOException {
    words.finish();
  }
}
