package dev.wordmill.context;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.FileSplit;
import dev.wordmill.listing.SplitQueue;
import dev.wordmill.records.ReadReport;
import dev.wordmill.work.Workers;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The passages between their readers and the one thread that gives their answers: splits in the
 * order of the input, each with its passages in order. Any thread may answer a passage.
 *
 * <p>A reader that is too far ahead answers passages instead, or waits. That of the first split may
 * always add a few, so the answers keep coming.
 */
final class Backlog {
  /** What a split or a passage takes beside its text. */
  private static final int OVERHEAD_BYTES = 256;

  private final SplitQueue splits;
  private final long mostBytes;
  private final int mostUnanswered;
  private final Queue<Part> parts = new ArrayDeque<>();
  private final Queue<Slot> unanswered = new ArrayDeque<>();
  private long heldBytes;
  private int readers;
  private boolean isListed;
  private volatile boolean isStopped;

  Backlog(SplitQueue splits, int threads, long mostBytes) {
    this.splits = splits;
    this.mostBytes = mostBytes;
    this.mostUnanswered = 2 * (threads - 1);
  }

  synchronized void stop() {
    isStopped = true;
    notifyAll();
  }

  void checkRunning() throws InterruptedIOException {
    if (isStopped) {
      throw new InterruptedIOException("the reading was stopped");
    }
  }

  /** Answers passages until there is a split to read. Null if all work is done. */
  @Nullable Part claim(Question.Answerer answerer) throws IOException {
    while (true) {
      Slot slot;
      synchronized (this) {
        checkRunning();
        slot = unanswered.poll();
        if (slot == null && !isListed && heldBytes < mostBytes) {
          Part part = nextPart();
          if (part != null) {
            return part;
          }
        } else if (slot == null && isListed && readers == 0) {
          return null;
        } else if (slot == null) {
          Workers.await(this);
        }
      }
      answer(slot, answerer);
    }
  }

  private @Nullable Part nextPart() throws IOException {
    FileSplit split = splits.next();
    if (split == null) {
      isListed = true;
      notifyAll();
      return null;
    }
    Part part = new Part(split);
    parts.add(part);
    heldBytes += OVERHEAD_BYTES;
    readers++;
    return part;
  }

  /** Adds a passage, and answers some until its reader may go on. */
  @SuppressWarnings("ReferenceEquality")
  void add(Part part, Passage passage, Question.Answerer answerer) throws IOException {
    synchronized (this) {
      Slot slot = new Slot(passage);
      part.slots.add(slot);
      unanswered.add(slot);
      heldBytes += slot.bytes;
      notifyAll();
    }
    while (true) {
      Slot slot;
      synchronized (this) {
        checkRunning();
        boolean hasRoom =
            heldBytes < mostBytes || (part == parts.peek() && part.slots.size() <= mostUnanswered);
        if (hasRoom && unanswered.size() <= mostUnanswered) {
          return;
        }
        slot = unanswered.poll();
        if (slot == null) {
          Workers.await(this);
        }
      }
      answer(slot, answerer);
    }
  }

  /** Waits until all earlier splits have been answered. */
  @SuppressWarnings("ReferenceEquality")
  synchronized void awaitTurn(Part part) throws InterruptedIOException {
    while (part != parts.peek()) {
      checkRunning();
      Workers.await(this);
    }
  }

  /** Ends a split. Its failure is thrown after its answers, so that the first in the input wins. */
  synchronized void end(Part part, ReadReport report, @Nullable IOException failure) {
    part.report = report;
    part.failure = failure;
    readers--;
    notifyAll();
  }

  private void answer(@Nullable Slot slot, Question.Answerer answerer) {
    if (slot == null) {
      return;
    }
    Question.Answer answer;
    try {
      answer = answerer.answer(requireNonNull(slot.passage));
    } catch (IOException e) {
      answer = failing(e);
    }
    synchronized (this) {
      heldBytes -= slot.bytes;
      slot.passage = null;
      slot.answer = answer;
      slot.bytes = OVERHEAD_BYTES + (long) answer.heapBytes();
      heldBytes += slot.bytes;
      notifyAll();
    }
  }

  private static Question.Answer failing(IOException failure) {
    return new Question.Answer() {
      @Override
      public int heapBytes() {
        return 0;
      }

      @Override
      public boolean give() throws IOException {
        throw failure;
      }
    };
  }

  /**
   * The next answer, or null if there is none: at the end, or for now unless it {@code waits}.
   *
   * @param total gains the report of each split that is passed
   */
  synchronized Question.@Nullable Answer take(ReadReport total, boolean waits) throws IOException {
    while (!(isListed && parts.isEmpty())) {
      checkRunning();
      Part part = parts.peek();
      Slot slot = part == null ? null : part.slots.peek();
      if (part != null && slot != null && slot.answer != null) {
        heldBytes -= part.slots.remove().bytes;
        notifyAll();
        return slot.answer;
      } else if (part != null && slot == null && part.report != null) {
        if (part.failure != null) {
          throw part.failure;
        }
        total.addAll(part.report);
        parts.remove();
        heldBytes -= OVERHEAD_BYTES;
        notifyAll();
      } else if (waits) {
        Workers.await(this);
      } else {
        break;
      }
    }
    return null;
  }

  /** A split, from its claim to its last answer. */
  static final class Part {
    final FileSplit split;
    private final Queue<Slot> slots = new ArrayDeque<>();
    private @Nullable ReadReport report;
    private @Nullable IOException failure;

    private Part(FileSplit split) {
      this.split = split;
    }
  }

  private static final class Slot {
    @Nullable Passage passage;
    Question.@Nullable Answer answer;
    long bytes;

    Slot(Passage passage) {
      this.passage = passage;
      this.bytes = OVERHEAD_BYTES + (long) passage.text.bytes().length;
    }
  }
}
