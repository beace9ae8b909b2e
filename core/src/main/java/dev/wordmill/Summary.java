package dev.wordmill;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Statistic;
import java.io.IOException;

/** What a count has read. */
@Api
public final class Summary {
  private final ReadReport report;
  private final long words;
  private final int ngram;

  @Internal
  public Summary(ReadReport report, long words) {
    this(report, words, 1);
  }

  @Internal
  public Summary(ReadReport report, long words, int ngram) {
    this.ngram = ngram;
    this.report = report;
    this.words = words;
  }

  /** The two counts together. Their reports are left as they are. */
  public Summary plus(Summary other) throws IOException {
    ReadReport both = new ReadReport();
    both.addAll(report);
    both.addAll(other.report);
    return new Summary(both, BadInputException.checkedSum(words, other.words), ngram);
  }

  /** Files, pipes and members of archives read. One that was named twice counts twice. */
  public long files() {
    return report.get(Statistic.FILES);
  }

  /** Files and folders passed over by name: hidden or excluded ones, media and system files. */
  public long skippedFiles() {
    return report.get(Statistic.SKIPPED_FILES);
  }

  /** Bytes as stored, so before decompression. */
  public long bytes() {
    return report.get(Statistic.BYTES);
  }

  /** Files, records, or lines if those are the documents. */
  public long documents() {
    return report.get(Statistic.DOCUMENTS);
  }

  /** All words, or n-grams, before any filter. */
  public long words() {
    return words;
  }

  /** How many words in a row each of the {@link #words} is. */
  @Internal
  public int ngram() {
    return ngram;
  }

  /** Blank lines and rows, and records whose chosen fields are absent, null or empty cells. */
  public long skippedRecords() {
    return report.get(Statistic.SKIPPED_RECORDS);
  }

  /** Records and files that were skipped as bad, and files that were read only in part. */
  public long bad() {
    return report.bad().count();
  }

  /** All the rest that there is to tell: where the bad input is, warnings, the fields seen. */
  @Internal
  public ReadReport report() {
    return report;
  }
}
