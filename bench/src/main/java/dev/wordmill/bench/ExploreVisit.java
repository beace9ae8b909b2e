package dev.wordmill.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Plays a visitor of {@code wordmill explore}: starts it, waits for the first screen, and asks one
 * question. It prints the answer, and leaves the time of that step alone in {@link
 * Stopwatch#OWN_SECONDS}.
 */
public final class ExploreVisit {
  /** In place of a question, to time everything from the start up to the first screen. */
  static final String READY = "ready";

  private static final String FIRST_SCREEN = "top?n=1000&stop-words=en";

  private ExploreVisit() {}

  /** Takes the question, and then the command that starts the server. */
  public static void main(String[] args) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process server =
        new ProcessBuilder(List.of(args).subList(1, args.length))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      String address = server.inputReader(UTF_8).readLine();
      String answer = ask(address + FIRST_SCREEN);
      if (!args[0].equals(READY)) {
        start = System.nanoTime();
        answer = ask(address + args[0]);
      }
      double seconds = (System.nanoTime() - start) / 1e9;
      Files.writeString(Path.of(Stopwatch.OWN_SECONDS), Double.toString(seconds));
      System.out.println(answer);
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  private static String ask(String address) throws IOException {
    try (InputStream in =
        URI.create(address).toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
      String lines = new String(in.readAllBytes(), UTF_8).strip();
      String last = lines.substring(lines.lastIndexOf('\n') + 1);
      if (!last.startsWith("{\"result\"")) {
        throw new IOException(last);
      }
      return last;
    }
  }
}
