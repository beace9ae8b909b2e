package dev.wordmill.corpus;

import dev.wordmill.block.DocumentIds;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Statistic;
import dev.wordmill.schedule.BlockSource;
import dev.wordmill.work.Workers;
import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes blocks of the segments again, for one question. Threads claim short runs of segments. If
 * the answers have an order, each thread delivers those of its run when the run's turn has come. A
 * run is short and never waits for input, so no buffer has to hold answers, as the scheduler's
 * does.
 */
final class Replay implements BlockSource {
  private static final int SEGMENTS_PER_RUN = 16;

  private final StoredCorpus.Files files;
  private final Subset subset;
  private final Feed.Factory feeds;
  private final int threads;
  private final LongConsumer progress;

  // This object's lock guards these.
  private final ReadReport report = new ReadReport();
  private long claimed;
  private long delivered;
  private volatile boolean isStopped;

  /** {@code progress} hears of the segments that are done, from any thread. */
  Replay(
      StoredCorpus.Files files,
      Subset subset,
      Feed.Factory feeds,
      int threads,
      LongConsumer progress) {
    this.files = files;
    this.subset = subset;
    this.feeds = feeds;
    this.threads = threads;
    this.progress = progress;
  }

  @Override
  public ReadReport run(Operators operators) throws IOException {
    return replay(operators, false);
  }

  @Override
  public ReadReport runInOrder(Operators operators, Flushable pause) throws IOException {
    return replay(operators, true);
  }

  private ReadReport replay(Operators operators, boolean isInOrder) throws IOException {
    Workers.run(
        threads,
        thread -> {
          // The stored documents have the ids that the threads of the reading gave them.
          DocumentIds ids = DocumentIds.ofSecondPass(thread);
          try (SegmentReader segment = files.newReader()) {
            work(segment, operators.create(ids), ids, isInOrder);
          }
        },
        this::stop);
    synchronized (this) {
      if (!isStopped
          && report.get(Statistic.DOCUMENTS) == 0
          && report.get(Statistic.LEFT_OUT) > 0) {
        throw BadInputException.fatal("no document passes the filter", Remedy.NONE);
      }
      if (!isStopped && report.get(Statistic.DOCUMENTS) > 0) {
        subset.checkPatterns();
      }
      return report;
    }
  }

  private void work(SegmentReader segment, Operator operator, DocumentIds ids, boolean isInOrder)
      throws IOException {
    ReadReport own = new ReadReport();
    Feed feed = feeds.create(operator, ids, own);
    List<Operator.Answer> answers = new ArrayList<>();
    for (long[] run = claim(segment, feed); run[0] < run[1]; run = claim(segment, feed)) {
      for (long number = run[0]; number < run[1] && !isStopped; number++) {
        segment.open(number);
        @Nullable String[] groups = subset.groupsOf(segment);
        for (int fieldSet = 0; fieldSet < groups.length; fieldSet++) {
          own.add(Statistic.LEFT_OUT, groups[fieldSet] == null ? segment.documents(fieldSet) : 0);
        }
        Operator.Answer answer = feed.take(segment, groups);
        if (answer != null) {
          answers.add(answer);
        }
        progress.accept(1);
      }
      feed.endRun();
      if (isInOrder) {
        deliver(answers, run[0], run[1]);
      }
    }
    if (!isStopped) {
      feed.flush();
      operator.flush();
    }
    synchronized (this) {
      report.addAll(own);
    }
  }

  /** The first segment of the next run, and the one after its last. */
  private synchronized long[] claim(SegmentReader segment, Feed feed) throws IOException {
    long first = claimed;
    claimed = isStopped ? first : Math.min(files.segments, first + SEGMENTS_PER_RUN);
    while (feed.needsWholeDocuments()
        && first < claimed
        && claimed < files.segments
        && segment.entryOf(claimed - 1).leavesDocumentOpen) {
      claimed++;
    }
    return new long[] {first, claimed};
  }

  private void deliver(List<Operator.Answer> answers, long first, long end) throws IOException {
    synchronized (this) {
      while (delivered < first && !isStopped) {
        Workers.await(this);
      }
    }
    for (Operator.Answer answer : answers) {
      if (isStopped || !answer.deliver()) {
        stop();
      }
    }
    answers.clear();
    synchronized (this) {
      delivered = end;
      notifyAll();
    }
  }

  private synchronized void stop() {
    isStopped = true;
    notifyAll();
  }
}
