package dev.wordmill.storage;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A path on this machine. It stays a {@link Path}, so listed names survive any locale. */
public final class LocalLocation implements Location {
  private static final Pattern URI_START =
      Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]+):(?://([^/]*))?(?=/|$)");

  /** The JDK copies each write through a native buffer of its size, and keeps that buffer. */
  private static final int LARGEST_WRITE = 256 << 10;

  /** A smaller file is read in an instant, so a second look at its times is not worth the call. */
  private static final int ONE_READ = 64 << 10;

  /**
   * The launcher sets this on Linux. A program that embeds the library is not given a {@link
   * MappedStream} unasked, as later versions of Java warn when a mapping is ended.
   */
  private static final boolean MAPS_FILES = Boolean.getBoolean("wordmill.mapFiles");

  /** For less, making and ending a mapping costs as much as it saves. */
  private static final int WORTH_MAPPING = 1 << 20;

  private final Path path;

  public LocalLocation(Path path) {
    this.path = path;
  }

  static LocalLocation parse(String text) throws IOException {
    if (text.isEmpty()) {
      throw new IOException("a path is empty; write . for the current folder");
    }
    try {
      Matcher uri = URI_START.matcher(text);
      if (!uri.lookingAt() || schemeOf(text) == null) {
        return new LocalLocation(WorkingFolder.checkReachable(Paths.get(text)));
      }
      String host = uri.group(2);
      if (uri.group(1).equalsIgnoreCase("file")
          && uri.end() < text.length()
          && (host == null || host.isEmpty() || host.equals("localhost"))) {
        return new LocalLocation(Paths.get(text.substring(uri.end())));
      }
      throw new IOException(text + ": not a path on this machine");
    } catch (InvalidPathException e) {
      throw new IOException(text + ": not a valid path: " + e.getReason(), e);
    }
  }

  /**
   * The scheme in lower case, if {@code text} is a URI. It is null for a bare path, also for one
   * such as {@code notes:/a} if the working folder has an entry {@code notes:}.
   */
  public static @Nullable String schemeOf(String text) {
    Matcher uri = URI_START.matcher(text);
    return uri.lookingAt() && !new File(uri.group(1) + ":").exists()
        ? uri.group(1).toLowerCase(Locale.ROOT)
        : null;
  }

  public Path path() {
    return path;
  }

  @Override
  public String name() {
    Path name = path.getFileName();
    return name == null ? "" : name.toString();
  }

  @Override
  public LocalLocation child(String name) {
    return new LocalLocation(path.resolve(name));
  }

  @Override
  public LocalLocation canonical() throws IOException {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    if (parent == null || Files.exists(absolute)) {
      return new LocalLocation(absolute.toRealPath());
    }
    Path realParent = new LocalLocation(parent).canonical().path;
    return new LocalLocation(realParent.resolve(absolute.getFileName()).normalize());
  }

  @Override
  public @Nullable LocalLocation parent() {
    Path parent = path.getParent();
    return parent == null ? null : new LocalLocation(parent);
  }

  /** A URI tells apart even names that the locale cannot decode. */
  @Override
  public String address() {
    return path.toUri().toString();
  }

  @Override
  public Status status() throws IOException {
    BasicFileAttributes attributes;
    try {
      attributes = Files.readAttributes(path, BasicFileAttributes.class);
    } catch (AccessDeniedException e) {
      throw e;
    } catch (FileSystemException e) {
      if (Files.isSymbolicLink(path)) {
        return Status.BROKEN_LINK;
      }
      Path parent = path.getParent();
      if (e instanceof NoSuchFileException || (parent != null && !Files.isDirectory(parent))) {
        return Status.MISSING;
      }
      throw e;
    }
    Status.Kind kind =
        attributes.isDirectory()
            ? Status.Kind.FOLDER
            : attributes.isRegularFile() ? Status.Kind.FILE : Status.Kind.STREAM;
    Object key = attributes.fileKey();
    FileTime modified = attributes.lastModifiedTime();
    boolean asksMore = attributes.size() > ONE_READ && isUnix(path);
    FileTime touched = asksMore ? (FileTime) Files.getAttribute(path, "unix:ctime") : modified;
    return new Status(
        kind,
        attributes.size(),
        modified.to(TimeUnit.MICROSECONDS),
        touched.to(TimeUnit.MICROSECONDS),
        "",
        key != null ? key : path.toRealPath());
  }

  @Override
  public void checkReadable() throws IOException {
    path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
  }

  @Override
  public void checkWritable() throws IOException {
    path.getFileSystem().provider().checkAccess(path, AccessMode.WRITE);
  }

  @Override
  @SuppressWarnings("StreamResourceLeak") // The caller closes the entries.
  public Entries<Location> list() throws IOException {
    DirectoryStream<Path> stream = Files.newDirectoryStream(path);
    Iterator<Path> paths = stream.iterator();
    return new Entries<Location>() {
      @Override
      public @Nullable Location next() throws IOException {
        try {
          return paths.hasNext() ? new LocalLocation(paths.next()) : null;
        } catch (DirectoryIteratorException e) {
          throw new IOException(Failures.reason(Objects.requireNonNull(e.getCause())), e);
        }
      }

      @Override
      public void close() throws IOException {
        stream.close();
      }
    };
  }

  @Override
  public InputStream open(long offset) throws IOException {
    FileChannel channel = FileChannel.open(path, READ);
    return new ChannelStream(offset == 0 ? channel : channel.position(offset));
  }

  @Override
  public InputStream open(long offset, long likelyEnd) throws IOException {
    // Linux tells which pages of a file are cached only to someone who may write it.
    if (MAPS_FILES
        && likelyEnd - offset >= WORTH_MAPPING
        && Files.isWritable(path)
        && Unmapper.INSTANCE != null) {
      return new MappedStream(path, offset, Unmapper.INSTANCE);
    }
    return open(offset);
  }

  @Override
  public OutputStream create() throws IOException {
    FileChannel channel = FileChannel.open(path, CREATE_NEW, WRITE);
    return new FilterOutputStream(Channels.newOutputStream(channel)) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; done += LARGEST_WRITE) {
          out.write(bytes, offset + done, Math.min(LARGEST_WRITE, length - done));
        }
      }

      @Override
      public void close() throws IOException {
        try (FileChannel closing = channel) {
          if (closing.isOpen()) {
            closing.force(false);
          }
        }
      }
    };
  }

  /** Writes at {@code position}, creating the file if need be. Threads may do so side by side. */
  public void writeAt(long position, byte[] bytes, int length) throws IOException {
    try (FileChannel channel = FileChannel.open(path, CREATE, WRITE)) {
      int done = 0;
      while (done < length) {
        ByteBuffer piece = ByteBuffer.wrap(bytes, done, Math.min(LARGEST_WRITE, length - done));
        done += channel.write(piece, position + done);
      }
    }
  }

  @Override
  public void makeFolder() throws IOException {
    try {
      // Not with its parents: that would bring back a workspace which Ctrl-C has just removed.
      Files.createDirectory(path);
    } catch (FileAlreadyExistsException e) {
      if (!Files.isDirectory(path)) {
        throw e;
      }
    }
  }

  @Override
  public void makePrivateFolder() throws IOException {
    if (isUnix(path)) {
      Files.createDirectory(
          path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } else {
      Files.createDirectory(path);
    }
  }

  @Override
  public AccessControl accessControl() {
    return new LocalAccessControl();
  }

  @Override
  public void sync() throws IOException {
    boolean isFolder = Files.isDirectory(path);
    try (FileChannel channel = FileChannel.open(path, isFolder ? READ : WRITE)) {
      channel.force(isFolder);
    } catch (IOException e) {
      // Windows and some network file systems cannot sync a folder.
      if (!isFolder) {
        throw e;
      }
    }
  }

  @Override
  public boolean renamesAtomically() {
    return true;
  }

  @Override
  public void moveTo(Location target) throws IOException {
    // ATOMIC_MOVE may replace the target. Without it this is still one rename, and should a rival's
    // folder appear between the JDK's check and the rename, the rename fails: it is not empty.
    Files.move(path, ((LocalLocation) target).path);
  }

  @Override
  public void replace(Location target) throws IOException {
    Files.move(path, ((LocalLocation) target).path, ATOMIC_MOVE);
  }

  @Override
  public void delete() throws IOException {
    if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
      try (Entries<Location> entries = list()) {
        for (Location entry = entries.next(); entry != null; entry = entries.next()) {
          entry.delete();
        }
      }
    }
    Files.deleteIfExists(path);
  }

  @Override
  public void deleteIfEmpty() throws IOException {
    try {
      Files.deleteIfExists(path);
    } catch (DirectoryNotEmptyException inUse) {
      // Someone else has put something there.
    }
  }

  @Override
  public Locks locks() {
    return file -> LocalLocks.tryLock(((LocalLocation) file).path);
  }

  /** Whether the file system has Unix's modes, owners and times. That of Windows has not. */
  static boolean isUnix(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("unix");
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
