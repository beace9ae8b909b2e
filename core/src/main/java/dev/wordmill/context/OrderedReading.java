package dev.wordmill.context;

import dev.wordmill.input.FileType;
import dev.wordmill.input.FormatChoice;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.listing.InputListing;
import dev.wordmill.listing.SplitQueue;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Reading;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.work.ReadLimits;
import dev.wordmill.work.Workers;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/** Reads on all threads, and gives the answers to a {@link Question} in the order of the input. */
public final class OrderedReading {
  /** How far each thread may read ahead. */
  private static final int CHUNKS_PER_THREAD = 32;

  private final InputListing input;
  private final ReadSettings settings;
  private final ReadLimits limits;
  private final Question question;
  private final LongConsumer progress;
  private final AtomicLong bad;
  private final ReadReport report = new ReadReport();

  /** {@code progress} hears of stored bytes as they are read, from any thread. */
  public OrderedReading(
      InputListing input,
      ReadSettings settings,
      ReadLimits limits,
      Question question,
      LongConsumer progress) {
    if (settings.isSavedCounts()) {
      throw new IllegalArgumentException("saved counts have lost the order of the words");
    }
    this.input = input;
    this.settings = settings;
    this.limits = limits;
    this.question = question;
    this.progress = progress;
    report.addAll(input.report());
    bad = new AtomicLong(report.bad().count());
  }

  /** Reads, once. If the question has had enough, the report lacks the split in which that was. */
  public ReadReport run(int threads, long splitBytes) throws IOException {
    try (InputListing.Files files = input.open()) {
      // Only a reader from the start of plain text knows a line's number and the words before it.
      SplitQueue splits =
          new SplitQueue(
              files,
              settings,
              splitBytes,
              file -> FormatChoice.typeOf(file, settings) != FileType.TEXT);
      Backlog backlog =
          new Backlog(splits, threads, (long) threads * CHUNKS_PER_THREAD * limits.chunkBytes());
      Workers.run(
          1 + threads,
          thread -> {
            if (thread == 0) {
              giveAnswers(backlog);
            } else {
              work(backlog, limits.windowBytes() / 2 / threads);
            }
          },
          backlog::stop);
      report.checkWhole(settings);
    } catch (Enough stoppedEarly) {
      // The rest of the input is not wanted, even if it is bad.
    }
    return report;
  }

  private void giveAnswers(Backlog backlog) throws IOException {
    while (true) {
      Question.Answer answer = backlog.take(report, false);
      if (answer == null) {
        question.pause();
        answer = backlog.take(report, true);
      }
      if (answer == null) {
        return;
      }
      if (!answer.give()) {
        question.pause();
        throw new Enough();
      }
    }
  }

  /**
   * Only the reader of the first split, for which all others wait, may hold more than its share.
   */
  private void work(Backlog backlog, long shareBytes) throws IOException {
    Question.Answerer answerer = question.newAnswerer();
    Tokens tokens = question.newTokens();
    for (Backlog.Part part = backlog.claim(answerer);
        part != null;
        part = backlog.claim(answerer)) {
      Backlog.Part own = part;
      Passages passages =
          new Passages(
              tokens,
              question.wordsBefore,
              question.wordsAfter,
              settings,
              limits,
              passage -> backlog.add(own, passage, answerer));
      Reading reading =
          new Reading(
              settings,
              input.selection(),
              limits,
              new NumberedText(
                  passages,
                  settings,
                  bytes -> {
                    if (bytes > shareBytes) {
                      backlog.awaitTurn(own);
                    }
                  }),
              new Alone(backlog));
      try {
        reading.read(part.split);
        backlog.end(part, reading.report(), null);
      } catch (IOException e) {
        backlog.end(part, reading.report(), e);
      }
    }
  }

  /** A reader that shares no chunks, since they must stay in order. */
  private final class Alone implements WorkerPool {
    private final Backlog backlog;

    Alone(Backlog backlog) {
      this.backlog = backlog;
    }

    @Override
    public void advance(long bytes) throws IOException {
      if (bytes > 0) {
        progress.accept(bytes);
      }
      backlog.checkRunning();
    }

    @Override
    public long addBad() {
      return bad.incrementAndGet();
    }
  }

  private static final class Enough extends IOException {
    private static final long serialVersionUID = 1L;
  }
}
