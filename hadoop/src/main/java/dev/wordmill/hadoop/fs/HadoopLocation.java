package dev.wordmill.hadoop.fs;

import dev.wordmill.storage.AccessControl;
import dev.wordmill.storage.Entries;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Locks;
import dev.wordmill.storage.Status;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.ParentNotDirectoryException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/** A path on one of Hadoop's file systems. */
class HadoopLocation implements Location {
  private final Volume volume;
  private final Path path;
  private final String shown;
  private final @Nullable FileStatus listed;

  /** The version of an S3 object that was opened first, which later streams must read too. */
  private volatile @Nullable FileStatus opened;

  /** {@code path} is qualified, and {@code shown} is the same as the user wrote it. */
  HadoopLocation(Volume volume, Path path, String shown) {
    this(volume, path, shown, null);
  }

  private HadoopLocation(Volume volume, Path path, String shown, @Nullable FileStatus listed) {
    this.volume = volume;
    this.path = path;
    this.shown = shown;
    this.listed = listed;
  }

  Path path() {
    return path;
  }

  Volume volume() {
    return volume;
  }

  @Override
  public String name() {
    return path.getName();
  }

  @Override
  public Location child(String name) {
    return child(name, null);
  }

  private Location child(String name, @Nullable FileStatus status) {
    // Given only a name, Hadoop would take what stands before a colon for a scheme.
    Path child = new Path(path, new Path(null, null, name));
    return new HadoopLocation(volume, child, shown.replaceFirst("/?\\z", "/") + name, status);
  }

  @Override
  public Location canonical() throws IOException {
    try {
      files().exists(path);
    } catch (IllegalArgumentException badName) {
      throw new IOException("this file system does not allow that name", badName);
    } catch (IOException e) {
      throw explained(e);
    }
    return new HadoopLocation(volume, path, path.toString());
  }

  @Override
  public @Nullable Location parent() {
    Path parent = path.getParent();
    return parent == null ? null : new HadoopLocation(volume, parent, parent.toString());
  }

  @Override
  public String address() {
    return path.toString();
  }

  @Override
  public boolean isRemote() {
    return true;
  }

  @Override
  public Status status() throws IOException {
    try {
      FileStatus status = listed != null ? listed : files().getFileStatus(path);
      Status.Kind kind = status.isDirectory() ? Status.Kind.FOLDER : Status.Kind.FILE;
      return new Status(
          kind,
          status.getLen(),
          volume.modified(status),
          Volume.etag(status),
          volume.identity(path));
    } catch (FileNotFoundException | ParentNotDirectoryException | IllegalArgumentException e) {
      // The last is for a name that HDFS does not allow, which may yet be a glob.
      return Status.MISSING;
    } catch (IOException e) {
      throw explained(e);
    }
  }

  /** Hadoop keeps only the text of this refusal, at the end of a long line. */
  private static IOException explained(IOException failure) {
    return String.valueOf(failure.getMessage()).contains("Client cannot authenticate via")
        ? new IOException("the cluster asks for a Kerberos ticket; run kinit", failure)
        : failure;
  }

  @Override
  public Status currentStatus() throws IOException {
    return new HadoopLocation(volume, path, shown).status();
  }

  @Override
  public void checkReadable() throws IOException {
    // Most files are open to all, and then the listing saves a round trip for each.
    if (listed == null || !listed.getPermission().getOtherAction().implies(FsAction.READ)) {
      files().access(path, FsAction.READ);
    }
  }

  @Override
  public void checkWritable() throws IOException {
    if (volume.startsEncryptionZone(path)) {
      throw new IOException("replacing it would remove its encryption zone; name a path inside it");
    }
  }

  @Override
  public Entries<Location> list() throws IOException {
    boolean isS3 = S3Settings.isS3(files());
    RemoteIterator<FileStatus> entries =
        files().listStatusIterator(isS3 ? S3Listing.unfiltered(path) : path);
    return new Entries<Location>() {
      @Override
      public @Nullable Location next() throws IOException {
        while (entries.hasNext()) {
          FileStatus entry = entries.next();
          if (!isS3 || S3Listing.isChild(entry, path)) {
            return child(entry.getPath().getName(), entry.isSymlink() ? null : entry);
          }
          if (!S3Listing.isMarker(entry)) {
            return new Unnameable(volume, path, shown);
          }
        }
        return null;
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public InputStream open(long offset) throws IOException {
    return open(offset, Long.MAX_VALUE);
  }

  @Override
  public InputStream open(long offset, long likelyEnd) throws IOException {
    if (S3Stream.suits(files())) {
      return S3Stream.open(files(), version(), offset, likelyEnd);
    }
    FSDataInputStream in = files().open(path);
    try {
      if (offset > 0) {
        in.seek(offset);
      }
      return in;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /** Without an ETag, nothing would show that the length in a listing is out of date. */
  private FileStatus version() throws IOException {
    FileStatus known = opened != null ? opened : listed;
    if (known == null || Volume.etag(known).isEmpty()) {
      known = files().getFileStatus(path);
      opened = known;
    }
    return known;
  }

  @Override
  public OutputStream create() throws IOException {
    try {
      return files().create(path, false);
    } catch (IllegalArgumentException badName) {
      throw new IOException(badName.getMessage(), badName);
    }
  }

  @Override
  public void makeFolder() throws IOException {
    makeFolder(FsPermission.getDirDefault());
  }

  @Override
  public void makePrivateFolder() throws IOException {
    makeFolder(new FsPermission(FsAction.ALL, FsAction.NONE, FsAction.NONE));
  }

  private void makeFolder(FsPermission permission) throws IOException {
    require(files().mkdirs(path, permission), "made");
  }

  @Override
  public AccessControl accessControl() {
    return new HadoopAccessControl(files());
  }

  @Override
  public @Nullable Locks locks() {
    return null;
  }

  /** A NameNode or a store has kept a change by the time it answers. */
  @Override
  public void sync() {}

  @Override
  public boolean renamesAtomically() throws IOException {
    return volume.renamesAtomically(path);
  }

  @Override
  public void moveTo(Location target) throws IOException {
    Path to = ((HadoopLocation) target).path;
    // FileSystem.rename would move the loser of a race inside the winner.
    if (!volume.tryAtomicRename(path, to, Options.Rename.NONE)) {
      require(!files().exists(to) && files().rename(path, to), "renamed");
    }
  }

  @Override
  public void replace(Location target) throws IOException {
    Path to = ((HadoopLocation) target).path;
    if (!volume.tryAtomicRename(path, to, Options.Rename.OVERWRITE)) {
      files().delete(to, false);
      moveTo(target);
    }
  }

  @Override
  public void delete() throws IOException {
    require(files().delete(path, true) || !files().exists(path), "removed");
  }

  @Override
  public void deleteIfEmpty() throws IOException {
    if (files().exists(path) && list().next() == null) {
      files().delete(path, false);
    }
  }

  private FileSystem files() {
    return volume.files();
  }

  private void require(boolean succeeded, String done) throws IOException {
    if (!succeeded) {
      throw new IOException(path + " could not be " + done);
    }
  }

  @Override
  public String toString() {
    return shown;
  }

  /** The entry of a folder that stands for keys which no path can name. Looking at it fails. */
  private static final class Unnameable extends HadoopLocation {
    Unnameable(Volume volume, Path folder, String shown) {
      super(volume, folder, shown);
    }

    @Override
    public String name() {
      return "";
    }

    @Override
    public Status status() throws IOException {
      throw new IOException(
          "it holds keys with //, /./ or /../ in them, which Hadoop cannot address; rename them");
    }
  }
}
