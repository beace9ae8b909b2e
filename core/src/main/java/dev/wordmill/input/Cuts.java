package dev.wordmill.input;

/** The places at which a text may be cut into chunks, or into splits. */
public interface Cuts {
  /** The first such place after {@code from} and up to {@code to}, or -1. */
  int first(Chunk text, int from, int to);

  /** The last such place up to {@code to}. The caller knows that there is one. */
  int last(Chunk text, int to);

  /** How many bytes after a place must be in the chunk before it can be judged. */
  default int lookAhead() {
    return 0;
  }

  /** How many bytes before a place can matter. */
  default int lookBehind() {
    return 0;
  }

  /** Hears of text that comes before the next chunk, and that no chunk will hold. */
  default void pass(byte[] text, int from, int to) {}
}
