package dev.wordmill.context;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.input.TextCheck;
import dev.wordmill.records.DocumentSink;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;

/** Cuts the chunks that one thread reads, in their order, into {@link Passage}s. */
final class Passages {
  private final Tokens tokens;
  private final int wordsBefore;
  private final int wordsAfter;
  private final TextCheck check;
  private final ReadLimits limits;
  private final Sink sink;
  private Passage open = new Passage();

  /** The length of the open passage when it was made. */
  private int carried;

  /** Each own word gets so many before and after it, if its value has them. */
  Passages(
      Tokens tokens,
      int wordsBefore,
      int wordsAfter,
      ReadSettings settings,
      ReadLimits limits,
      Sink sink) {
    this.tokens = tokens;
    this.wordsBefore = wordsBefore;
    this.wordsAfter = wordsAfter;
    this.check = new TextCheck(settings);
    this.limits = limits;
    this.sink = sink;
  }

  /** The passage that the next text goes into. */
  Passage open() {
    return open;
  }

  void add(Chunk chunk) throws IOException {
    copy(chunk);
    int length = open.text.length();
    // New text outweighs what is carried over, so that the time stays linear.
    if (length - carried >= Math.max(carried, limits.chunkBytes() * 3 / 2)) {
      byte[] text = open.text.bytes();
      int valueStart = open.startOfLastValue();
      int ownEnd = tokens.back(text, length, Math.max(valueStart, open.ownStart), wordsAfter);
      int contextStart = tokens.back(text, ownEnd, valueStart, wordsBefore);
      checkContext(length - contextStart);
      Passage full = open;
      open = full.cut(contextStart, ownEnd);
      carried = open.text.length();
      open.text.reserve(carried + 2 * limits.chunkBytes() + limits.chunkBytes() / 16);
      sink.take(full);
    }
  }

  private void checkContext(int bytes) throws BadInputException {
    if (bytes > limits.longestToken()) {
      throw limits.tooLong((open.file.isEmpty() ? "" : open.file + ": ") + "the context of a word");
    }
  }

  /** Piece by piece, since a repair moves the marks that follow it. */
  private void copy(Chunk chunk) throws BadInputException {
    int from = 0;
    for (int join = 0; open.showsBreaks && join < chunk.joinCount(); join++) {
      from = copy(chunk, from, chunk.join(join));
      open.addBreaks(open.text.length(), 1);
    }
    // Text with joined lines that count is one value.
    for (int end = 0; end < chunk.endCount(); end++) {
      from = copy(chunk, from, chunk.end(end));
      open.text.addEnd(open.text.length());
    }
    copy(chunk, from, chunk.length());
  }

  private int copy(Chunk chunk, int from, int to) throws BadInputException {
    byte[] repaired = check.repair(chunk, from, to - from);
    if (repaired == null) {
      open.text.append(chunk.bytes(), from, to);
    } else {
      open.text.append(repaired, 0, repaired.length);
    }
    return to;
  }

  /** Passes on the last passage, with as much of the following text as its words need. */
  void end(DocumentSink.Following following) throws IOException {
    open.ownEnd = open.text.length();
    int missing = open.startOfLastValue() < open.ownEnd ? wordsAfter : 0;
    while (missing > 0) {
      Chunk chunk = following.next();
      if (chunk == null) {
        break;
      }
      int from = open.text.length();
      copy(chunk);
      checkContext(from - open.ownEnd);
      missing -= tokens.count(open.text.bytes(), from, open.text.length(), missing);
    }
    Passage last = open;
    open = new Passage();
    carried = 0;
    sink.take(last);
  }

  /** Takes passages, and may keep them. */
  @FunctionalInterface
  interface Sink {
    void take(Passage passage) throws IOException;
  }
}
