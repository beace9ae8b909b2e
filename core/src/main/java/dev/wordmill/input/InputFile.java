package dev.wordmill.input;

import static java.util.Objects.requireNonNull;

import dev.wordmill.storage.Source;
import dev.wordmill.storage.Status;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One file, pipe or member of an archive. */
public final class InputFile {
  /** The size of a pipe. */
  public static final long UNKNOWN_SIZE = -1;

  private final Source source;
  private final long size;
  private final FileName name;
  private final @Nullable Status listed;
  private final @Nullable Unpacking unpacking;

  private final String path;
  private final long number;
  private final SavedPart savedPart;

  private InputFile(
      Source source,
      long size,
      @Nullable Status listed,
      @Nullable Unpacking unpacking,
      String path,
      long number,
      SavedPart savedPart) {
    this.path = path;
    this.number = number;
    this.savedPart = savedPart;
    this.source = source;
    this.size = size;
    this.name = FileName.of(source.name());
    this.listed = listed;
    this.unpacking = unpacking;
  }

  /** What a file system had at {@code source} when it was listed. */
  public static InputFile listed(Source source, Status status) {
    return status.kind() == Status.Kind.STREAM
        ? pipe(source)
        : new InputFile(source, status.size(), status, null, source.toString(), 0, SavedPart.PLAIN);
  }

  public static InputFile pipe(Source source) {
    return new InputFile(source, UNKNOWN_SIZE, null, null, source.toString(), 0, SavedPart.PLAIN);
  }

  /** A member of an archive, which like a pipe is read once and from its start. */
  public static InputFile member(Source source, String path, long size, Unpacking unpacking) {
    return new InputFile(source, size, null, unpacking, path, 0, SavedPart.PLAIN);
  }

  /** The same file, with its bytes from elsewhere. */
  public InputFile from(Source other) {
    return new InputFile(other, size, listed, unpacking, path, number, savedPart);
  }

  /** The same file, with what its listing knows of it. */
  public InputFile inListing(long numberFromOne, SavedPart saved) {
    return new InputFile(source, size, listed, unpacking, path, numberFromOne, saved);
  }

  /** The path as it was listed, which is the same on both engines. */
  public String path() {
    return path;
  }

  /** Its place in the listing, from 1. A file that is named twice has two. */
  public long number() {
    return number;
  }

  /** What it holds if it is a part of a result. */
  public SavedPart savedPart() {
    return savedPart;
  }

  void write(DataOutput out, FileSplit.SourceWriter sources) throws IOException {
    sources.write(source, out);
    requireNonNull(listed).write(out);
    out.writeUTF(path);
    out.writeLong(number);
    savedPart.write(out);
  }

  static InputFile read(DataInput in, FileSplit.SourceReader sources) throws IOException {
    Source source = sources.read(in);
    Status status = Status.read(in);
    return new InputFile(
        source, status.size(), status, null, in.readUTF(), in.readLong(), SavedPart.read(in));
  }

  public Source source() {
    return source;
  }

  /** The stored size when the file was listed, or {@link #UNKNOWN_SIZE}. */
  public long size() {
    return size;
  }

  public Codec codec() {
    return name.codec();
  }

  /** See {@link FileName#suffix}. */
  String suffix() {
    return name.suffix();
  }

  /** How the file was when it was listed. Null if it can be read only once. */
  public @Nullable Status listed() {
    return listed;
  }

  public boolean isMember() {
    return unpacking != null;
  }

  @Nullable Unpacking unpacking() {
    return unpacking;
  }

  /** Whether its content can be read from any place. */
  public boolean isSeekable() {
    return listed != null && codec() == Codec.NONE;
  }

  @Override
  public String toString() {
    return source.toString();
  }
}
