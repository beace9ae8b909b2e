package dev.wordmill.options;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.Summary;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class MessagesTest {
  private static final Summary SUMMARY = summary();

  private static Summary summary() {
    ReadReport report = new ReadReport();
    report.add(Statistic.FILES, 1);
    report.add(Statistic.SKIPPED_FILES, 2);
    report.add(Statistic.BYTES, 1234567);
    report.add(Statistic.SKIPPED_RECORDS, 3);
    return new Summary(report, 1000);
  }

  @Test
  void theSummaryIsOneLine() {
    Parsed run = Parsed.of("in out");
    run.messages().summary(SUMMARY, 999);
    assertThat(run.err())
        .matches(
            "wordmill: 1 file, 1,234,567 bytes, 1,000 words, 999 distinct, 2 files skipped,"
                + " 3 records skipped, \\d+\\.\\d\\d s\\R");
  }

  @Test
  void quietLeavesOnlyErrors() {
    Parsed run = Parsed.of("--quiet in out");
    run.messages().summary(SUMMARY, 1);
    run.messages().warn("careful");
    assertThat(run.messages().fail(new UncheckedIOException(new IOException("a: broken")))).isOne();
    assertThat(run.err()).isEqualToNormalizingNewlines("wordmill: a: broken\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void onlyDebugShowsAStackTrace(boolean debug) {
    Parsed run = Parsed.of(debug ? "--debug in out" : "in out");
    assertThat(run.messages().fail(new IllegalStateException("bug"))).isOne();
    assertThat(run.messages().fail(new OutOfMemoryError())).isOne();
    assertThat(run.err()).contains("internal error", "raise --memory");
    assertThat(run.err().contains("\tat ")).isEqualTo(debug);
  }

  @Test
  void aClosedPipeIsAQuietSuccess() {
    Parsed run = Parsed.of("in out");
    assertThat(run.messages().fail(new Messages.ClosedPipeException(new IOException()))).isZero();
    assertThat(run.err()).isEmpty();
  }

  @Test
  void aNameCannotSteerTheTerminal() {
    Parsed run = Parsed.of("in out");
    run.messages().fail(new IOException("茶\033[2J\r\u009B\u202E"));
    assertThat(run.err()).startsWith("wordmill: 茶\\u001b[2J\\u000d\\u009b\\u202e");
  }
}
