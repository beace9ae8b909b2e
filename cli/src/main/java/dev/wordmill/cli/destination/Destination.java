package dev.wordmill.cli.destination;

import dev.wordmill.input.Codec;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Status;
import dev.wordmill.storage.Storage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The place that {@code -o} names. It is found, then prepared, then written once. */
public interface Destination extends Closeable {
  /** Finds the place, and changes nothing. No name, or {@code -}, is standard output. */
  static Destination of(@Nullable String name, Storage storage) throws IOException {
    if (name == null || name.equals("-")) {
      return StreamDestination.standardOutput();
    }
    Destination stored = at(name, storage);
    Codec codec = OutputName.of(name).codec();
    return codec == Codec.NONE ? stored : new CompressedDestination(stored, codec);
  }

  private static Destination at(String name, Storage storage) throws IOException {
    Location location = storage.resolve(name);
    try {
      Status status = location.status();
      if (status.isFolder() || name.endsWith("/")) {
        throw new IOException("it names a folder; -o needs a file");
      }
      if (location instanceof LocalLocation local) {
        Path path = followLinks(local.path());
        if (StreamDestination.isDescriptor(path) || status.kind() == Status.Kind.STREAM) {
          return StreamDestination.at(name, path);
        }
        location = new LocalLocation(path);
      }
      return new FileDestination(name, location.canonical());
    } catch (IOException e) {
      throw Failures.cannot("write", name, e);
    }
  }

  /** As a shell's {@code >} does: a link is written through, even one whose file is yet to be. */
  private static Path followLinks(Path start) throws IOException {
    Path path = start.toAbsolutePath();
    for (int hops = 0; Files.isSymbolicLink(path); hops++) {
      if (hops == 40) {
        throw new IOException("it is a link loop");
      }
      if (StreamDestination.isDescriptor(path)) {
        break;
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  /** The file that will be replaced, if this is one. */
  @Nullable Location file();

  boolean isTerminal();

  /** Throws if writing is bound to fail, so that nobody waits for a count to learn that. */
  void prepare() throws IOException;

  void write(Body body) throws IOException;

  /** A result that can be written. */
  @FunctionalInterface
  interface Body {
    /** Writes everything, and leaves {@code out} open. */
    void writeTo(OutputStream out) throws IOException;
  }
}
