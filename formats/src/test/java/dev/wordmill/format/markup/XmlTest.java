package dev.wordmill.format.markup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.format.TextFixture;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class XmlTest extends TextFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <a b="no"><w>fig</w><w>yam</w><!-- no --><?no no?><![CDATA[fig]]></a> | fig=2, yam=1
          ~<?xml version="1.0"?><x:a>caf&#233; caf&eacute; fig&amp;yam</x:a> | café=2, fig=1, yam=1
          <!DOCTYPE a [<!ENTITY e "fig <b>yam</b>">]><a>&e;&e;</a> | fig=2, yam=2
          <rss><description><![CDATA[<p class="x">fig&nbsp;</p>]]></description><summary>&lt;b>yam</summary></rss> | fig=1, yam=1
          <doc>fig</doc>~<?xml version="1.0"?><doc>yam</doc> | fig=1, yam=1
          <svg><style>no</style><text>fig</text></svg><title><style>yam</style></title> | fig=1, yam=1
          """)
  void countsTheText(String xml, String expected) throws IOException {
    assertThat(counts(file("a.xml", xml.replace('~', '\n')))).isEqualTo(expected);
    assertThat(warnings()).isEmpty();
  }

  @Test
  void aDeclaredEncodingIsHonoured() throws IOException {
    String xml = "<?xml version=\"1.0\" encoding=\"%s\"?><a>don’t</a>";
    assertThat(counts(file("a.xml", xml.formatted("ISO-8859-1").getBytes("windows-1252"))))
        .isEqualTo("don't=1");
    assertThat(counts(file("a.xml", xml.formatted("UTF-16").getBytes("UTF-16"))))
        .isEqualTo("don't=1");
    assertThat(counts(file("a.xml", xml.formatted("UTF-16")))).isEqualTo("don't=1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<a>\n<b>fig</b><b>ya", "<a>\nfig & yam</a>", "\n<a>\n</b>", "<a/>\nfig yam"})
  void whatIsCutOrNotXmlIsNamedWithItsLine(String xml) throws IOException {
    assertRefusal(file("a.xml", xml)).contains("not a .xml file: line 2: ");
  }

  @Test
  void attributesAloneGetAWarning() throws IOException {
    assertThat(counts(file("a.xml", "<rows><row body='fig'/></rows>"))).isEmpty();
    assertThat(warnings()).singleElement().asString().contains("has no text");
  }

  /** The server never answers, so a reader that asked it would wait. */
  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void nothingOutsideTheFileIsOpened() throws IOException {
    try (ServerSocketChannel server = ServerSocketChannel.open()) {
      server
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      String url = "http://localhost:" + server.socket().getLocalPort() + "/a";
      String other = Path.of(file("other", "secret")).toUri().toString();
      String dtd = Path.of(file("other.dtd", "<!ENTITY d 'secret'>")).toUri().toString();
      String xml =
          """
          <!DOCTYPE a SYSTEM "URL" [
            <!ENTITY % p SYSTEM "URL"> %p; <!ENTITY % q SYSTEM "DTD"> %q;
            <!ENTITY u SYSTEM "URL"> <!ENTITY f SYSTEM "FILE">]>
          <a>fig &u; &f; &d;<xi:include href="FILE"/><img src="URL"/><iframe src="FILE"/></a>
          """
              .replace("URL", url)
              .replace("DTD", dtd)
              .replace("FILE", other);
      assertThat(counts(file("a.xml", xml))).isEqualTo("fig=1");
      assertThat(warnings()).singleElement().asString().contains("&u;", "not read");
      assertThat(counts(file("a.html", xml))).contains("fig=1").doesNotContain("secret");
      assertThat(server.accept()).isNull();
    }
  }

  @ParameterizedTest
  @Timeout(60)
  @ValueSource(strings = {"<a>&e9;</a>", "<a b='&e9;'/>"})
  void entitiesThatMultiplyAreRefused(String body) throws IOException {
    StringBuilder xml = new StringBuilder("<!DOCTYPE a [<!ENTITY e0 'fig yam '>");
    for (int level = 1; level < 10; level++) {
      xml.append("<!ENTITY e" + level + " '" + ("&e" + (level - 1) + ";").repeat(10) + "'>");
    }
    resources = resources.withMemory(64 << 20);
    assertRefusal(file("a.xml", xml + "]>" + body)).contains("limit");
  }

  @Test
  void sizeHasNoLimitButNestingHas() throws IOException {
    resources = resources.withMemory(32 << 20);
    String text = "fig &amp; ".repeat(1_000_000);
    assertThat(counts(file("a.xml", "<a>" + text + "<![CDATA[" + text + "]]></a>")))
        .isEqualTo("amp=1000000, fig=2000000");
    assertRefusal(file("b.xml", "<a>".repeat(100_000))).contains("limit");
  }

  @Test
  void aControlCharacterPartsWords() throws IOException {
    assertWords("a.xml", "<a>fig\byam&#8;oak\uFFFEelm</a>", "fig yam oak elm");
  }

  @Test
  void aMediaWikiDumpIsXmlAndGetsAWarning() throws IOException {
    assertWords("pages1.xml-p1p99", "<mediawiki><text>[[fig]]</text></mediawiki>", "fig");
    assertThat(warnings()).singleElement().asString().contains("wikitext is counted");
  }
}
