package dev.wordmill.table;

import java.io.IOException;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Distinct keys with counts, sorted, in memory or on disk. Threads may read it side by side. */
public interface Run {
  /** Keys that mark places in a run are cut to this length, and no bound may be longer. */
  int LONGEST_BOUND = 128;

  /** What a line of text has beside its word, roughly. */
  int LINE_BYTES = 4;

  /** The keys from {@code from} up to, but without, {@code to}; null means to the end. */
  CountCursor open(byte[] from, byte @Nullable [] to) throws IOException;

  /** About how many bytes the run would take as lines of text. */
  long textBytes();

  /** The memory that one cursor may need. */
  long cursorBytes();

  /** The memory that the run itself holds. */
  long heapBytes();

  /** Reports keys about {@code stepBytes} of text apart, each with the bytes it stands for. */
  void sample(long stepBytes, ObjLongConsumer<byte[]> samples);
}
