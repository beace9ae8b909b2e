package dev.wordmill.hadoop.fs;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;

/** One of Hadoop's file systems, and what we know of it. */
final class Volume {
  private static final List<String> BACKED_BY_HDFS =
      Arrays.asList("hdfs", "viewfs", "webhdfs", "swebhdfs");

  private static final Getter ETAG = new Getter("getEtag", "getETag");

  private final FileSystem files;
  private final String service;
  private final Map<URI, FileContext> contexts = new HashMap<>();

  Volume(FileSystem files) {
    this.files = files;
    this.service = serviceOf(files);
  }

  private static String serviceOf(FileSystem files) {
    URI uri = files.getUri();
    if (!BACKED_BY_HDFS.contains(uri.getScheme())) {
      // A store's service for tokens may stand for many containers. Azure's two schemes of a pair
      // differ only in using TLS.
      return uri.getScheme().replaceFirst("^(abfs|wasb)s$", "$1") + "://" + uri.getAuthority();
    }
    try {
      String address = files.getCanonicalServiceName();
      return address != null ? address : files.getUri().toString();
    } catch (UnsupportedOperationException mountTableWithoutFallback) {
      return files.getUri().toString();
    }
  }

  FileSystem files() {
    return files;
  }

  /** The same for every spelling of the host and port. */
  String identity(Path path) {
    return service + path.toUri().getPath();
  }

  /** False for an object store, also behind a mount table. The path exists. */
  boolean renamesAtomically(Path path) throws IOException {
    return isBackedByHdfs() && renamesAtomically(files.resolvePath(path).toUri());
  }

  private boolean isBackedByHdfs() {
    return renamesAtomically(files.getUri());
  }

  /**
   * A file's time, such that a listing and a look at the file agree. Some stores list milliseconds,
   * which the header of an HTTP answer cannot hold.
   */
  long modified(FileStatus file) {
    long millis = file.getModificationTime();
    return BACKED_BY_HDFS.contains(files.getUri().getScheme()) ? millis : millis / 1000;
  }

  /** A store's name for this version of a file, or empty. Only some answers put it in quotes. */
  static String etag(FileStatus file) {
    return ETAG.of(file).replace("\"", "");
  }

  private boolean renamesAtomically(URI fileSystem) {
    String scheme = fileSystem.getScheme();
    return BACKED_BY_HDFS.contains(scheme)
        && files.getConf().get("fs.AbstractFileSystem." + scheme + ".impl") != null;
  }

  /** Whether this folder is the top of an encryption zone, whose key would go with it. */
  boolean startsEncryptionZone(Path folder) throws IOException {
    if (!renamesAtomically(folder) || !files.getFileStatus(folder).isEncrypted()) {
      return false;
    }
    Path real = files.resolvePath(folder);
    FileSystem holder = real.getFileSystem(files.getConf());
    if (!(holder instanceof DistributedFileSystem)) {
      // WebHDFS does not tell one zone from another.
      return !holder.getFileStatus(real.getParent()).isEncrypted();
    }
    String zone = ((DistributedFileSystem) holder).getEZForPath(real).getPath();
    return zone.equals(real.toUri().getPath());
  }

  /**
   * Renames in one step, or returns false if the file system cannot. The folder of one path must be
   * the other's, or lie below it.
   *
   * <p>Only {@link FileContext} offers such a rename, and it ignores a mount table on {@code
   * hdfs:}. So it is given the paths that the mounts lead to.
   */
  boolean tryAtomicRename(Path from, Path to, Options.Rename option) throws IOException {
    if (!isBackedByHdfs()) {
      return false;
    }
    // The deepest path that exists: a folder above it may be a mere level of the mount table.
    Path known = from.depth() < to.depth() ? to.getParent() : from;
    Path realKnown = files.resolvePath(known);
    URI fileSystem = realKnown.toUri().resolve("/");
    if (!renamesAtomically(fileSystem)) {
      return false;
    }
    Path realFrom = behindMounts(from, known, realKnown);
    Path realTo = behindMounts(to, known, realKnown);
    context(fileSystem).rename(realFrom, realTo, option);
    return true;
  }

  /** Where {@code path} leads, given where a {@code known} path below its parent does. */
  private Path behindMounts(Path path, Path known, Path realKnown) throws IOException {
    Path realParent = realKnown;
    for (int depth = known.depth(); depth >= path.depth(); depth--) {
      realParent = realParent.getParent();
    }
    Path real = new Path(realParent, new Path(null, null, path.getName()));
    if (isElsewhere(path, real)) {
      throw new IOException("it is a mount point, which cannot be replaced; name a path inside it");
    }
    return real;
  }

  private boolean isElsewhere(Path path, Path expected) throws IOException {
    try {
      return !files.resolvePath(path).equals(expected);
    } catch (FileNotFoundException notYetMade) {
      return false;
    }
  }

  private synchronized FileContext context(URI fileSystem) throws IOException {
    FileContext context = contexts.get(fileSystem);
    if (context == null) {
      context = FileContext.getFileContext(fileSystem, files.getConf());
      contexts.put(fileSystem, context);
    }
    return context;
  }
}
