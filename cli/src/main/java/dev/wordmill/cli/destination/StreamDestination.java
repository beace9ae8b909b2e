package dev.wordmill.cli.destination;

import static java.nio.file.StandardOpenOption.APPEND;

import dev.wordmill.storage.Failures;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.Location;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Standard output, a pipe, a device or an inherited descriptor: written to, never replaced. */
final class StreamDestination implements Destination {
  private final String name;

  /** Null for standard output. */
  private final @Nullable Path path;

  private StreamDestination(String name, @Nullable Path path) {
    this.name = name;
    this.path = path;
  }

  static StreamDestination standardOutput() {
    return new StreamDestination("standard output", null);
  }

  static StreamDestination at(String name, Path path) throws IOException {
    boolean isStandardOutput = isDescriptor(path) && path.endsWith("1");
    return isStandardOutput ? standardOutput() : new StreamDestination(name, path);
  }

  /** Whether this is {@code /dev/fd/N}. A file behind it is the shell's to truncate, or not. */
  static boolean isDescriptor(Path path) throws IOException {
    Path folder = path.getParent();
    return folder != null
        && new LocalLocation(folder).canonical().toString().matches("/dev/fd|/proc/\\d+/fd");
  }

  @Override
  public @Nullable Location file() {
    return null;
  }

  @Override
  public boolean isTerminal() {
    try {
      Path device = (path != null ? path : Path.of("/dev/stdout")).toRealPath();
      return device.toString().matches("/dev/(pts/|tty).*");
    } catch (IOException pipe) {
      return false;
    }
  }

  @Override
  public void prepare() throws IOException {
    try {
      if (path != null) {
        // Opening a pipe would wait for its reader.
        path.getFileSystem().provider().checkAccess(path, AccessMode.WRITE);
      }
    } catch (IOException e) {
      throw Failures.cannot("write", name, e);
    }
  }

  @Override
  public void write(Body body) throws IOException {
    if (path == null) {
      write(body, new NamedStream(name, new FileOutputStream(FileDescriptor.out)));
      return;
    }
    try (OutputStream out = new NamedStream(name, open(path))) {
      write(body, out);
    }
  }

  private void write(Body body, OutputStream stream) throws IOException {
    OutputStream out = isTerminal() ? TerminalText.escaping(stream) : stream;
    body.writeTo(out);
    out.flush();
  }

  private OutputStream open(Path stream) throws IOException {
    try {
      return Files.newOutputStream(stream, APPEND);
    } catch (IOException e) {
      throw Failures.cannot("write", name, e);
    }
  }

  @Override
  public void close() {}
}
