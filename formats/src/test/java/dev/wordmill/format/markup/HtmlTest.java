package dev.wordmill.format.markup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.format.TextFixture;
import dev.wordmill.input.Encoding;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class HtmlTest extends TextFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <style>p{color:red}</style><p class="a">caf&eacute;&nbsp;t<b>ea</b></p><p>tea<br>it&#39;s</p> | café=1, it's=1, tea=2
          <title>fig</title><script>no("</p>")</script><!-- no --><img alt=no>yam<noscript>no</noscript> | fig=1, yam=1
          <table><td>fig<td>yam</table><ul><li>fig<li>yam</ul><select><option>fig<option>yam | fig=3, yam=3
          <b style="display:block">fig</b>yam<svg><text><tspan x=0>fig</tspan><tspan x=0>yam</tspan> | fig=2, yam=2
          <p hidden>no<p style="color:red; display: none">no<p>fig<template>no</template> | fig=1
          <body style="display:none">fig<sup><a>1</a></sup> 2<sup>nd</sup> | 1=1, 2nd=1, fig=1
          <p><ruby>音<rt>yīn</rt>乐<rt>yuè</rt></ruby> 音~  乐</p><pre>中~国</pre> | 中=1, 国=1, 音乐=2
          <?xml version="1.0"?><html><head><title/><script src="a"/></head><body>fig</body></html> | fig=1
          """)
  void countsWhatAReaderSees(String page, String expected) throws IOException {
    assertThat(counts(file("p.html", page.replace('~', '\n')))).isEqualTo(expected);
    assertThat(warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<meta charset=gb2312>",
        "<!-- <meta charset=big5> --><META HTTP-EQUIV='Content-Type' CONTENT='text/html; charset=GBK'>",
        "<?xml version='1.0' encoding='GBK'?>"
      })
  void aDeclaredCharsetIsHonouredUnlessThereIsAMark(String declaration) throws IOException {
    reading = reading.withEncoding(Encoding.named("latin1"));
    String page = declaration + "<p>镕 音乐";
    assertThat(counts(file("p.html", page.getBytes("GBK")))).isEqualTo("镕=1, 音乐=1");
    assertThat(counts(file("p.htm", ("\uFEFF" + page).getBytes(UTF_16LE)))).isEqualTo("镕=1, 音乐=1");
  }

  @Test
  void invalidBytesAreNeverGuessedAt() throws IOException {
    String undeclared = file("a.html", "<p>café".getBytes(ISO_8859_1));
    assertRefusal(undeclared).contains("not valid UTF-8 at byte 6");
    assertRefusal(file("b.html", "<meta charset=utf-8>café".getBytes(ISO_8859_1)))
        .contains("declares");
    assertRefusal(file("c.html", "PK\3\4")).contains("zip");
    reading = reading.withEncoding(Encoding.named("latin1"));
    assertThat(counts(undeclared)).isEqualTo("café=1");
  }

  @Test
  void aPageWithoutTextOrWithoutAnEndGetsAWarning() throws IOException {
    assertThat(counts(file("a.html", "<div id=app></div><script>no()</script>"))).isEmpty();
    assertThat(warnings()).singleElement().asString().contains("a.html: has no text");
    assertThat(counts(file("b.html", "<html><body><p>fig ya"))).isEqualTo("fig=1, ya=1");
    assertThat(warnings()).singleElement().asString().contains("b.html", "may be cut");
  }

  @Test
  void deepNestingIsCountedAndATreeTooLargeIsRefused() throws IOException {
    resources = resources.withMemory(64 << 20);
    assertThat(counts(file("a.html", "<div>fig".repeat(50_000)))).isEqualTo("fig=50000");
    assertRefusal(file("b.html", "<p>fig".repeat(1_000_000))).contains("too large");
  }

  @Test
  void linesEndWhereTheyAreSeenToEnd() throws IOException {
    assertThat(lines(file("a.html", "<pre>fig yam\noak</pre><p>elm<img>rye<br>pea")))
        .isEqualTo("elm rye=1, fig yam=1, oak=1, pea=1");
  }
}
