package dev.wordmill.rank;

import dev.wordmill.Resources;
import dev.wordmill.group.Rows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/**
 * The {@link Dispersion} of each word over parts that are held in memory and together make one
 * group. A word's parts follow each other in the count, so this takes one pass on all threads.
 */
final class DispersionInMemory implements RowSource {
  private final HeldGroups parts;
  private final Group whole;

  DispersionInMemory(HeldGroups parts, Group whole) {
    this.parts = parts;
    this.whole = whole;
  }

  @Override
  public List<Group> heldGroups() {
    return Collections.singletonList(whole);
  }

  @Override
  public void forEach(Sink sink) throws IOException {
    sink.group(whole);
    parts.forEach(new Adder<>(sink));
  }

  @Override
  public <T extends Sink> List<T> scan(Supplier<T> newSink) throws IOException {
    List<T> sinks = new ArrayList<>();
    for (Adder<T> adder : parts.scan(() -> new Adder<>(newSink.get()))) {
      sinks.add(adder.sink);
    }
    return sinks;
  }

  @Override
  public int threads() {
    return parts.threads();
  }

  @Override
  public long words() {
    return parts.words();
  }

  @Override
  public long makeRoom(Resources resources) throws IOException {
    return parts.makeRoom(resources);
  }

  /** Takes a word's row in each part, and passes their sum on with the last. */
  private final class Adder<T extends Sink> implements Sink {
    final T sink;
    private final Dispersion sums = new Dispersion();
    private boolean isInWord;

    Adder(T sink) {
      this.sink = sink;
    }

    @Override
    public void row(Group part, Rows row) throws IOException {
      if (!isInWord) {
        sums.start(row.word(), row.wordLength(), row.countInAll(), whole.words());
      }
      sums.addParts(1, row.count(), part.words());
      sums.addDocuments(row.documents());
      isInWord = sums.range() < row.groupsWithWord();
      if (!isInWord) {
        sink.row(whole, sums);
      }
    }
  }
}
