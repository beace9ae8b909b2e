package dev.wordmill.hadoop.fs;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** One of Hadoop's file systems, and what we know of it. */
final class Volume {
  private static final List<String> BACKED_BY_HDFS =
      Arrays.asList("hdfs", "viewfs", "webhdfs", "swebhdfs");

  private final FileSystem files;
  private final String service;
  private final boolean renamesAtomically;
  private @Nullable FileContext context;

  Volume(FileSystem files) {
    this.files = files;
    String address = files.getCanonicalServiceName();
    this.service = address != null ? address : files.getUri().toString();
    String scheme = files.getUri().getScheme();
    this.renamesAtomically =
        BACKED_BY_HDFS.contains(scheme)
            && files.getConf().get("fs.AbstractFileSystem." + scheme + ".impl") != null;
  }

  FileSystem files() {
    return files;
  }

  /** The same for every spelling of the host and port. */
  String identity(Path path) {
    return service + path.toUri().getPath();
  }

  /** False for an object store, where renaming a folder copies its files one by one. */
  boolean renamesAtomically() {
    return renamesAtomically;
  }

  synchronized FileContext context() throws IOException {
    if (context == null) {
      context = FileContext.getFileContext(files.getUri(), files.getConf());
    }
    return context;
  }
}
