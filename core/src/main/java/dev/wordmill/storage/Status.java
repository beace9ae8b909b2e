package dev.wordmill.storage;

/** What a {@link Location} holds. */
public final class Status {
  public static final Status MISSING = new Status(Kind.MISSING, 0, 0, Kind.MISSING);
  public static final Status BROKEN_LINK = new Status(Kind.BROKEN_LINK, 0, 0, Kind.BROKEN_LINK);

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
  private final long modifiedMillis;
  private final Object identity;

  public Status(Kind kind, long size, long modifiedMillis, Object identity) {
    this.modifiedMillis = modifiedMillis;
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

  /** Whether this is the same file as before, and has at most been appended to, as logs are. */
  public boolean continues(Status earlier) {
    return identity.equals(earlier.identity)
        && (size != earlier.size || modifiedMillis == earlier.modifiedMillis);
  }

  /** A value that is equal for any two paths to the same file or folder. */
  public Object identity() {
    return identity;
  }
}
