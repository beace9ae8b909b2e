package dev.wordmill.corpus;

import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Passes each segment on as the block that it was. A document that is left out keeps its place and
 * loses its words, so that the lines and places of the others stay as they are.
 */
final class StoredBlocks implements Feed {
  private final Operator operator;
  private final ReadReport report;
  private final boolean usesWords;
  private final boolean readsText;

  /**
   * @param usesWords whether the question's rules would find the words that are stored
   * @param readsText whether its operators need the text even then
   */
  StoredBlocks(Operator operator, ReadReport report, boolean usesWords, boolean readsText) {
    this.operator = operator;
    this.report = report;
    this.usesWords = usesWords;
    this.readsText = readsText;
  }

  @Override
  public Operator.@Nullable Answer take(SegmentReader segment, @Nullable String[] groups)
      throws IOException {
    for (int record = 0; record < groups.length; record++) {
      String group = groups[record];
      if (group != null && segment.documents(record) > 0) {
        report.add(Statistic.DOCUMENTS, segment.documents(record));
        operator.documents(group, segment.documents(record));
      }
    }
    if (!nameGroups(segment, groups)) {
      return null;
    }
    IntPredicate isKept = value -> groups[segment.recordOf(value)] != null;
    boolean hasWords = usesWords && segment.hasCodes();
    if (hasWords) {
      segment.readWords(isKept);
    }
    if (readsText || !hasWords) {
      segment.readText();
      for (int value = 0; value < segment.values(); value++) {
        if (!isKept.test(value)) {
          segment.block.blankOut(segment.start(value), segment.end(value));
        }
      }
    }
    return operator.process(segment.block);
  }

  /** Returns whether any text is kept. What is not joins the group before it, and adds nothing. */
  private static boolean nameGroups(SegmentReader segment, @Nullable String[] groups) {
    String group = "";
    boolean hasText = false;
    for (int value = 0; value < segment.values(); value++) {
      String own = groups[segment.recordOf(value)];
      group = own != null ? own : group;
      hasText |= own != null && segment.start(value) < segment.end(value);
      if (segment.endsDocument(value)) {
        segment.block.endDocumentAt(value, group);
      }
    }
    segment.block.setOpenGroup(group);
    return hasText;
  }
}
