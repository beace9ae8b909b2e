package dev.wordmill.corpus;

import static java.util.Objects.requireNonNull;

import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Statistic;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.tokenize.StoredWords;
import dev.wordmill.tokenize.WordIds;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Passes each segment on as the block that it was. A value that is left out, or of no use to the
 * question, keeps its place and loses its words, so the lines and places of the others stay as they
 * are.
 */
final class StoredBlocks implements Feed {
  private final Operator operator;
  private final WorkerPool pool;
  private final ReadReport report;
  private final Needs needs;
  private final WordIds vocabulary;
  private final StoredWords words;

  /** Null unless the question takes sums, and they are not yet known. */
  private final SubsetSums.@Nullable Part newSums;

  /** The values of the open segment whose words the operator gets. */
  private final BitSet given = new BitSet();

  StoredBlocks(
      Operator operator, WorkerPool pool, ReadReport report, Needs needs, WordIds vocabulary) {
    this.operator = operator;
    this.pool = pool;
    this.report = report;
    this.needs = needs;
    this.vocabulary = vocabulary;
    this.words = new StoredWords(vocabulary);
    this.newSums = needs.sums == null || needs.sums.isComplete() ? null : needs.sums.new Part();
  }

  @Override
  public void take(SegmentReader segment, @Nullable String[] groups) throws IOException {
    for (int fieldSet = 0; fieldSet < groups.length; fieldSet++) {
      String group = groups[fieldSet];
      if (group != null && segment.documents(fieldSet) > 0) {
        report.add(Statistic.DOCUMENTS, segment.documents(fieldSet));
        operator.documents(group, segment.documents(fieldSet));
      }
    }
    nameGroups(segment, groups);
    SubsetSums knownSums = newSums == null ? needs.sums : null;
    // Just one thread may pass on the known sums, and just one gets the first segment.
    if (knownSums != null && segment.block.storedNumber() == 0) {
      operator.summed(vocabulary, knownSums::of);
    }

    boolean hasWords = needs.usesWords && segment.hasCodes();
    if (hasWords && knownSums != null && needs.isSought == null) {
      // The sums hold all that is asked of these words.
      return;
    } else if (hasWords && !given.isEmpty()) {
      giveWords(segment, groups);
    }
    if (newSums != null && newSums.endSegment()) {
      flush();
    }
    if (given.isEmpty()) {
      return;
    }
    if (!hasWords || needs.readsText) {
      giveText(segment, hasWords);
    }
    // Another thread would get a copy of the text without its stored words.
    pool.submit(segment.block, false, operator);
  }

  /** What is left out joins the group before it, and adds nothing to that. */
  private void nameGroups(SegmentReader segment, @Nullable String[] groups) {
    String group = "";
    given.clear();
    for (int value = 0; value < segment.values(); value++) {
      String own = groups[segment.fieldSetOf(value)];
      group = own != null ? own : group;
      if (own != null && segment.start(value) < segment.end(value)) {
        given.set(value);
      }
      if (segment.endsDocument(value)) {
        segment.block.endDocumentAt(value, group);
      }
    }
    segment.block.setOpenGroup(group);
  }

  private void giveWords(SegmentReader segment, @Nullable String[] groups) throws IOException {
    WordCodes codes = segment.readCodes();
    byte[] isSought = needs.isSought;
    words.reset(codes.codes.size);
    for (int value = given.nextSetBit(0); value >= 0; value = given.nextSetBit(value + 1)) {
      int from = segment.wordsBefore(value);
      int to = segment.wordsBefore(value + 1);
      int ownFrom = Math.max(from, segment.wordsBeforeOwn());
      int ownTo = Math.min(to, segment.wordsBeforeOverlap());
      if (newSums != null) {
        newSums.add(codes, ownFrom, ownTo);
      }
      if (isSought == null ? needs.sums == null : codes.hasAny(isSought, from, to)) {
        codes.unpack(from, to, segment.start(value), words);
      } else {
        given.clear(value);
        if (needs.sums == null) {
          operator.passedOver(requireNonNull(groups[segment.fieldSetOf(value)]), ownTo - ownFrom);
        }
      }
    }
    words.markCandidates(isSought);
    segment.block.setStoredWords(words);
  }

  /** Beside its words, only the text of a given value is looked at, and the lines before it. */
  private void giveText(SegmentReader segment, boolean hasWords) throws IOException {
    if (hasWords && !segment.block.isPlainText()) {
      for (int first = given.nextSetBit(0); first >= 0; ) {
        int after = given.nextClearBit(first);
        segment.readText(segment.start(first), segment.end(after - 1));
        first = given.nextSetBit(after);
      }
      return;
    }
    segment.readText(0, segment.block.length());
    for (int value = 0; !hasWords && value < segment.values(); value++) {
      if (!given.get(value)) {
        segment.block.blankOut(segment.start(value), segment.end(value));
      }
    }
  }

  @Override
  public void flush() throws IOException {
    if (newSums != null) {
      newSums.passOn(operator, vocabulary);
    }
  }
}
