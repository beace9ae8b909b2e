package dev.wordmill.hadoop;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** The local disk under {@code store:}, a scheme of which the job knows nothing. */
class ObjectStore extends RawLocalFileSystem {
  /** Where folders were renamed to, which on a real store means copied. */
  static final Set<String> RENAMED_TO = ConcurrentHashMap.newKeySet();

  /**
   * After so many more openings, a file called {@code changing} is replaced by its {@code .next}.
   */
  static final AtomicInteger OPENINGS_TO_CHANGE = new AtomicInteger();

  /** Is shown each file before it is written, copied to or removed. */
  static volatile Watcher watcher = file -> {};

  @Override
  public URI getUri() {
    return URI.create("store:///");
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus local = super.getFileStatus(path);
    return new FileStatus(local.getLen(), local.isDirectory(), 1, 1 << 20, 0, makeQualified(path));
  }

  /** A listing has the milliseconds that a look at one file lacks, as on some S3 servers. */
  @Override
  public FileStatus[] listStatus(Path folder) throws IOException {
    return Arrays.stream(super.listStatus(folder))
        .map(one -> new FileStatus(one.getLen(), one.isDirectory(), 1, 1 << 20, 999, one.getPath()))
        .toArray(FileStatus[]::new);
  }

  /** A file called {@code vanishing} is listed, and gone when it is opened. */
  @Override
  public FSDataInputStream open(Path path, int bufferBytes) throws IOException {
    if (path.getName().equals("vanishing")) {
      throw new FileNotFoundException("it is gone");
    }
    if (path.getName().equals("changing") && OPENINGS_TO_CHANGE.decrementAndGet() == 0) {
      Files.move(
          pathToFile(path.suffix(".next")).toPath(),
          pathToFile(path).toPath(),
          StandardCopyOption.ATOMIC_MOVE);
    }
    return super.open(path, bufferBytes);
  }

  @Override
  protected OutputStream createOutputStreamWithMode(Path path, boolean append, FsPermission mode)
      throws IOException {
    watcher.before(pathToFile(path));
    return super.createOutputStreamWithMode(path, append, mode);
  }

  /**
   * File by file and in the order of their names, in which {@code _SUCCESS} is before the parts.
   */
  @Override
  public boolean rename(Path from, Path to) throws IOException {
    RENAMED_TO.add(to.toUri().getPath());
    if (!pathToFile(from).isDirectory()) {
      watcher.before(pathToFile(to));
      return super.rename(from, to);
    }
    mkdirs(to);
    for (String name : Contract.names(pathToFile(from).toPath())) {
      rename(new Path(from, name), new Path(to, name));
    }
    return super.delete(from, false);
  }

  /** File by file, with {@code _SUCCESS} last. */
  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    if (recursive && pathToFile(path).isDirectory()) {
      List<String> names = Contract.names(pathToFile(path).toPath());
      for (int i = names.size() - 1; i >= 0; i--) {
        delete(new Path(path, names.get(i)), true);
      }
    }
    watcher.before(pathToFile(path));
    return super.delete(path, recursive);
  }

  @Override
  public void setPermission(Path path, FsPermission permission) {}

  interface Watcher {
    void before(File file) throws IOException;
  }
}
