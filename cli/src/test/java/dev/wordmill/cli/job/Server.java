package dev.wordmill.cli.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A test's own server process, which logs to {@code NAME.log} in the shell's folder. */
record Server(ProcessHandle process, Path log) implements AutoCloseable {
  private static final Set<Integer> PORTS_GIVEN = ConcurrentHashMap.newKeySet();

  static Server start(Shell shell, String name, String command) {
    shell.start("exec >%1$s.log 2>&1; echo $$ >%1$s.pid; exec %2$s".formatted(name, command));
    Path pidFile = shell.directory().resolve(name + ".pid");
    String pid =
        TaskAttempt.await(
            name, () -> TaskAttempt.read(pidFile).filter(line -> line.endsWith("\n")));
    Path log = shell.directory().resolve(name + ".log");
    ProcessHandle process =
        ProcessHandle.of(Long.parseLong(pid.strip()))
            .orElseThrow(() -> new AssertionError(name + " ended: " + TaskAttempt.read(log)));
    Server server = new Server(process, log);
    Runtime.getRuntime().addShutdownHook(new Thread(server::close));
    return server;
  }

  static int freePort() {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return PORTS_GIVEN.add(socket.getLocalPort()) ? socket.getLocalPort() : freePort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Server awaitLine(String line) {
    TaskAttempt.await(
        line + " in " + log,
        () -> {
          assertThat(process.isAlive()).as(() -> TaskAttempt.read(log).orElse("")).isTrue();
          return TaskAttempt.read(log).filter(text -> text.contains(line));
        });
    return this;
  }

  /** As in a power cut: the server goes first, so that it cannot report its children's end. */
  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }
}
