package dev.wordmill.cli.explore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.wordmill.cli.page.Page;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Serves the page and its answers on a free port of the loopback address, until it is closed. */
public final class Server implements Closeable {
  private static final int PROGRESS_MILLIS = 100;

  /** In place of the length of an answer that is sent as it is made. */
  private static final int STREAMED = 0;

  private final Explorer explorer;
  private final HttpServer http;
  private final Gate gate;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final JsonFactory json = new JsonFactory();

  public Server(Explorer explorer) throws IOException {
    // Or else each short line waits for the browser to acknowledge the one before it.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    this.explorer = explorer;
    http =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    gate = new Gate(http.getAddress().getPort());
    http.createContext("/", this::answer);
    http.setExecutor(threads);
    http.start();
  }

  /** It holds the secret. */
  public URI address() {
    return gate.address();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      Gate.protect(exchange.getResponseHeaders());
      String path = gate.admit(exchange);
      if (path == null) {
        sendText(exchange, 403, "Open the whole address that wordmill explore has printed.");
      } else if (path.isEmpty()) {
        Page.writeExplore(start(exchange, 200, "text/html; charset=utf-8"));
      } else {
        Request request = new Request(path, exchange.getRequestURI().getRawQuery());
        if (request.has("format")) {
          sendFile(exchange, request);
        } else {
          sendLines(exchange, request);
        }
      }
    }
  }

  private static OutputStream start(HttpExchange exchange, int status, String type)
      throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type);
    exchange.sendResponseHeaders(status, STREAMED);
    return exchange.getResponseBody();
  }

  private static void sendText(HttpExchange exchange, int status, String text) throws IOException {
    start(exchange, status, "text/plain; charset=utf-8").write((text + "\n").getBytes(UTF_8));
  }

  /** The file is made whole first, so that a failure cannot pass for a shorter table. */
  private void sendFile(HttpExchange exchange, Request request) throws IOException {
    Path file = explorer.newPrivateFile();
    try {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
        explorer.save(request, out);
      } catch (IOException | RuntimeException | InterruptedException e) {
        sendText(exchange, 400, explorer.describe(e));
        return;
      }
      exchange.getResponseHeaders().set("Content-Type", "application/octet-stream");
      exchange.sendResponseHeaders(200, Files.size(file));
      Files.copy(file, exchange.getResponseBody());
    } finally {
      Files.deleteIfExists(file);
    }
  }

  /** A line of progress that cannot be sent shows that the page has abandoned its question. */
  private void sendLines(HttpExchange exchange, Request request) throws IOException {
    Gauge gauge = explorer.gaugeFor(request);
    Future<Reply> work = threads.submit(() -> explorer.answer(request, gauge));
    try (JsonGenerator out =
        json.createGenerator(start(exchange, 200, "application/x-ndjson; charset=utf-8"))) {
      out.setRootValueSeparator(null);
      while (true) {
        try {
          writeLine("result", work.get(PROGRESS_MILLIS, TimeUnit.MILLISECONDS), out);
          return;
        } catch (TimeoutException stillWorking) {
          writeLine("progress", gauge, out);
        } catch (ExecutionException e) {
          String problem = explorer.describe(requireNonNull(e.getCause()));
          writeLine("error", text -> text.writeString(problem), out);
          return;
        }
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    } finally {
      work.cancel(true);
    }
  }

  private static void writeLine(String kind, Reply value, JsonGenerator out) throws IOException {
    out.writeStartObject();
    out.writeFieldName(kind);
    value.write(out);
    out.writeEndObject();
    out.writeRaw('\n');
    out.flush();
  }

  /** Waits a moment for the answers that are under way, so that a page hears why the run ends. */
  @Override
  public void close() {
    http.stop(1);
    threads.shutdownNow();
  }
}
