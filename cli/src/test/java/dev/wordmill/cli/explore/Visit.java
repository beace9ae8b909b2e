package dev.wordmill.cli.explore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.wordmill.cli.sandbox.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A real {@code wordmill explore}, which is asked over HTTP as its page would ask it. */
final class Visit implements AutoCloseable {
  final Shell shell;
  final Shell.Running server;
  final URI address;
  final long pid;

  /** Its temporary files go to the folder {@code temp}. */
  Visit(Shell terminal, String arguments) {
    this(terminal, arguments, false);
  }

  Visit(Shell terminal, String arguments, boolean opensBrowser) {
    shell = terminal.with("TMPDIR", terminal.directory().resolve("temp").toString());
    shell.run("mkdir -p temp; rm -f address").ok();
    // A test may have been started deaf to Ctrl-C, so Perl gives the server its hearing back.
    server =
        shell.start(
            "echo $$ >pid; exec perl -e '$SIG{INT} = \"DEFAULT\"; exec @ARGV' wordmill explore "
                + arguments
                + (opensBrowser ? "" : " --no-open")
                + " >address");
    Path printed = shell.directory().resolve("address");
    Shell.waitUntil(
        "it prints its address", () -> printed.toFile().length() > 0 || !server.isAlive());
    String[] lines = shell.run("cat pid address").ok().out().split("\n", -1);
    assertThat(lines[1]).as(server.err()).startsWith("http://127.0.0.1:");
    pid = Long.parseLong(lines[0]);
    address = URI.create(lines[1]);
  }

  /** Each parameter is a name, or {@code name=value} with the value as it is. */
  InputStream open(String path, String... parameters) throws IOException {
    StringJoiner query = new StringJoiner("&", path + "?", "");
    for (String parameter : parameters) {
      String[] parts = parameter.split("=", 2);
      query.add(
          parts.length == 1 ? parameter : parts[0] + "=" + URLEncoder.encode(parts[1], UTF_8));
    }
    return URI.create(address + query.toString())
        .toURL()
        .openConnection(Proxy.NO_PROXY)
        .getInputStream();
  }

  String text(String path, String... parameters) throws IOException {
    try (InputStream in = open(path, parameters)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** The last line of an answer, which has a result or an error. */
  Map<String, Object> answer(String path, String... parameters) throws IOException {
    List<String> lines = text(path, parameters).lines().toList();
    return object(parse(lines.get(lines.size() - 1)));
  }

  Map<String, Object> result(String path, String... parameters) throws IOException {
    Map<String, Object> answer = answer(path, parameters);
    assertThat(answer).containsOnlyKeys("result");
    return object(answer.get("result"));
  }

  @SuppressWarnings("unchecked")
  static Map<String, Object> object(Object json) {
    return (Map<String, Object>) json;
  }

  @SuppressWarnings("unchecked")
  static List<Object> array(Object json) {
    return (List<Object>) json;
  }

  /** Into maps, lists and strings. A number becomes a {@code Double}. */
  static Object parse(String json) throws IOException {
    try (JsonParser parser = new JsonFactory().createParser(json)) {
      parser.nextToken();
      return valueAt(parser);
    }
  }

  private static Object valueAt(JsonParser parser) throws IOException {
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      List<Object> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(valueAt(parser));
      }
      return items;
    } else if (parser.currentToken() == JsonToken.START_OBJECT) {
      Map<String, Object> members = new LinkedHashMap<>();
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        parser.nextToken();
        members.put(name, valueAt(parser));
      }
      return members;
    }
    return parser.currentToken().isNumeric() ? (Object) parser.getDoubleValue() : parser.getText();
  }

  @Override
  public void close() {
    server.kill();
    server.await();
  }
}
