package dev.wordmill.cli.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the page asks for. A parameter that is wrong throws {@link IllegalArgumentException}. */
final class Request {
  private final String path;
  private final Map<String, List<String>> parameters = new HashMap<>();

  /** The query is still percent-encoded, and has been checked as part of a URI. */
  Request(String path, @Nullable String query) {
    this.path = path;
    for (String parameter : Objects.toString(query, "").split("&", -1)) {
      String[] parts = parameter.split("=", 2);
      parameters
          .computeIfAbsent(parts[0], name -> new ArrayList<>())
          .add(parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8));
    }
  }

  String path() {
    return path;
  }

  boolean has(String name) {
    return parameters.containsKey(name);
  }

  List<String> all(String name) {
    return parameters.getOrDefault(name, List.of());
  }

  /** The empty string if it is not given. */
  String text(String name) {
    return has(name) ? all(name).get(0) : "";
  }

  long number(String name, long usual, long least, long most) {
    if (!has(name)) {
      return usual;
    }
    long number = text(name).matches("\\d{1,18}") ? Long.parseLong(text(name)) : -1;
    if (number < least || number > most) {
      throw new IllegalArgumentException(
          name
              + " must be a number from "
              + least
              + (most < Long.MAX_VALUE ? " to " + most : " up"));
    }
    return number;
  }

  /** One of these words, or the empty string if it is not given. */
  String choice(String name, String... words) {
    if (has(name) && !List.of(words).contains(text(name))) {
      throw new IllegalArgumentException(name + " must be one of " + String.join(", ", words));
    }
    return text(name);
  }
}
