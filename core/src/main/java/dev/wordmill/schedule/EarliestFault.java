package dev.wordmill.schedule;

import dev.wordmill.fault.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Of the faults that threads have met in the input, the one that comes first in it. Reporting that
 * one makes the message the same on every run.
 */
final class EarliestFault {
  private @Nullable BadInputException fault;
  private volatile long split = Long.MAX_VALUE;
  private long chunk;

  /** The caller holds the scheduler's lock. */
  void offer(long itsSplit, long itsChunk, BadInputException met) {
    if (itsSplit < split || (itsSplit == split && itsChunk < chunk)) {
      fault = met;
      split = itsSplit;
      chunk = itsChunk;
    }
  }

  /** Whether this split could still hold an earlier fault. */
  boolean isNotBefore(long splitNumber) {
    return splitNumber <= split;
  }

  BadInputException or(BadInputException thrown) {
    return fault != null ? fault : thrown;
  }
}
