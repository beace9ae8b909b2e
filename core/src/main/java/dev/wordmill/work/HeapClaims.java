package dev.wordmill.work;

import java.io.IOException;

/** Where a parser claims the memory for what it builds. */
public interface HeapClaims {
  /** Takes memory, or throws if there is too little. */
  void claim(long heapBytes) throws IOException;

  /** Returns memory that was claimed. */
  void release(long heapBytes);

  /** How much more can be claimed. */
  long room();
}
