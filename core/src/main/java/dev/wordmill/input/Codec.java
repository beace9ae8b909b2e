package dev.wordmill.input;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.work.MemoryReservation;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The kinds of compression, told apart by a file's suffix. */
@Api
public enum Codec {
  NONE(""),
  GZIP(".gz"),
  BZIP2(".bz2"),
  XZ(".xz"),
  ZSTD(".zst"),
  /** A zlib stream, as Hadoop's default codec writes it. */
  DEFLATE(".deflate"),
  /** In Hadoop's block format. */
  SNAPPY(".snappy"),
  /** In Hadoop's block format. */
  LZ4(".lz4");

  private static final Codec[] ALL = values();

  private final String suffix;

  Codec(String suffix) {
    this.suffix = suffix;
  }

  /** The codec of a suffix in lower case and without its dot, or {@link #NONE}. */
  @Internal
  public static Codec ofSuffix(String suffix) {
    for (Codec codec : ALL) {
      if (codec.suffix.length() == suffix.length() + 1 && codec.suffix.endsWith(suffix)) {
        return codec;
      }
    }
    return suffix.equals("zstd") ? ZSTD : NONE;
  }

  public String suffix() {
    return suffix;
  }

  /** Reads all joined streams of {@code stored}, and claims the memory that this takes. */
  InputStream decompress(InputStream stored, MemoryReservation.Part window) throws IOException {
    return this == NONE ? stored : CodecStreams.decompress(this, stored, window);
  }

  /** The same for a small part of a file, with a window of at most {@code windowBytes}. */
  @Internal
  public InputStream decompress(InputStream stored, long windowBytes) throws IOException {
    return decompress(
        stored, new MemoryReservation(new ReadLimits(0, 0, windowBytes)).newPart("a page"));
  }

  /** Writes one stream that Hadoop can read. Closing it closes {@code stored}. */
  @Internal
  public OutputStream compress(OutputStream stored) throws IOException {
    return this == NONE ? stored : CodecStreams.compress(this, stored);
  }
}
