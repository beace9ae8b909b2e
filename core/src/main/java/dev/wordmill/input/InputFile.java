package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.storage.Source;

/** One file, or pipe, to count. */
public final class InputFile {
  /** The size of a pipe. */
  public static final long UNKNOWN_SIZE = -1;

  private final Source source;
  private final long size;

  public InputFile(Source source, long size) {
    this.source = source;
    this.size = size;
  }

  /** A {@link dev.wordmill.storage.Location}, unless this is standard input. */
  public Source source() {
    return source;
  }

  /** The stored size when the file was listed, or {@link #UNKNOWN_SIZE}. */
  public long size() {
    return size;
  }

  public Codec codec() {
    return Codec.ofName(source.name());
  }

  /** Whether reading may start in the middle. */
  public boolean isSplittable(TextFormat format) {
    return size > 0 && codec() == Codec.NONE && format.encoding().equals(UTF_8);
  }

  @Override
  public String toString() {
    return source.toString();
  }
}
