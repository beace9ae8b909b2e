package dev.wordmill.format.markup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.format.TextFixture;
import dev.wordmill.input.Markup;
import java.io.IOException;
import org.junit.jupiter.api.Test;

final class MarkedValuesTest extends TextFixture {
  private static final String TABLE = "\"Fig<br />yam &amp; it&#39;s\",<b>12</b>\n";

  @Test
  void htmlIsNoticedUnlessTheMarkupIsNamed() throws IOException {
    assertWords("a.csv", TABLE, "fig br yam amp it 39 s b 12 b");
    assertThat(summary.report().html().orElseThrow())
        .endsWith("a.csv: its values hold HTML, such as <br />");
    assertWords("b.csv", "<ash@example> <unk> R&D; a<b", "ash example unk r d a b");
    assertThat(summary.report().html()).isEmpty();
    reading = reading.withMarkup(Markup.NONE);
    counts(file("a.csv", TABLE));
    assertThat(summary.report().html()).isEmpty();
  }

  @Test
  void theValuesOfAllRecordsAreRendered() throws IOException {
    reading = reading.withMarkup(Markup.HTML);
    assertWords("a.csv", TABLE, "fig yam it's");
    assertWords("a.jsonl", "{\"a\": \"<i>fig\", \"b\": \"<!-- no\", \"c\": \"yam\"}", "fig yam");
    assertWords("a.ris", "TY  - JOUR\nTI  - CO<sub>2</sub>\nER  -", "co2");
    assertWords("a.eml", "Content-Type: text/html\n\n&lt;fig&gt;", "fig");
    reading = reading.withMarkup(Markup.MARKDOWN);
    assertWords("a.json", "[{\"a\": \"[fig](no) y**a**m\"}, {\"a\": \"![](no)\"}]", "fig yam");
    assertThat(summary.documents()).isOne();
  }

  @Test
  void anObjectAmongStringsGetsAdviceThatWorks() throws IOException {
    String chat = "{\"m\": [{\"text\": [\"fig \", {\"type\": \"no\", \"text\": \"yam\"}]}]}";
    reading = reading.withJsonFields("m.text");
    assertRefusal(file("a.json", chat)).endsWith("add the field m.text.text");
    reading = reading.withJsonFields("m.text", "m.text.text");
    assertWords("a.json", chat, "fig yam");
  }
}
