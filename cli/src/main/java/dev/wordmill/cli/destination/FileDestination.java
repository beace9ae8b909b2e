package dev.wordmill.cli.destination;

import static java.util.Objects.requireNonNull;

import dev.wordmill.storage.Failures;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Permissions;
import dev.wordmill.storage.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** A file that is written in a hidden folder beside it, and renamed into place when it is whole. */
final class FileDestination implements Destination {
  private static final String PREFIX = ".wordmill-file";

  private final String name;
  private final Location file;
  private final Location folder;
  private @Nullable Workspace workspace;

  /** {@code file} is canonical, and is not a folder. */
  FileDestination(String name, Location file) {
    this.name = name;
    this.file = file;
    this.folder = requireNonNull(file.parent());
    Workspace.removeDead(folder, PREFIX);
  }

  @Override
  public Location file() {
    return file;
  }

  @Override
  public boolean isTerminal() {
    return false;
  }

  @Override
  public void prepare() throws IOException {
    try {
      if (!folder.status().isFolder()) {
        throw new IOException("there is no folder " + folder);
      }
      // A rename would get past the protection.
      if (file instanceof LocalLocation local
          && file.status().exists()
          && !Files.isWritable(local.path())) {
        throw new AccessDeniedException(name);
      }
      workspace = Workspace.create(folder, PREFIX);
      Permissions.checkKnown(file, workspace);
    } catch (IOException e) {
      throw Failures.cannot("write", name, e);
    }
  }

  @Override
  public void write(Body body) throws IOException {
    Workspace prepared = requireNonNull(workspace);
    Location staged = prepared.folder().child(file.name());
    try (OutputStream out = new NamedStream(name, create(staged))) {
      body.writeTo(out);
    }
    try {
      prepared.uninterrupted(() -> publish(staged));
    } catch (IOException e) {
      throw Failures.cannot("write", name, e);
    }
  }

  private OutputStream create(Location staged) throws IOException {
    try {
      return staged.create();
    } catch (IOException e) {
      throw Failures.cannot("write", name, e);
    }
  }

  private void publish(Location staged) throws IOException {
    if (file.status().exists()) {
      Permissions.copy(file, staged);
    }
    staged.replace(file);
    folder.sync();
  }

  @Override
  public void close() {
    if (workspace != null) {
      workspace.close();
    }
  }
}
