package dev.wordmill.schedule;

import dev.wordmill.records.Operator;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Holds the answers for blocks, which threads finish in any order, until all that come before them
 * in the input have been delivered. It is a queue of splits, each a queue of its blocks. Every
 * method must be called under the scheduler's lock.
 */
final class ReorderBuffer {
  /** What a split or a block takes beside its text. */
  private static final int OVERHEAD_BYTES = 256;

  private final long mostBytes;
  private final int leastBlocks;
  private final Queue<Split> splits = new ArrayDeque<>();
  private long heldBytes;

  /** The first split may always have {@code leastBlocks}, so that the answers keep coming. */
  ReorderBuffer(long mostBytes, int leastBlocks) {
    this.mostBytes = mostBytes;
    this.leastBlocks = leastBlocks;
  }

  Split addSplit() {
    Split split = new Split();
    splits.add(split);
    heldBytes += OVERHEAD_BYTES;
    return split;
  }

  boolean isFull() {
    return heldBytes >= mostBytes;
  }

  boolean isEmpty() {
    return splits.isEmpty();
  }

  /**
   * Takes out the next answer in the input's order, or returns null if that is not ready.
   *
   * @throws IOException if a failure comes next. So of several, the first in the input is reported.
   */
  Operator.@Nullable Answer poll() throws IOException {
    for (Split split = splits.peek(); split != null; split = splits.peek()) {
      Slot slot = split.slots.peek();
      if (slot != null ? !slot.isFilled : !split.hasEnded) {
        return null;
      }
      heldBytes -= slot != null ? split.slots.remove().bytes : OVERHEAD_BYTES;
      if (slot == null) {
        splits.remove();
      } else if (slot.failure != null) {
        throw slot.failure;
      } else if (slot.answer != null) {
        return slot.answer;
      }
    }
    return null;
  }

  /** One split, from when a thread claims it until its last answer is delivered. */
  final class Split {
    private final Queue<Slot> slots = new ArrayDeque<>();
    private boolean hasEnded;

    /** Keeps a place for the answer to the split's next block. */
    Slot addSlot(int blockBytes) {
      Slot slot = new Slot();
      slot.resize(blockBytes);
      slots.add(slot);
      return slot;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isFirst() {
      return splits.peek() == this;
    }

    boolean hasRoom() {
      return !isFull() || (isFirst() && slots.size() < leastBlocks);
    }

    void end() {
      hasEnded = true;
    }
  }

  /** The place of one block's answer. */
  final class Slot {
    private boolean isFilled;
    private Operator.@Nullable Answer answer;
    private @Nullable IOException failure;
    private long bytes;

    void fill(Operator.@Nullable Answer found, @Nullable IOException thrown) {
      isFilled = true;
      answer = found;
      failure = thrown;
      resize(found == null ? 0 : found.heapBytes());
    }

    private void resize(int contentBytes) {
      heldBytes += OVERHEAD_BYTES + (long) contentBytes - bytes;
      bytes = OVERHEAD_BYTES + (long) contentBytes;
    }
  }
}
