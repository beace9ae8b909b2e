package dev.wordmill.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills the slots of a page's template: that of a report, or that of {@code explore}. */
public final class Page {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

  // A page's scripts are joined into one, in this order: the shared ones, and then its own.
  private static final List<String> SHARED_SCRIPTS =
      List.of(
          "text",
          "dom",
          "save",
          "figure",
          "screen",
          "table",
          "echart",
          "cloud",
          "labels",
          "scale",
          "trend-chart",
          "keyword-chart");
  private static final List<String> REPORT_SCRIPTS =
      List.of("data", "table", "charts", "words", "groups", "trend", "keywords", "main");
  private static final List<String> EXPLORE_SCRIPTS =
      List.of(
          "chinese",
          "address",
          "server",
          "work",
          "controls",
          "card",
          "paged-table",
          "conditions",
          "subset",
          "defaults",
          "top-bar",
          "words-view",
          "word-view",
          "contexts",
          "passage",
          "trend-data",
          "trend-menus",
          "trend",
          "collocates",
          "strips",
          "compare-view",
          "graph",
          "network-view",
          "main");

  private Page() {}

  /** Writes a report, and leaves {@code out} open. */
  public static void write(List<Part> parts, OutputStream out) throws IOException {
    fill("report", REPORT_SCRIPTS, "'none'", parts, out);
  }

  /**
   * Writes the page of {@code explore}, and leaves {@code out} open. It holds nothing of the
   * corpus, and asks the server that it came from for all that it shows.
   */
  public static void writeExplore(OutputStream out) throws IOException {
    fill("explore", EXPLORE_SCRIPTS, "'self'", List.of(), out);
  }

  /**
   * Writes the page whose resources are in the folder {@code name}.
   *
   * @param servers what its scripts may connect to, as a content security policy spells it
   */
  private static void fill(
      String name, List<String> scripts, String servers, List<Part> parts, OutputStream out)
      throws IOException {
    String own = name + "/" + name;
    String template = read(own + ".html");
    String library = read("echarts/echarts.common.min.js");
    String script = readScripts("shared", SHARED_SCRIPTS) + readScripts(name, scripts);
    Writer page = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    int written = 0;
    for (Matcher slot = SLOT.matcher(template); slot.find(); written = slot.end()) {
      page.append(template, written, slot.start());
      switch (slot.group(1)) {
        case "policy" -> page.write(policy(servers, library, script));
        case "style" -> page.write(read("shared/page.css", own + ".css"));
        case "licences" -> page.write(licences());
        case "data" -> writeData(parts, page);
        case "library" -> page.write(library);
        case "script" -> page.write(script);
        default -> throw new IllegalStateException("unknown slot " + slot.group());
      }
    }
    page.append(template, written, template.length()).flush();
  }

  /** Writes JSON that is safe inside a script element. */
  private static void writeData(List<Part> parts, Writer out) throws IOException {
    // The fast writer's digits are the same in every Java version.
    JsonGenerator json =
        JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build()
            .createGenerator(out)
            .setCharacterEscapes(new NoMarkup());
    json.writeStartObject();
    for (Part part : parts) {
      part.write(json);
    }
    json.writeEndObject();
    json.flush();
  }

  private static String policy(String servers, String library, String script) {
    return "default-src 'none'; base-uri 'none'; form-action 'none'; connect-src "
        + servers
        + "; img-src data:; style-src 'unsafe-inline'; script-src "
        + hash(library)
        + " "
        + hash(script);
  }

  private static String hash(String script) {
    return "'sha256-" + Values.sha256(script) + "'";
  }

  /** Whoever passes the page on passes the chart library on, so its terms go with it. */
  private static String licences() throws IOException {
    return read("echarts/NOTICE", "echarts/LICENSE", "echarts/LICENSE-d3", "zrender-notice.txt")
        .replace("&", "&amp;")
        .replace("<", "&lt;");
  }

  private static String readScripts(String folder, List<String> names) throws IOException {
    return read(names.stream().map(name -> folder + "/" + name + ".js").toArray(String[]::new));
  }

  private static String read(String... resources) throws IOException {
    StringJoiner text = new StringJoiner("\n");
    for (String resource : resources) {
      try (InputStream in = Page.class.getResourceAsStream(resource)) {
        if (in == null) {
          throw new IllegalStateException("this build lacks the resource " + resource);
        }
        text.add(new String(in.readAllBytes(), UTF_8));
      }
    }
    // Browsers hash a script after they have changed its line ends.
    return text.toString().replace("\r\n", "\n");
  }

  /** Without a {@code <}, nothing can end the script element or start a comment in it. */
  private static final class NoMarkup extends CharacterEscapes {
    private static final long serialVersionUID = 1L;

    @Override
    public int[] getEscapeCodesForAscii() {
      int[] codes = standardAsciiEscapesForJSON();
      codes['<'] = ESCAPE_STANDARD;
      return codes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int character) {
      return null;
    }
  }
}
