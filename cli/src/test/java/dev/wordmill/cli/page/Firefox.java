package dev.wordmill.cli.page;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.json.Json;

/** Headless Firefox from the PATH. It speaks WebDriver BiDi by itself, so it needs no driver. */
final class Firefox implements AutoCloseable {
  private static final Pattern LISTENING = Pattern.compile("BiDi listening on (ws://\\S+)\n");

  /** What would use the network, or open a saved file, unless it is switched off. */
  private static final List<String> SWITCHED_OFF =
      List.of(
          "app.normandy.enabled",
          "app.update.auto",
          "browser.download.alwaysOpenPanel",
          "browser.newtabpage.enabled",
          "browser.region.update.enabled",
          "browser.safebrowsing.downloads.enabled",
          "datareporting.healthreport.uploadEnabled",
          "dom.push.connection.enabled",
          "extensions.update.enabled",
          "media.gmp-manager.updateEnabled",
          "network.captive-portal-service.enabled",
          "network.connectivity-service.enabled");

  private final Path downloads;
  private final Process process;
  private final Map<Long, CompletableFuture<Object>> replies = new ConcurrentHashMap<>();
  private final WebSocket socket;
  private final Object tab;
  private long lastCommand;

  /** Skips the test if there is no Firefox, unless {@code WORDMILL_REQUIRE_BROWSER} is set. */
  Firefox(Path home) throws IOException {
    Optional<File> firefox = Browser.onPath("firefox-esr");
    if (firefox.isEmpty()) {
      Browser.skipOrFail("firefox-esr must be on the PATH to test the pages in Firefox");
    }
    downloads = Files.createDirectory(home.resolve("downloads"));
    Path profile = Files.createDirectory(home.resolve("profile"));
    Files.writeString(profile.resolve("user.js"), preferences());
    Path log = home.resolve("firefox.log");
    ProcessBuilder command =
        new ProcessBuilder(
                firefox.get().getPath(),
                "--headless",
                "--no-remote",
                "--profile",
                profile.toString(),
                "--remote-debugging-port",
                "0")
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    command.environment().put("HOME", home.toString());
    process = command.start();
    try {
      Browser.waitUntil(() -> addressIn(log).isPresent(), () -> "Firefox listens");
      URI address = URI.create(addressIn(log).orElseThrow() + "/session");
      socket =
          HttpClient.newHttpClient()
              .newWebSocketBuilder()
              .buildAsync(address, new Replies())
              .join();
      send("session.new", Map.of("capabilities", Map.of()));
      tab = Browser.at(send("browsingContext.create", Map.of("type", "tab")), "context");
    } catch (RuntimeException | AssertionError e) {
      close();
      throw e;
    }
  }

  private String preferences() {
    // Without names, whatever else it tries in the background reaches nothing.
    return """
        user_pref("network.dns.disabled", true);
        user_pref("network.proxy.type", 0);
        user_pref("network.trr.mode", 5);
        user_pref("intl.accept_languages", "en");
        user_pref("browser.download.folderList", 2);
        user_pref("browser.download.viewableInternally.enabledTypes", "");
        user_pref("browser.download.dir", "%s");
        """
            .formatted(downloads)
        + SWITCHED_OFF.stream().map("user_pref(\"%s\", false);\n"::formatted).collect(joining());
  }

  private static Optional<String> addressIn(Path log) {
    try {
      return LISTENING
          .matcher(Files.readString(log))
          .results()
          .map(line -> line.group(1))
          .findFirst();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void visit(String address) {
    send("browsingContext.navigate", Map.of("context", tab, "url", address, "wait", "complete"));
  }

  void back() {
    send("browsingContext.traverseHistory", Map.of("context", tab, "delta", -1));
  }

  /** The value of a JavaScript expression, as a string. */
  String evaluate(String expression) {
    return (String) Browser.at(remoteValue("String(" + expression + ")"), "value");
  }

  void awaitTrue(String condition) {
    Browser.waitUntil(() -> evaluate("Boolean(" + condition + ")").equals("true"), () -> condition);
  }

  /** Clicks with the mouse, since a browser may refuse a script what it allows a user. */
  void click(String selector) {
    Object element =
        remoteValue(
            "(e => (e.scrollIntoView({block: 'center'}), e))(document.querySelector(`"
                + selector
                + "`))");
    Map<String, Object> origin =
        Map.of("type", "element", "element", Map.of("sharedId", Browser.at(element, "sharedId")));
    List<Map<String, Object>> steps =
        List.of(
            Map.of("type", "pointerMove", "x", 0, "y", 0, "origin", origin),
            Map.of("type", "pointerDown", "button", 0),
            Map.of("type", "pointerUp", "button", 0));
    Map<String, Object> mouse = Map.of("type", "pointer", "id", "mouse", "actions", steps);
    send("input.performActions", Map.of("context", tab, "actions", List.of(mouse)));
  }

  /**
   * Clicks, and waits for the file of this name. Firefox makes it empty, and replaces it when it is
   * whole.
   */
  Path save(String selector, String name) {
    click(selector);
    Path file = downloads.resolve(name);
    Browser.waitUntil(() -> file.toFile().length() > 0, () -> selector + " saves " + name);
    return file;
  }

  private Object remoteValue(String expression) {
    Object outcome =
        send(
            "script.evaluate",
            Map.of(
                "expression", expression, "target", Map.of("context", tab), "awaitPromise", true));
    assertThat(Browser.at(outcome, "type"))
        .as("%s gave %s", expression, outcome)
        .isEqualTo("success");
    return Browser.at(outcome, "result");
  }

  private Object send(String method, Map<String, Object> parameters) {
    CompletableFuture<Object> pending = new CompletableFuture<>();
    replies.put(++lastCommand, pending);
    socket
        .sendText(
            new Json().toJson(Map.of("id", lastCommand, "method", method, "params", parameters)),
            true)
        .join();
    Object reply = pending.orTimeout(Browser.PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    assertThat(Browser.at(reply, "type")).as("%s gave %s", method, reply).isEqualTo("success");
    return Browser.at(reply, "result");
  }

  /** Ends all its processes, which would otherwise write in a folder that is being removed. */
  @Override
  public void close() {
    List<ProcessHandle> all =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  /** No events have been asked for, so each message answers a command. */
  private final class Replies implements WebSocket.Listener {
    private final StringBuilder message = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
      message.append(part);
      if (isLast) {
        Object reply = new Json().toType(message.toString(), Json.MAP_TYPE);
        message.setLength(0);
        replies.remove((Long) Browser.at(reply, "id")).complete(reply);
      }
      return WebSocket.Listener.super.onText(from, part, isLast);
    }
  }
}
