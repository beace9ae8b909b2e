package dev.wordmill.output;

import dev.wordmill.input.Codec;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.Location;
import dev.wordmill.work.Workers;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * One part file, which threads write range by range.
 *
 * <p>Ranges take turns. For a plain local file a turn only reserves a place, and the writes
 * overlap. A compressed or remote file is one stream, which is written during the turn.
 */
final class Part {
  private final Location file;
  private final Codec codec;
  private int turn;
  private long size;
  private int writesUnderWay;
  private boolean ended;
  private boolean aborted;
  private @Nullable OutputStream stream;

  Part(Location file, Codec codec) {
    this.file = file;
    this.codec = codec;
  }

  /** Adds text of the range {@code index}, after waiting for all earlier ranges. */
  void append(int index, byte[] text, int length, boolean endsRange, boolean endsPart)
      throws IOException {
    awaitTurn(index);
    if (codec == Codec.NONE && file instanceof LocalLocation) {
      LocalLocation local = (LocalLocation) file;
      local.writeAt(reserve(length, endsRange, endsPart), text, length);
      if (isLastToFinish()) {
        local.sync();
      }
    } else {
      OutputStream out = stream();
      out.write(text, 0, length);
      if (endsPart) {
        forgetStream();
        out.close();
      }
      reserve(length, endsRange, endsPart);
    }
  }

  private synchronized void awaitTurn(int index) throws IOException {
    while (turn != index && !aborted) {
      Workers.await(this);
    }
    if (aborted) {
      throw new InterruptedIOException("interrupted");
    }
  }

  private synchronized long reserve(int length, boolean endsRange, boolean endsPart) {
    long position = size;
    size += length;
    writesUnderWay++;
    ended = endsPart;
    if (endsRange) {
      turn++;
      notifyAll();
    }
    return position;
  }

  private synchronized boolean isLastToFinish() {
    return --writesUnderWay == 0 && ended;
  }

  private synchronized OutputStream stream() throws IOException {
    if (stream == null) {
      stream = codec.compress(file.create());
    }
    return stream;
  }

  private synchronized void forgetStream() {
    stream = null;
  }

  /** Wakes the threads that wait for a turn which will never come. */
  synchronized void abort() {
    aborted = true;
    notifyAll();
  }

  /** Closes the stream of a part that was not finished. */
  synchronized void discard() {
    try {
      if (stream != null) {
        stream.close();
      }
    } catch (IOException | RuntimeException ignored) {
      // The file is about to be removed, and the first failure is the one to report.
    }
  }
}
