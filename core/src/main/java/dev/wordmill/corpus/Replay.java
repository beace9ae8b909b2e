package dev.wordmill.corpus;

import dev.wordmill.block.DocumentIds;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Statistic;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.schedule.BlockSource;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Makes blocks of the segments again, for one question. Its splits are short runs of segments, and
 * its progress is told in segments.
 */
final class Replay implements BlockSource {
  private static final int SEGMENTS_PER_RUN = 16;

  private final StoredCorpus.Files files;
  private final Subset subset;
  private final Feed.Factory feeds;
  private long claimed;

  Replay(StoredCorpus.Files files, Subset subset, Feed.Factory feeds) {
    this.files = files;
    this.subset = subset;
    this.feeds = feeds;
  }

  /** The stored documents have the ids that the threads of the reading gave them. */
  @Override
  public DocumentIds idsOf(int thread) {
    return DocumentIds.ofSecondPass(thread);
  }

  @Override
  public Reader newReader(Operator operator, WorkerPool pool, DocumentIds ids) throws IOException {
    return new RunReader(operator, pool, ids);
  }

  @Override
  public void check(ReadReport whole) throws BadInputException {
    if (whole.get(Statistic.DOCUMENTS) > 0) {
      subset.checkPatterns();
    } else if (whole.get(Statistic.LEFT_OUT) > 0) {
      throw BadInputException.fatal("no document passes the filter", Remedy.NONE);
    }
  }

  private final class RunReader implements Reader {
    private final ReadReport report = new ReadReport();
    private final WorkerPool pool;
    private final Feed feed;
    private final SegmentReader segment;

    // The first segment of the claimed run, and the one after its last.
    private long first;
    private long end;

    RunReader(Operator operator, WorkerPool pool, DocumentIds ids) throws IOException {
      this.pool = pool;
      this.feed = feeds.create(operator, pool, ids, report);
      this.segment = files.newReader();
    }

    @Override
    public boolean claim() throws IOException {
      first = claimed;
      end = Math.min(files.segments, first + SEGMENTS_PER_RUN);
      while (feed.needsWholeDocuments()
          && end < files.segments
          && segment.entryOf(end - 1).leavesDocumentOpen) {
        end++;
      }
      claimed = end;
      return first < end;
    }

    @Override
    public void read() throws IOException {
      for (long number = first; number < end; number++) {
        segment.open(number);
        @Nullable String[] groups = subset.groupsOf(segment);
        for (int fieldSet = 0; fieldSet < groups.length; fieldSet++) {
          report.add(
              Statistic.LEFT_OUT, groups[fieldSet] == null ? segment.documents(fieldSet) : 0);
        }
        feed.take(segment, groups);
        pool.advance(1);
      }
      feed.endRun();
    }

    @Override
    public void flush() throws IOException {
      feed.flush();
    }

    @Override
    public ReadReport report() {
      return report;
    }

    @Override
    public void close() throws IOException {
      segment.close();
    }
  }
}
