package dev.wordmill.rank;

import dev.wordmill.Resources;
import dev.wordmill.group.Rows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Selects a few words of each group in one pass on all threads, within an eighth of the memory. */
final class SelectionInMemory implements Selection {
  private static final int LARGEST_LIMIT = 100_000;
  private static final int LIST_BYTES = 128;

  private final List<Group> groups;
  private final List<List<Candidate>> words = new ArrayList<>();
  private long size;

  private SelectionInMemory(List<Group> groups, List<Scan> scans, long limit) {
    this.groups = groups;
    for (Group group : groups) {
      BestWords best = new BestWords(limit);
      for (Scan scan : scans) {
        BestWords ofThread = scan.lists[group.index];
        scan.lists[group.index] = null;
        if (ofThread != null) {
          ofThread.best().forEach(best::keep);
        }
      }
      words.add(best.best());
      size += words.get(group.index).size();
    }
  }

  /** Null if the words do not fit. */
  static @Nullable Selection of(
      RowSource rows, Supplier<Scorer> scorers, long limit, Resources resources)
      throws IOException {
    List<Group> groups = rows.heldGroups();
    if (groups == null || limit > LARGEST_LIMIT) {
      return null;
    }
    long share = resources.memoryBytes() / 8 / rows.threads();
    List<Scan> scans = rows.scan(() -> new Scan(scorers.get(), groups.size(), limit, share));
    for (Scan scan : scans) {
      if (scan.bytesLeft < 0) {
        return null;
      }
    }
    return new SelectionInMemory(groups, scans, limit);
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public void forEach(Sink sink) throws IOException {
    for (Group group : groups) {
      for (Candidate word : words.get(group.index)) {
        sink.word(group, word);
      }
      sink.endGroup(group);
    }
  }

  /** One thread's part of the pass. It gives up once it has no bytes left. */
  private static final class Scan implements RowSource.Sink {
    final @Nullable BestWords[] lists;

    /** Those of the lists, side by side, so that most rows touch no list. */
    private final long[] cutOffScores;

    private final Scorer scorer;
    private final long limit;
    long bytesLeft;

    Scan(Scorer scorer, int groups, long limit, long bytes) {
      this.scorer = scorer;
      this.lists = new BestWords[groups];
      this.cutOffScores = new long[groups];
      Arrays.fill(cutOffScores, Scorer.LEFT_OUT);
      this.limit = limit;
      this.bytesLeft = bytes;
    }

    @Override
    public void row(Group group, Rows row) {
      if (bytesLeft < 0) {
        return;
      }
      long score = scorer.score(group, row);
      if (score < cutOffScores[group.index]) {
        return;
      }
      BestWords best = lists[group.index];
      if (best == null) {
        best = new BestWords(limit);
        lists[group.index] = best;
        bytesLeft -= LIST_BYTES;
      }
      if (!best.admits(score, row)) {
        return;
      }
      if (row.wordLength() > bytesLeft) {
        // Even the copy of this word would pass the thread's share.
        bytesLeft = -1;
        return;
      }
      byte[] word = Arrays.copyOf(row.word(), row.wordLength());
      bytesLeft -= best.keep(new Candidate(word, score, row.count(), scorer.carried(row)));
      cutOffScores[group.index] = best.cutOffScore();
    }
  }
}
