package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static dev.wordmill.Counting.compressed;
import static dev.wordmill.Counting.counts;
import static dev.wordmill.Counting.joined;
import static dev.wordmill.Counting.summary;
import static dev.wordmill.Counting.words;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import dev.wordmill.input.Codec;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.Findings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is skipped as bad adds nothing to the count, whatever the threads, and is reported. */
final class SkipBadTest {
  private static final ReadSettings ONE = ReadSettings.DEFAULT.withMostBad(1);
  private static final ReadSettings ANY = ReadSettings.DEFAULT.withMostBad(ReadSettings.ALL);
  private static final String RECORD = "{\"text\":\"fig\"}\n";

  @AutoClose private final Folder folder = new Folder();

  SkipBadTest() throws IOException {}

  private static void assertSkips(
      ReadSettings settings, String input, String expected, String... places) throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < 6; i++) {
      Wordmill.Builder wordmill = words(settings).sizes(TestSizes.tiny(random));
      assertThat(counts(wordmill, input)).isEqualTo(expected);
      Findings bad = summary(wordmill, input).report().bad();
      assertThat(bad.count()).isEqualTo(places.length);
      for (int place = 0; place < places.length; place++) {
        assertThat(bad.first().get(place)).contains(places[place]);
      }
    }
  }

  @Test
  void oneBadRecord() throws IOException {
    String lines = RECORD.repeat(100) + "{\"text\":\"yam\",\"x\":\"cu\n" + RECORD.repeat(99);
    String file = folder.write("a.jsonl", lines);
    assertRefusal(words(), file).startsWith(file + ": line 101: ").endsWith("[SKIP_BAD]");
    assertSkips(ONE, file, "fig=199", "line 101");
    folder.write("a.jsonl", "{\"te\n" + lines);
    assertRefusal(words(ONE), file).contains("more than 1 bad", "[SKIP_MORE]");
    assertSkips(ANY, file, "fig=199", "line 1:", "line 102");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"id\":0,", "{\"id\":", "[INFO] start", "{", "[]"})
  void aBadFirstLineIsOneBadRecord(String line) throws IOException {
    assertSkips(
        ONE, folder.write("a.jsonl", line + "\n" + RECORD.repeat(199)), "fig=199", "line 1:");
  }

  @Test
  void aCutInsideACellDropsItsRow() throws IOException {
    byte[] whole = compressed(Codec.GZIP, "id,note\n1,tea\n2,\"fig\nyam, oak\nelm");
    String file = folder.write("a.csv.gz", Arrays.copyOf(whole, whole.length - 8));
    assertSkips(ONE.withColumns("note"), file, "tea=1", "partial");
  }

  @Test
  void onlyTheFirstPlacesAreKept() throws IOException {
    Summary summary = summary(words(ANY), folder.write("a.jsonl", RECORD + "bad\n".repeat(900)));
    assertThat(summary.bad()).isEqualTo(900);
    assertThat(summary.report().bad().first()).hasSize(5).last().asString().contains("line 6");
  }

  @Test
  void badRowsAndElements() throws IOException {
    byte[] rows = "id,text\n1,fig\n2,yam, oak\n3,caf\u00E9\n4,fig\n".getBytes(ISO_8859_1);
    assertSkips(
        ANY.withColumns("text"), folder.write("a.csv", rows), "fig=2", "row 3", "not valid");
    String array = folder.write("a.json", "[{\"text\":[\"yam\",{\"a\":[]}]},\n" + RECORD + "]");
    assertSkips(ONE.withJsonFields("text"), array, "fig=1", "line 1");
  }

  @Test
  void aBadFileAddsNothingHoweverLateItsFault() throws IOException {
    byte[] lateFault = joined("yam ".repeat(3000).getBytes(UTF_8), new byte[] {-1});
    folder.write("in/a.txt", "fig");
    folder.write("in/b.txt", lateFault);
    folder.write("in/c.7z", "yam");
    folder.write("in/d.gz", "yam");
    folder.write("in/e.json", "[{\"text\":\"yam\"},");
    folder.write("in/f.tar", Archives.tar("g.txt", lateFault, "h.txt", "fig"));
    assertSkips(ANY, folder.at("in"), "fig=2", "b.txt", "c.7z", "d.gz", "e.json", "f.tar/g.txt");
    assertThat(summary(words(ANY), folder.at("in")).files()).isEqualTo(2);
  }

  @Test
  void aPipeIsReadOnlyOnce() throws IOException {
    byte[] text = "fig ".repeat(2_000_000).getBytes(UTF_8);
    Wordmill.Builder piped = words(ONE).sizes(TestSizes.of(2, 4 << 20, 4096, 4096));
    assertThat(counts(piped.standardInput(new ByteArrayInputStream(text)), "-"))
        .isEqualTo("fig=2000000");
  }

  @ParameterizedTest
  @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void aFileThatEndsEarlyKeepsItsWholeLines(Codec codec) throws IOException {
    byte[] second = compressed(codec, "k elm ash\n");
    byte[] cut = joined(compressed(codec, "fig\nfig\nyam oa"), Arrays.copyOf(second, 5));
    assertSkips(ONE, folder.write("a" + codec.suffix(), cut), "fig=2", "partial");
  }

  @Test
  void allThatCanBeDecodedOfACutFileIsKept() throws IOException {
    byte[] whole = compressed(Codec.GZIP, RECORD.repeat(500) + "{\"text\":\"yam\"}");
    String file = folder.write("a.jsonl.gz", Arrays.copyOf(whole, whole.length - 8));
    assertSkips(ONE, file, "fig=500", "partial");
  }

  @Test
  void aCutArchiveKeepsItsWholeMembersAndLines() throws IOException {
    byte[] tar = Archives.tar("a.txt", "fig", "b.txt", "fig\nyam oak\n");
    assertSkips(ONE, folder.write("a.tar", Arrays.copyOf(tar, 3 * 512 + 9)), "fig=2", "partial");
  }

  @Test
  void damageInMidStreamAndALackOfMemoryAreNeverSkipped() throws IOException {
    byte[] damaged = compressed(Codec.GZIP, RECORD.repeat(500));
    damaged[damaged.length - 6] ^= 1;
    assertRefusal(words(ANY), folder.write("a.jsonl.gz", damaged)).contains("damaged");
    assertRefusal(words(ANY), folder.write("a.txt.gz", damaged)).contains("damaged");
    Resources tight = Resources.defaults().withMemory(32 << 20);
    assertRefusal(words(ANY).resources(tight), folder.write("b.txt", "w".repeat(5 << 20)))
        .contains("[MORE_MEMORY]");
  }

  /** The last block is so short that looking at its header meets the end of the file. */
  @Test
  void aWrongChecksumAtTheVeryEndIsNoCut() throws IOException {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (OutputStream out = new ZstdOutputStream(stored).setChecksum(true)) {
      out.write("fig\n".getBytes(UTF_8));
      out.flush();
    }
    byte[] damaged = stored.toByteArray();
    damaged[new String(damaged, ISO_8859_1).indexOf("fig")] = 'p';
    assertRefusal(words(ANY), folder.write("a.zst", damaged))
        .contains("checksum")
        .doesNotContain("too early");
  }
}
