package dev.wordmill.schedule;

import dev.wordmill.block.Block;
import dev.wordmill.records.WorkerPool;
import org.jspecify.annotations.Nullable;

/** Work that a reader has handed over to a helper. */
final class QueuedBlock {
  final Block block;

  /** What parses the block's bytes, or null if it is a finished block for the operator. */
  final WorkerPool.@Nullable Task task;

  /** Where its answer goes, if the order matters. */
  final ReorderBuffer.@Nullable Slot slot;

  // Where it is in the input, in case it holds a fault.
  final long split;
  final long number;

  QueuedBlock(
      Block block,
      WorkerPool.@Nullable Task task,
      ReorderBuffer.@Nullable Slot slot,
      long split,
      long number) {
    this.block = block;
    this.task = task;
    this.slot = slot;
    this.split = split;
    this.number = number;
  }
}
