package dev.wordmill.format.text;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.ChunkSource;
import dev.wordmill.input.Content;
import dev.wordmill.input.TextCheck;
import dev.wordmill.records.WrappedLines;
import java.io.IOException;

/**
 * The chunks of a split of plain text, with its {@link WrappedLines} joined. A token that runs over
 * line breaks belongs to the split in which it starts, like any other.
 */
final class UnwrappedChunks implements ChunkSource {
  private final Content content;
  private final ChunkReader raw;
  private final WrappedLines lines = new WrappedLines();

  /** Text as it was read, since the last place at which it could be cut. */
  private final Chunk held = new Chunk();

  private long heldOffset;
  private boolean isAtStart;

  /** Whether the text so far may continue a token of an earlier split. */
  private boolean isForeign;

  private boolean isPastEnd;

  UnwrappedChunks(Content content, ChunkReader raw) {
    this.content = content;
    this.raw = raw;
    isAtStart = content.split().start() > 0;
    isForeign = isAtStart;
  }

  @Override
  public boolean next(Chunk chunk) throws IOException {
    while (!isPastEnd && raw.next(chunk)) {
      if (isAtStart) {
        byte[] before = content.textBefore(chunk.offset(), WrappedLines.CONTEXT);
        lines.pass(before, 0, before.length);
        isAtStart = false;
      }
      int from = isForeign ? skipForeignToken(chunk) : 0;
      if (from < chunk.length() && takeWholeTokens(chunk, from)) {
        return true;
      }
    }
    boolean hasOpenToken = !isPastEnd && held.length() > 0;
    isPastEnd = true;
    return hasOpenToken && finishToken(chunk);
  }

  @Override
  public boolean nextPastEnd(Chunk chunk) throws IOException {
    while (raw.nextPastEnd(chunk)) {
      if (takeWholeTokens(chunk, 0)) {
        return true;
      }
    }
    return held.length() > 0 && release(held.length(), chunk);
  }

  private int skipForeignToken(Chunk chunk) {
    int at = 0;
    while (at < chunk.length() && !lines.canCut(chunk, 0, at)) {
      at++;
    }
    lines.pass(chunk.bytes(), 0, at);
    isForeign = at == chunk.length();
    return at;
  }

  /** Leaves in the chunk all that is complete, and returns whether there is any. */
  private boolean takeWholeTokens(Chunk chunk, int from) throws IOException {
    if (held.length() == 0 && from == 0 && lines.canCut(chunk, 0, chunk.length())) {
      join(chunk);
      return true;
    }
    int searched = Math.max(1, hold(chunk, from));
    for (int cut = held.length(); cut >= searched; cut--) {
      if (lines.canCut(held, 0, cut)) {
        return release(cut, chunk);
      }
    }
    return false;
  }

  /** Reads past the split's end up to the first cut, where the next split starts. */
  private boolean finishToken(Chunk chunk) throws IOException {
    while (raw.nextPastEnd(chunk)) {
      for (int cut = hold(chunk, 0); cut < held.length(); cut++) {
        if (lines.canCut(held, 0, cut)) {
          return release(cut, chunk);
        }
      }
    }
    return release(held.length(), chunk);
  }

  /** Returns how much was held before. */
  private int hold(Chunk chunk, int from) throws IOException {
    int before = held.length();
    if (!content.holdText(before - content.limits().chunkBytes())) {
      throw content
          .limits()
          .tooLong(content.file() + ": a run of wrapped lines without a space, 。 or ，");
    }
    heldOffset = before == 0 ? chunk.offset() + from : heldOffset;
    held.append(chunk.bytes(), from, chunk.length());
    return before;
  }

  private boolean release(int cut, Chunk chunk) throws IOException {
    int length = held.length();
    chunk.clear();
    chunk.append(held.bytes(), 0, cut);
    chunk.setOrigin(content.text().places(), heldOffset, 0);
    held.clear();
    held.append(held.bytes(), cut, length);
    heldOffset += cut;
    join(chunk);
    return true;
  }

  private void join(Chunk chunk) throws BadInputException {
    int first = lines.firstGap(chunk, 0, chunk.length());
    if (first < chunk.length() && !content.settings().replacesMalformed()) {
      // Once the text has moved, an error could not say at which byte it is.
      new TextCheck(content.settings()).repair(chunk, 0, chunk.length());
    }
    chunk.setLength(lines.join(chunk, first));
  }
}
