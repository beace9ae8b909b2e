package dev.wordmill.corpus;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockBuilder;
import dev.wordmill.block.BlockRules;
import dev.wordmill.block.Divider;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Statistic;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.work.MemoryReservation;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Divides the stored documents into paragraphs or sentences, as the reading would have. */
final class DividedBlocks implements Feed {
  private final BlockBuilder blocks;
  private final Divider divider;
  private final Block piece = new Block();
  private String group = "";

  DividedBlocks(
      Operator operator,
      WorkerPool pool,
      DocumentIds ids,
      ReadReport report,
      BlockRules rules,
      ReadLimits limits) {
    MemoryReservation memory = new MemoryReservation(limits);
    // One thread must divide a whole document, but others can count its blocks.
    blocks =
        new BlockBuilder(
            rules,
            ReadSettings.DEFAULT,
            memory,
            ids,
            block -> pool.submit(block, block.length() <= pool.largestChunk(), operator));
    divider =
        new Divider(
            blocks,
            null,
            memory,
            (section, number) -> {
              report.add(Statistic.DOCUMENTS, 1);
              operator.documents(group, 1);
              return group;
            });
  }

  @Override
  public void take(SegmentReader segment, @Nullable String[] groups) throws IOException {
    Block block = segment.block;
    segment.readText(0, block.length());
    for (int value = 0; value < segment.values(); value++) {
      String own = groups[segment.fieldSetOf(value)];
      if (own == null) {
        continue;
      }
      group = own;
      int start = Math.max(segment.start(value), block.ownStart());
      piece.clear();
      piece.append(block.bytes(), start, Math.min(segment.end(value), block.ownEnd()));
      if (value < block.endCount()) {
        piece.addEnd(piece.length());
      }
      if (segment.endsDocument(value)) {
        piece.endDocument(group);
      }
      divider.add(piece);
    }
  }

  @Override
  public void endRun() throws IOException {
    divider.flush();
    blocks.end();
  }

  @Override
  public boolean needsWholeDocuments() {
    return true;
  }
}
