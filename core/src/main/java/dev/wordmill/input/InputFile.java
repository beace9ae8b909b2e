package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.storage.Location;
import dev.wordmill.storage.Source;
import dev.wordmill.storage.Status;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One file, or pipe, to count. */
public final class InputFile {
  /** The size of a pipe. */
  public static final long UNKNOWN_SIZE = -1;

  private final Source source;
  private final long size;
  private final @Nullable Status listed;

  public InputFile(Source source, long size) {
    this.source = source;
    this.size = size;
    this.listed = null;
  }

  InputFile(Location location, Status listed) {
    this.source = location;
    this.size = listed.kind() == Status.Kind.STREAM ? UNKNOWN_SIZE : listed.size();
    this.listed = listed;
  }

  /** Whether the file has been replaced or rewritten since it was listed, as far as is known. */
  boolean hasChanged() throws IOException {
    return listed != null && !((Location) source).status().continues(listed);
  }

  /** A {@link Location}, unless this is standard input. */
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
