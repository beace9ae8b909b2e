package dev.wordmill.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.count.Removals;
import dev.wordmill.group.Rows;
import dev.wordmill.work.UnsignedBytes;
import java.io.IOException;
import java.util.Collections;
import java.util.List;

/** A target's words as the rows of one group, with a reference as all the others. */
final class KeywordJoin implements RowSource {
  private final Counts target;
  private final Counts reference;
  private final Group group;
  private long targetWords;
  private long referenceOnlyWords;

  KeywordJoin(Counts target, Counts reference) {
    this.target = target;
    this.reference = reference;
    this.group = Group.whole(target.summary());
  }

  @Override
  public List<Group> heldGroups() {
    return Collections.singletonList(group);
  }

  @Override
  public void forEach(Sink sink) throws IOException {
    sink.group(group);
    referenceOnlyWords = 0;
    try (Rows own = target.result().wordRows();
        Rows other = reference.result().wordRowsWithRare()) {
      Rows rows = new Joined(own, other);
      while (rows.next()) {
        sink.row(group, rows);
      }
      targetWords = rows.words();
    }
  }

  @Override
  public long words() {
    return targetWords;
  }

  long referenceOnlyWords() {
    return referenceOnlyWords;
  }

  @Override
  public long makeRoom(Resources resources) throws IOException {
    return RowSource.makeRoom(resources, target.sorted(), reference.sorted());
  }

  /** One pass over the two sorted counts in step. */
  private final class Joined extends Rows {
    private final Removals removals = reference.plan().removals().beside(target.settings().words());
    private final Rows own;
    private final Rows other;
    private boolean hasOther;

    Joined(Rows own, Rows other) throws IOException {
      this.own = own;
      this.other = other;
      this.hasOther = other.next();
    }

    @Override
    public boolean next() throws IOException {
      boolean hasOwn = own.next();
      int order = 1;
      while (hasOther && (order = hasOwn ? compareWords() : -1) < 0) {
        referenceOnlyWords++;
        hasOther = other.next();
      }
      if (hasOwn) {
        word = own.word();
        wordLength = own.wordLength();
        count = own.count();
        if (order != 0 && removals.areAny()) {
          removals.checkIsAbsent(new String(word, 0, wordLength, UTF_8));
        }
        // If this wraps around, taking the count off again still gives the reference's.
        countInAll = count + (order == 0 ? other.count() : 0);
        documents = own.documents();
        documentsInAll = documents + (order == 0 ? other.documents() : 0);
        hasOther = order == 0 ? other.next() : hasOther;
        words++;
      }
      return hasOwn;
    }

    private int compareWords() {
      return UnsignedBytes.compare(other.word(), other.wordLength(), own.word(), own.wordLength());
    }

    @Override
    public void close() {}
  }
}
