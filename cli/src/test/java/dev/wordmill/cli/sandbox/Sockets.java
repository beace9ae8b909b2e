package dev.wordmill.cli.sandbox;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a process's sockets from Linux's {@code /proc}. */
final class Sockets {
  private static final int LOCAL_ADDRESS = 1;
  private static final int STATE = 3;
  private static final int INODE = 9;
  private static final String LISTEN = "0A";

  private Sockets() {}

  /** Where the process can be reached: its listening TCP sockets, and all its UDP sockets. */
  static List<InetSocketAddress> listening(ProcessHandle process) throws IOException {
    Set<String> open = descriptors(process);
    List<InetSocketAddress> found = new ArrayList<>();
    for (String protocol : List.of("tcp", "tcp6", "udp", "udp6")) {
      Path table = Path.of("/proc/net", protocol);
      for (String row : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] fields = row.strip().split(" +");
        if (open.contains("socket:[" + fields[INODE] + "]")
            && (protocol.startsWith("udp") || fields[STATE].equals(LISTEN))) {
          found.add(address(fields[LOCAL_ADDRESS]));
        }
      }
    }
    return found;
  }

  private static Set<String> descriptors(ProcessHandle process) throws IOException {
    Set<String> targets = new HashSet<>();
    try (DirectoryStream<Path> links =
        Files.newDirectoryStream(Path.of("/proc/" + process.pid() + "/fd"))) {
      for (Path link : links) {
        try {
          targets.add(Files.readSymbolicLink(link).toString());
        } catch (NoSuchFileException closedMeanwhile) {
          continue;
        }
      }
    } catch (NoSuchFileException endedMeanwhile) {
      return Set.of();
    }
    return targets;
  }

  /**
   * Parses {@code 0100007F:1F90}: the address as 32-bit words in the machine's order, and a port.
   */
  private static InetSocketAddress address(String field) throws IOException {
    int colon = field.indexOf(':');
    ByteBuffer bytes = ByteBuffer.allocate(colon / 2).order(ByteOrder.nativeOrder());
    for (int word = 0; word < colon; word += 8) {
      bytes.putInt(Integer.parseUnsignedInt(field, word, word + 8, 16));
    }
    return new InetSocketAddress(
        InetAddress.getByAddress(bytes.array()), Integer.parseInt(field.substring(colon + 1), 16));
  }
}
