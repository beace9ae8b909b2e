package dev.wordmill.hadoop.job;

import dev.wordmill.hadoop.fs.HadoopStorage;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Source;
import dev.wordmill.storage.Status;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Names the client's files for the tasks, which open each when they come to it. */
final class RemoteFiles {
  private final HadoopStorage storage;

  /** A location remembers what it has learned of its file, which may be opened many times. */
  private volatile @Nullable Location lastOpened;

  RemoteFiles(HadoopStorage storage) {
    this.storage = storage;
  }

  /** The same file, without all that a location keeps of its listing. */
  Source of(Location file) {
    String address = file.address();
    // On a cluster, a bare path would not say which file system it is on.
    return new RemoteFile(address, file.name(), file.isRemote() ? address : file.toString());
  }

  static void write(Source source, DataOutput out) throws IOException {
    Text.writeString(out, ((RemoteFile) source).address);
    Text.writeString(out, source.name());
    Text.writeString(out, source.toString());
  }

  Source read(DataInput in) throws IOException {
    return new RemoteFile(Text.readString(in), Text.readString(in), Text.readString(in));
  }

  private final class RemoteFile implements Source {
    private final String address;
    private final String name;
    private final String shown;

    RemoteFile(String address, String name, String shown) {
      this.address = address;
      this.name = name;
      this.shown = shown;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public InputStream open(long offset) throws IOException {
      return open(offset, Long.MAX_VALUE);
    }

    @Override
    public InputStream open(long offset, long likelyEnd) throws IOException {
      Location file = lastOpened;
      if (file == null || !file.address().equals(address)) {
        file = storage.at(address);
        lastOpened = file;
      }
      return file.open(offset, likelyEnd);
    }

    @Override
    public Status currentStatus() throws IOException {
      return storage.at(address).currentStatus();
    }

    @Override
    public String toString() {
      return shown;
    }
  }
}
