package dev.wordmill.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills the slots of {@code report.html}. */
public final class Page {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

  private Page() {}

  /** Writes the page, and leaves {@code out} open. */
  public static void write(PageData data, OutputStream out) throws IOException {
    String template = read("report.html");
    String library = read("echarts/echarts.common.min.js");
    String script = read("data.js", "charts.js", "cloud.js", "table.js", "main.js");
    Writer page = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    int written = 0;
    for (Matcher slot = SLOT.matcher(template); slot.find(); written = slot.end()) {
      page.append(template, written, slot.start());
      switch (slot.group(1)) {
        case "policy" -> page.write(policy(library, script));
        case "style" -> page.write(read("report.css"));
        case "licences" -> page.write(licences());
        case "data" -> data.write(page);
        case "library" -> page.write(library);
        case "script" -> page.write(script);
        default -> throw new IllegalStateException("unknown slot " + slot.group());
      }
    }
    page.append(template, written, template.length()).flush();
  }

  private static String policy(String library, String script) {
    return "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src "
        + hash(library)
        + " "
        + hash(script);
  }

  private static String hash(String script) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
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
}
