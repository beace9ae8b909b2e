package dev.wordmill.work;

import dev.wordmill.fault.TooLargeException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What one thread's reading holds in memory: a decompressor's window, an archive's index, a file
 * inside it, its tree, a very long word. It refuses what is over the limits, and borrows the rest
 * before it is used.
 */
public final class MemoryReservation {
  /** A long word or record is in the reader's buffer, a parser's, an analyzer's and the table. */
  private static final int COPIES_OF_TEXT = 4;

  private final ReadLimits limits;
  private final Supply supply;
  private final Helpers helpers;

  /** This much is among every thread's buffers, and need not be borrowed. */
  private final int ownBytes;

  private long held;
  private long heldForSpeed;
  private long longestText;
  private long borrowed;
  private @Nullable IOException supplyFailure;

  /** For reading that shares its memory with nobody. */
  public MemoryReservation(ReadLimits limits) {
    this(limits, bytes -> {}, Helpers.NONE);
  }

  public MemoryReservation(ReadLimits limits, Supply supply, Helpers helpers) {
    this.helpers = helpers;
    this.limits = limits;
    this.supply = supply;
    this.ownBytes = 2 * COPIES_OF_TEXT * limits.chunkBytes();
  }

  public ReadLimits limits() {
    return limits;
  }

  public long left() {
    return limits.windowBytes() - held;
  }

  /** Returns whether a word or record of this length may be held, until the next {@link #rest}. */
  public boolean holdText(long length) throws IOException {
    if (length > longestText && length <= limits.longestToken()) {
      longestText = length;
      borrow();
    }
    return length <= limits.longestToken();
  }

  /**
   * Says that the buffers are back to their usual size, and gives back all that is not claimed.
   *
   * @throws IOException also if making room has ever failed. That may have lost counts, and a
   *     library may have swallowed the failure, or passed it off as a fault of the file.
   */
  public void rest() throws IOException {
    longestText = 0;
    borrow();
    if (supplyFailure != null) {
      throw supplyFailure;
    }
  }

  /** In steps, so that a format may claim every small thing by itself. */
  private void borrow() throws IOException {
    long needed = Math.max(0, held + heldForSpeed + COPIES_OF_TEXT * longestText - ownBytes);
    if (needed > borrowed || needed < borrowed - borrowed / 4) {
      borrowed = needed + Math.min(needed / 8, 4 << 20);
      try {
        supply.reserve(borrowed);
      } catch (IOException e) {
        supplyFailure = e;
        throw e;
      }
    }
  }

  /** A claim of nothing yet. {@code file} is what a refusal names. */
  public Part newPart(Object file) {
    return new Part(file);
  }

  /** Memory that is held for one purpose, until this is closed. */
  public final class Part implements HeapClaims, AutoCloseable {
    private final Object file;
    private long bytes;
    private long bytesForSpeed;

    private Part(Object file) {
      this.file = file;
    }

    public long bytes() {
      return bytes;
    }

    @Override
    public long room() {
      return left();
    }

    /** Takes more, or throws a {@link TooLargeException} if there is no room. */
    @Override
    public void claim(long more) throws IOException {
      if (more > left()) {
        throw new TooLargeException(file + ": is too large to read in this memory");
      }
      bytes += more;
      held += more;
      borrow();
    }

    /** Takes memory that the reading can do without, and so never makes any other claim fail. */
    public boolean addForSpeed(long more) throws IOException {
      if (heldForSpeed + more > limits.windowBytes() / 4) {
        return false;
      }
      bytesForSpeed += more;
      heldForSpeed += more;
      borrow();
      return true;
    }

    public Helpers helpers() {
      return helpers;
    }

    /** What was borrowed for it goes back with the next claim, or at the next rest. */
    @Override
    public void release(long fewer) {
      bytes -= fewer;
      held -= fewer;
    }

    @Override
    public void close() {
      release(bytes);
      heldForSpeed -= bytesForSpeed;
      bytesForSpeed = 0;
    }
  }

  /** Where the memory comes from. */
  @FunctionalInterface
  public interface Supply {
    /** Hears how much the reader is about to hold in all, and returns once there is room for it. */
    void reserve(long bytes) throws IOException;
  }
}
