package dev.wordmill.format.markup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.format.TextFixture;
import dev.wordmill.input.Codec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

final class WarcTest extends TextFixture {
  private static final String OK = "HTTP/1.1 200 OK\r\nContent-Type: text/html";
  private static final String INFO = record("warcinfo", "application/warc-fields", "software: no");

  /** With a character for each byte. */
  private static String record(String type, String contentType, String body) {
    return "WARC/1.0\r\nWARC-Type: %s\r\nWARC-Target-URI: http://localhost/tea\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n"
        .formatted(type, contentType, body.length(), body);
  }

  private static String response(String head, String body) {
    return record("response", "application/http; msgtype=response", head + "\r\n\r\n" + body);
  }

  private static String zipped(String bytes) throws IOException {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(stored)) {
      out.write(bytes.getBytes(ISO_8859_1));
    }
    return stored.toString(ISO_8859_1);
  }

  private String crawl(String name, String bytes) throws IOException {
    return file(name, bytes.getBytes(ISO_8859_1));
  }

  @Test
  void extractedText() throws IOException {
    String page = zipped(record("conversion", "text/plain", "fig\nyam fig"));
    String file = crawl("a.warc.wet.gz", zipped(INFO) + page + page);
    assertThat(counts(file)).isEqualTo("fig=4, yam=2");
    assertThat(summary.documents()).isEqualTo(2);
    reading = reading.withJsonFields("url");
    assertThat(counts(file)).contains("tea=2").doesNotContain("fig");
    reading = reading.withJsonFields("body");
    assertRefusal(file).contains("text, url");
  }

  @Test
  void fetchedPages() throws IOException {
    String file =
        crawl(
            "a.warc",
            INFO
                + record("request", "application/http; msgtype=request", "GET /no HTTP/1.1\r\n\r\n")
                + response(OK + "; charset=latin1", "<meta charset=utf-8><p>café")
                + response(OK + "\r\nContent-Encoding: gzip", zipped("<p>fig</p>"))
                + response(OK + "\r\nTransfer-Encoding: chunked", "2\r\nfi\r\n1\r\ng\r\n0\r\n\r\n")
                + response("HTTP/1.1 404 Not Found\r\nContent-Type: text/html", "no")
                + response("HTTP/1.1 200 OK\r\nContent-Type: image/png", "\0no"));
    assertThat(counts(file)).isEqualTo("café=1, fig=2");
    assertThat(summary.skippedRecords()).isEqualTo(2);
  }

  @Test
  void aPageInZlibAndUtf16() throws IOException {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (OutputStream out = Codec.DEFLATE.compress(stored)) {
      out.write("<p>fig".getBytes(UTF_16LE));
    }
    String head = OK + "; charset=UTF-16LE\r\nContent-Encoding: deflate";
    assertThat(counts(crawl("a.warc", response(head, stored.toString(ISO_8859_1)))))
        .isEqualTo("fig=1");
  }

  @Test
  void pagesWhoseCodingIsRareOrWronglyNamed() throws IOException {
    // Both of these store the three letters as they are: in raw deflate, and in Brotli.
    String deflate = "\1\3\0\u00FC\u00FFfig";
    String brotli = "\u0020\0\u0010yam\3";
    String coded = OK + "\r\nContent-Encoding: ";
    String pages =
        response(coded + "deflate", deflate)
            + response(coded + "br", brotli)
            + response(coded + "gzip", "oak")
            + response(coded + "UTF-8", "elm");
    assertThat(counts(crawl("a.warc", pages))).isEqualTo("elm=1, fig=1, oak=1, yam=1");
  }

  @Test
  void extractedTextKeepsItsLines() throws IOException {
    assertThat(lines(crawl("a.wet", record("conversion", "text/plain", "fig yam\noak elm"))))
        .isEqualTo("fig yam=1, oak elm=1");
  }

  @Test
  void aBadPageCanBeSkipped() throws IOException {
    String bad =
        response(OK, "<p>no café")
            + response(OK + "\r\nContent-Encoding: gzip", zipped("no").substring(0, 12));
    String file = crawl("a.warc", bad + response(OK, "fig"));
    assertRefusal(file).contains("record 1 (http://localhost/tea): not valid UTF-8");
    reading = reading.withMostBad(2);
    assertThat(counts(file)).isEqualTo("fig=1");
  }

  @Test
  void aCutIsNoticedAnywhereInARecord() throws IOException {
    String first = response(OK, "fig");
    String whole = first + record("conversion", "text/plain", "yam oak");
    for (int length = first.length() + 1; length < whole.length() - 4; length += 3) {
      assertRefusal(crawl("a.warc", whole.substring(0, length)))
          .as("%d", length)
          .contains("is cut");
    }
    assertRefusal(crawl("b.warc", "Just some words\n")).contains("not a .warc file");
    reading = reading.withMostBad(1);
    assertThat(counts(crawl("a.warc", whole.substring(0, whole.length() - 6)))).isEqualTo("fig=1");
  }
}
