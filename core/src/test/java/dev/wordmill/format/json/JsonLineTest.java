package dev.wordmill.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonToken;
import dev.wordmill.input.ByteSearch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Whatever our own reader of lines accepts, the library reads in the same way. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
final class JsonLineTest {
  private static final String[] PLAIN = {
    "0", "-0", "12", "-3.50", "1e9", "2E-3", "0.1e+2", "true", "false", "null", "NaN"
  };
  private static final String[] PIECES = {
    "a",
    "fig yam ",
    "é",
    "音",
    "😀",
    "\\n",
    "\\\"",
    "\\\\",
    "\\/",
    "\\b\\f\\r\\t",
    "\\u0041",
    "\\u00e9",
    "\\u07FF",
    "\\u0800",
    "\\uD83D\\ude00",
    "\u007f",
    "x".repeat(1365)
  };
  private static final String STRAY = "\"\\,:{}[] \t\r\u0001u0d-+.eEtN/'";

  @Property(tries = 1500, seed = "1")
  void readsSoundJsonItself(@ForAll Random random) throws IOException {
    String line = object(random, 3);
    long seed = random.nextLong();
    assertThat(read(ours(line), seed)).isEqualTo(read(library(line), seed));
  }

  @Property(tries = 6000, seed = "2")
  void acceptsNothingThatTheLibraryRefuses(@ForAll Random random) throws IOException {
    StringBuilder line = new StringBuilder(object(random, 2).replace("😀", "").replace("xxx", ""));
    int at = 1 + random.nextInt(line.length() - 1);
    String stray = random.nextBoolean() ? "" : "" + STRAY.charAt(random.nextInt(STRAY.length()));
    line.replace(at, random.nextInt(9) == 0 ? line.length() : at + random.nextInt(2), stray);
    long seed = random.nextLong();
    List<String> tokens;
    try {
      tokens = read(ours(line.toString()), seed);
    } catch (JsonLine.Unusual leftToTheLibrary) {
      return;
    }
    assertThat(tokens).isEqualTo(read(library(line.toString()), seed));
  }

  /** What follows the line would close any string or object. */
  private static JsonTokens ours(String line) throws IOException {
    return new JsonLine()
        .reset(
            ("[" + line + "\"}]".repeat(ByteSearch.PADDING)).getBytes(UTF_8),
            1,
            1 + line.getBytes(UTF_8).length);
  }

  private static JsonTokens library(String line) throws IOException {
    return JsonTokens.of(JsonLibrary.FOR_LINES.createParser(line));
  }

  private static List<String> read(JsonTokens tokens, long seed) throws IOException {
    List<String> seen = new ArrayList<>();
    tokens.next();
    readValue(tokens, new Random(seed), seen);
    seen.add(String.valueOf(tokens.next()));
    return seen;
  }

  private static void readValue(JsonTokens tokens, Random random, List<String> seen)
      throws IOException {
    JsonToken token = tokens.current();
    seen.add(token.isNumeric() ? "number" : token.name());
    if (random.nextInt(6) == 0) {
      tokens.skipChildren();
    } else if (token == JsonToken.START_ARRAY) {
      while (tokens.next() != JsonToken.END_ARRAY) {
        readValue(tokens, random, seen);
      }
    } else if (token == JsonToken.START_OBJECT) {
      for (String name = tokens.nextName(); name != null; name = tokens.nextName()) {
        seen.add(name);
        tokens.next();
        readValue(tokens, random, seen);
      }
    } else {
      seen.add(tokens.text());
      seen.add(tokens.text());
    }
  }

  private static String object(Random random, int depth) {
    StringJoiner members = new StringJoiner(space(random) + "," + space(random), "{", "}");
    for (int left = random.nextInt(4); left > 0; left--) {
      members.add(string(random) + space(random) + ":" + space(random) + value(random, depth - 1));
    }
    return members.toString();
  }

  private static String value(Random random, int depth) {
    int kind = random.nextInt(depth > 0 ? 4 : 2);
    if (kind < 3) {
      return kind == 0
          ? PLAIN[random.nextInt(PLAIN.length)]
          : kind == 1 ? string(random) : object(random, depth);
    }
    StringJoiner values = new StringJoiner("," + space(random), "[" + space(random), "]");
    for (int left = random.nextInt(4); left > 0; left--) {
      values.add(value(random, depth - 1));
    }
    return values.toString();
  }

  private static String string(Random random) {
    StringBuilder text = new StringBuilder("\"");
    for (int left = random.nextInt(random.nextInt(20) == 0 ? 200 : 4); left > 0; left--) {
      text.append(PIECES[random.nextInt(PIECES.length)]);
    }
    return text + "\"";
  }

  private static String space(Random random) {
    return List.of("", "", " ", "\t ").get(random.nextInt(4));
  }
}
