package dev.wordmill.storage;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** What is at a {@link ReadablePath}. */
public final class Status {
  public static final Status MISSING = new Status(Kind.MISSING, 0, 0, "", Kind.MISSING);
  public static final Status BROKEN_LINK = new Status(Kind.BROKEN_LINK, 0, 0, "", Kind.BROKEN_LINK);

  /** The identity of a status from another process, where it would mean nothing. */
  private static final Object UNKNOWN = new Object();

  /** The kinds of thing that a path can name. */
  public enum Kind {
    FILE,
    FOLDER,
    /** A pipe or a device: read once, from the start, with no known size. */
    STREAM,
    /** A link that leads nowhere, or in a circle. */
    BROKEN_LINK,
    MISSING
  }

  private final Kind kind;
  private final long size;
  private final long modified;
  private final long touched;
  private final String etag;
  private final Object identity;

  /**
   * For a file system that keeps one time for a file, in any unit.
   *
   * @param etag an object store's name for this version of the content, or empty
   */
  public Status(Kind kind, long size, long modified, String etag, Object identity) {
    this(kind, size, modified, modified, etag, identity);
  }

  /** {@code touched} is the time of any change to the file, which no program can set back. */
  Status(Kind kind, long size, long modified, long touched, String etag, Object identity) {
    this.etag = etag;
    this.modified = modified;
    this.touched = touched;
    this.kind = kind;
    this.size = size;
    this.identity = identity;
  }

  public Kind kind() {
    return kind;
  }

  public boolean exists() {
    return kind != Kind.MISSING;
  }

  public boolean isFolder() {
    return kind == Kind.FOLDER;
  }

  public long size() {
    return size;
  }

  /** Whether this is another file than the earlier one, or a shorter. */
  public boolean isOtherOrShorterThan(Status earlier) {
    // Files in /proc have no size, and their other attributes come and go.
    boolean isPseudoFile = kind == Kind.FILE && size == 0 && earlier.size == 0;
    return !isPseudoFile
        && (kind != Kind.FILE
            || size < earlier.size
            || !(earlier.identity.equals(UNKNOWN) || identity.equals(earlier.identity)));
  }

  /** Whether nothing at all has happened to the same file. */
  public boolean isUntouchedSince(Status earlier) {
    return size == earlier.size
        && (size == 0
            || (hasContentOf(earlier) && (bothHaveEtags(earlier) || touched == earlier.touched)));
  }

  /** Whether this may be the earlier file with no more than an addition, as a log is. */
  public boolean mayContinue(Status earlier) {
    return !isOtherOrShorterThan(earlier) && (size > earlier.size || hasContentOf(earlier));
  }

  /** An ETag says more than a store's times, which are in seconds, and not always rounded alike. */
  private boolean hasContentOf(Status earlier) {
    return bothHaveEtags(earlier) ? etag.equals(earlier.etag) : modified == earlier.modified;
  }

  private boolean bothHaveEtags(Status earlier) {
    return !etag.isEmpty() && !earlier.etag.isEmpty();
  }

  /** Writes a file's status, for another process to {@link #read}. */
  public void write(DataOutput out) throws IOException {
    out.writeLong(size);
    out.writeLong(modified);
    out.writeLong(touched);
    out.writeUTF(etag);
  }

  public static Status read(DataInput in) throws IOException {
    return new Status(
        Kind.FILE, in.readLong(), in.readLong(), in.readLong(), in.readUTF(), UNKNOWN);
  }

  /** A value that is equal for any two paths to the same file or folder. */
  public Object identity() {
    return identity;
  }
}
