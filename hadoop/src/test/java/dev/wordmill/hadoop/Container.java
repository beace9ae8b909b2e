package dev.wordmill.hadoop;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** A local folder as {@code azure://CONTAINER@account}, with the habits of Azure's connector. */
final class Container extends ObjectStore {
  /** The setting that names the folder in which the containers lie. */
  static final String ROOT = "test.containers";

  private URI uri;

  @Override
  public void initialize(URI name, Configuration site) throws IOException {
    uri = name.resolve("/");
    super.initialize(name, site);
  }

  @Override
  public URI getUri() {
    return uri != null ? uri : super.getUri();
  }

  /** Tokens are for the whole account. */
  @Override
  public String getCanonicalServiceName() {
    return "account";
  }

  @Override
  public File pathToFile(Path path) {
    return new File(getConf().get(ROOT), uri.getUserInfo() + path.toUri().getPath());
  }

  /** All in {@code /theirs} belongs to another user. The time is always the same second. */
  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus plain = super.getFileStatus(path);
    String owner = path.toUri().getPath().startsWith("/theirs") ? "ann" : "bob";
    return new Versioned(plain, 1000, owner, "\"" + etag(path) + "\"");
  }

  /** A listing rounds the time up, and has no quotes around the ETag. */
  @Override
  public FileStatus[] listStatus(Path folder) throws IOException {
    FileStatus[] entries = super.listStatus(folder);
    for (int i = 0; i < entries.length; i++) {
      entries[i] = new Versioned(entries[i], 2000, "bob", etag(entries[i].getPath()));
    }
    return entries;
  }

  private String etag(Path path) throws IOException {
    File file = pathToFile(path);
    return file.isFile() ? "v" + Arrays.hashCode(Files.readAllBytes(file.toPath())) : "";
  }

  @Override
  public void setOwner(Path path, String owner, String group) throws IOException {
    throw new AccessDeniedException(path.toString(), null, "AuthorizationPermissionMismatch");
  }

  @SuppressWarnings("serial")
  private static final class Versioned extends FileStatus {
    private final String etag;

    Versioned(FileStatus of, long time, String owner, String etag) {
      super(of.getLen(), of.isDirectory(), 1, 1 << 20, time, 0, null, owner, owner, of.getPath());
      this.etag = etag;
    }

    public String getEtag() {
      return etag;
    }
  }
}
