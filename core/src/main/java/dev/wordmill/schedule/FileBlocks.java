package dev.wordmill.schedule;

import static java.util.Objects.requireNonNull;

import dev.wordmill.block.BlockRules;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.listing.InputListing;
import dev.wordmill.listing.SplitQueue;
import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Reading;
import dev.wordmill.records.WorkerPool;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The blocks of listed files. */
public final class FileBlocks implements BlockSource {
  private final InputListing input;
  private final ReadSettings settings;
  private final BlockRules rules;
  private final WorkSizes sizes;
  private final SplitQueue splits;

  public FileBlocks(InputListing input, ReadSettings settings, BlockRules rules, WorkSizes sizes) {
    this.input = input;
    this.settings = settings;
    this.rules = rules;
    this.sizes = sizes;
    this.splits = new SplitQueue(input, settings, sizes.splitBytes(), rules.splitsPlainText());
  }

  @Override
  public ReadReport firstReport() {
    return input.report();
  }

  @Override
  public Reader newReader(Operator operator, WorkerPool pool, DocumentIds ids) {
    Reading reading =
        new Reading(settings, input.selection(), rules, sizes.readLimits(), operator, pool, ids);
    return new Reader() {
      private @Nullable FileSplit split;

      @Override
      public boolean claim() throws IOException {
        split = splits.next();
        return split != null;
      }

      @Override
      public boolean hasPartOfFile() {
        return !requireNonNull(split).isWhole();
      }

      @Override
      public void read() throws IOException {
        reading.read(requireNonNull(split));
      }

      @Override
      public void perform(Chunk chunk, WorkerPool.Task task) throws IOException {
        reading.perform(chunk, task);
      }

      @Override
      public ReadReport report() {
        return reading.report();
      }
    };
  }

  @Override
  public void check(ReadReport whole) throws IOException {
    whole.checkWhole(settings);
  }

  @Override
  public void close() throws IOException {
    splits.close();
  }
}
