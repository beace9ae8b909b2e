package dev.wordmill.storage;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** File locks, which the operating system drops when their process dies. */
final class LocalLocks {
  /** Closing any handle of a file drops the process's lock on it, so never open a held one. */
  private static final Set<Path> HELD = new HashSet<>();

  private LocalLocks() {}

  static synchronized @Nullable Closeable tryLock(Path file) throws IOException {
    boolean existed = Files.exists(file, NOFOLLOW_LINKS);
    if (HELD.contains(file) || (existed && !isOurs(file))) {
      return null;
    }
    FileChannel channel = FileChannel.open(file, CREATE, WRITE, NOFOLLOW_LINKS);
    boolean locked;
    try {
      locked = channel.tryLock() != null;
    } catch (IOException unsupported) {
      // Where nothing can be locked, a new file is still ours, and no one can take it over.
      locked = !existed;
    }
    if (!locked) {
      channel.close();
      return null;
    }
    HELD.add(file);
    return () -> release(file, channel);
  }

  private static synchronized void release(Path file, FileChannel channel) throws IOException {
    HELD.remove(file);
    channel.close();
  }

  /** In a shared folder, another user's files are not ours to clean up, even for root. */
  private static boolean isOurs(Path file) throws IOException {
    // A user need not have a name, in a container for one, so compare with a file of our own.
    Path probe = Files.createTempFile(file.resolveSibling("."), ".wordmill-owner", "");
    try {
      return Files.getOwner(probe).equals(Files.getOwner(file, NOFOLLOW_LINKS));
    } finally {
      Files.delete(probe);
    }
  }
}
