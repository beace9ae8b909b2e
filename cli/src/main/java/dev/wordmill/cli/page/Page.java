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

/** Fills the slots of {@code report.html}. */
public final class Page {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

  private Page() {}

  /** Writes the page, and leaves {@code out} open. */
  public static void write(List<Part> parts, OutputStream out) throws IOException {
    String template = read("report.html");
    String library = read("echarts/echarts.common.min.js");
    String script =
        read(
            "data.js",
            "figure.js",
            "table.js",
            "echart.js",
            "charts.js",
            "cloud.js",
            "words.js",
            "labels.js",
            "groups.js",
            "scale.js",
            "trend.js",
            "keywords.js",
            "main.js");
    Writer page = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    int written = 0;
    for (Matcher slot = SLOT.matcher(template); slot.find(); written = slot.end()) {
      page.append(template, written, slot.start());
      switch (slot.group(1)) {
        case "policy" -> page.write(policy(library, script));
        case "style" -> page.write(read("report.css"));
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

  private static String policy(String library, String script) {
    return "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src "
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
