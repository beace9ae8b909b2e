package dev.wordmill.rank;

import dev.wordmill.Counts;
import dev.wordmill.api.Api;
import dev.wordmill.table.CountSink;
import dev.wordmill.words.text.Utf8;
import java.io.IOException;

/** The shape of a whole vocabulary: of all the words that the filters left. */
@Api
public final class Vocabulary {
  private final RankCurve curve = new RankCurve();
  private final WordLengths lengths = new WordLengths();

  private Vocabulary() {}

  /** Reads the counts once, on all of their threads, in under a megabyte for each. */
  public static Vocabulary of(Counts counts) throws IOException {
    Vocabulary whole = new Vocabulary();
    for (Scan scan : counts.scanInAnyOrder(Scan::new)) {
      whole.curve.addAll(scan.part.curve);
      whole.lengths.addAll(scan.part.lengths);
    }
    return whole;
  }

  /** The occurrences of all words. Without filters, that is all words read. */
  public long occurrences() {
    return lengths.occurrences();
  }

  public long distinct() {
    return curve.words();
  }

  /** The words whose count is 1. */
  public long seenOnce() {
    return curve.seenOnce();
  }

  public RankCurve curve() {
    return curve;
  }

  public WordLengths lengths() {
    return lengths;
  }

  /** One thread's part of the pass. */
  private static final class Scan implements CountSink {
    final Vocabulary part = new Vocabulary();

    @Override
    public void accept(byte[] word, int length, long count) {

      part.curve.add(count);
      part.lengths.add(Utf8.codePointCount(word, 0, length), count);
    }
  }
}
