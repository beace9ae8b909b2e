package dev.wordmill.records;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockRules;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.TooLargeException;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.HeldBytes;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputSelection;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.work.MemoryReservation;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file without counting it. Nothing can be taken out of a count, so a file can be skipped
 * only if it is known beforehand to be bad. A dry run ends where the format {@linkplain
 * Reading#commit commits}, so files of records are not read twice.
 */
final class DryRun implements Operator, WorkerPool {
  /**
   * A stream that can be read only once is held for the second reading. If it is longer than this,
   * the dry run ends, and the file is taken to be sound.
   */
  private static final long MOST_HELD = 64 << 20;

  private final MemoryReservation memory;
  private final WorkerPool workers;
  private final Reading reading;

  DryRun(
      ReadSettings settings,
      InputSelection selection,
      BlockRules rules,
      MemoryReservation memory,
      WorkerPool workers) {
    this.memory = memory;
    this.workers = workers;
    this.reading =
        new Reading(settings, selection, rules.forDryRun(), memory, this, this, new DocumentIds(0));
  }

  Verdict of(FileSplit split) throws IOException {
    Verdict verdict = new Verdict(split);
    try {
      // Only a file whose start is sound has been split.
      if (split.isWhole()) {
        reading.read(verdict.split());
      }
    } catch (Passed | TooLargeException undecided) {
      // The real reading goes on from here, or meets the same limit.
    } catch (BadInputException e) {
      if (e.kind() == BadInputException.Kind.FATAL) {
        verdict.close();
        throw e;
      }
      verdict.fault = e;
    } catch (IOException | RuntimeException e) {
      verdict.close();
      throw e;
    }
    if (verdict.held != null) {
      verdict.held.stopHolding();
    }
    return verdict;
  }

  @Override
  public @Nullable Answer process(Block block) {
    return null;
  }

  @Override
  public void saved(SavedEntry entry) {}

  @Override
  public void advance(long bytes) throws IOException {
    workers.advance(0);
  }

  @Override
  public long addBad() {
    return 0;
  }

  /** How a dry run ended, and the split from which to read the file again. */
  final class Verdict implements Closeable {
    private final FileSplit split;
    private final @Nullable HeldBytes held;
    private final long mostHeld = Math.min(MOST_HELD, memory.left() / 4);
    private final MemoryReservation.Part claimed;
    private @Nullable BadInputException fault;

    private Verdict(FileSplit tried) {
      InputFile file = tried.file();
      claimed = memory.newPart(file);
      held = file.listed() != null ? null : new HeldBytes(file.source(), this::hold);
      split = held == null ? tried : FileSplit.whole(file.from(held));
    }

    private void hold(long bytes) throws IOException {
      if (claimed.bytes() + bytes > mostHeld || bytes > claimed.room()) {
        throw new Passed();
      }
      claimed.claim(bytes);
    }

    FileSplit split() {
      return split;
    }

    /** Why the file is bad, if it is. */
    @Nullable BadInputException fault() {
      return fault;
    }

    @Override
    public void close() throws IOException {
      claimed.close();
      if (held != null) {
        held.close();
      }
    }
  }

  /** Ends a dry run early. */
  static final class Passed extends WordmillException {
    private static final long serialVersionUID = 1L;

    Passed() {
      super("the dry run has ended", Remedy.NONE);
    }
  }
}
