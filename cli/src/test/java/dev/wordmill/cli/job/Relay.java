package dev.wordmill.cli.job;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Passes connections on to the S3 server, and notes each request for an object on the way. */
final class Relay implements AutoCloseable {
  private static final Pattern REQUEST = Pattern.compile("(GET|HEAD) /([^ ?]+) HTTP/1.1\r\n");
  private static final Pattern RANGE = Pattern.compile("(?i)\nRange: bytes=(\\d+)-(\\d+)");

  /** {@code path} starts with the bucket, and {@code bytes} is the length of the range. */
  record Request(String method, String path, long bytes) {}

  /** Is shown each request before the server is. */
  interface Watcher {
    void before(Request request) throws Exception;
  }

  private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final List<Request> requests = new CopyOnWriteArrayList<>();
  private final Watcher watcher;

  Relay(int serverPort, Watcher watcher) throws IOException {
    this.watcher = watcher;
    untilClosed(
        door,
        () -> {
          while (true) {
            Socket client = door.accept();
            Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
            untilClosed(server, () -> forwardRequests(client.getInputStream(), server));
            untilClosed(client, () -> server.getInputStream().transferTo(client.getOutputStream()));
          }
        });
  }

  private static void untilClosed(AutoCloseable socket, Callable<?> work) {
    Thread thread =
        new Thread(
            () -> {
              try (socket) {
                work.call();
              } catch (Exception hungUp) {
                // Either side may end a connection at any time.
              }
            });
    thread.setDaemon(true);
    thread.start();
  }

  private Void forwardRequests(InputStream from, Socket server) throws Exception {
    byte[] buffer = new byte[64 << 10];
    StringBuilder text = new StringBuilder();
    for (int count = from.read(buffer); count >= 0; count = from.read(buffer)) {
      text.append(new String(buffer, 0, count, ISO_8859_1));
      for (int end = text.indexOf("\r\n\r\n"); end >= 0; end = text.indexOf("\r\n\r\n")) {
        note(text.substring(0, end));
        text.delete(0, end + 4);
      }
      server.getOutputStream().write(buffer, 0, count);
    }
    return null;
  }

  private void note(String headers) throws Exception {
    Matcher line = REQUEST.matcher(headers);
    if (line.find()) {
      Matcher range = RANGE.matcher(headers);
      long bytes =
          range.find() ? Long.parseLong(range.group(2)) - Long.parseLong(range.group(1)) + 1 : 0;
      Request request = new Request(line.group(1), line.group(2), bytes);
      requests.add(request);
      watcher.before(request);
    }
  }

  /** The option that sends a run's requests through here. */
  String option() {
    return "-Dfs.s3a.endpoint=http://127.0.0.1:" + door.getLocalPort() + " ";
  }

  List<Request> requests(String method, String path) {
    return requests.stream()
        .filter(one -> one.method().equals(method) && one.path().equals(path))
        .toList();
  }

  @Override
  public void close() throws IOException {
    door.close();
  }
}
