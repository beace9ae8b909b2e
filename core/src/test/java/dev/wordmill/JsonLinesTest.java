package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static dev.wordmill.Counting.counts;
import static dev.wordmill.Counting.reading;
import static dev.wordmill.Counting.summary;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.ReadSettings;
import dev.wordmill.schedule.WorkSizes;
import java.io.IOException;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class JsonLinesTest {
  private static final ReadSettings TEXT = ReadSettings.DEFAULT.withJsonFields("text");

  @AutoClose private final Folder folder = new Folder();

  JsonLinesTest() throws IOException {}

  /** Takes single quotes for double ones. */
  private String records(String... lines) throws IOException {
    return folder.write("a.jsonl", String.join("\n", lines).replace('\'', '"'));
  }

  @Test
  void countsTheFieldWithItsEscapesUndone() throws IOException {
    String file = records("{'id':NaN,'text':'fig\\nth\\u00e9\\t\\ud83d\\ude00','x':{'text':'no'}}");
    assertThat(counts(reading(TEXT), file)).isEqualTo("fig=1, thé=1, 😀=1");
  }

  @Test
  void aDotLeadsIntoAnObjectOrIsPartOfAName() throws IOException {
    String file =
        records(
            "{'meta':{'title':'fig'},'title':'no'}",
            "{'meta.title':'yam'}",
            "{'meta':'no','met':{}}");
    assertThat(counts(reading(TEXT.withJsonFields("meta.title")), file)).isEqualTo("fig=1, yam=1");
  }

  @Test
  void countsWhatItSkips() throws IOException {
    String file =
        records("{'text':'fig'}", "", " \r", "{'text':null}", "{'body':'no'}", "{'text':''}", "");
    assertThat(counts(reading(TEXT), file)).isEqualTo("fig=1");
    assertThat(summary(reading(TEXT), file).skippedRecords()).isEqualTo(5);
  }

  @Test
  void aFieldThatNoRecordHasIsAWrongName() throws IOException {
    assertRefusal(reading(TEXT), records("{'body':'fig'}", "{'id':1}"))
        .contains("text: no record", "[CORRECT_FIELD]", "body, id");
    assertThat(counts(reading(TEXT), records("", ""))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "[{'text':'fig'}] | not a JSON object",
        "fig | not a JSON object",
        "{'text':'fig | not a JSON object",
        "{'text':'fig','x':'cut | not a JSON object",
        "{ | not a JSON object",
        "{'text':'fig'}, | not a JSON object",
        "{'text':'fig'}{'text':'yam'} | more follows",
        "{'text':'fig'}\r{'text':'yam'} | carriage return",
        "{'text':7} | not a string",
        "{'text':['fig',{}]} | not a string",
        "{'text':'a\\u0000'} | NUL",
        "{'text':'a\\ud83d'} | surrogate"
      })
  void aBadLineIsNamedWhereverTheSplitsFall(String line, String cause) throws IOException {
    String file =
        records("{'text':'fig'}\r", "", "{'text':'yam'}", line, "{'text':'fig'}", "bad too");
    Random random = new Random(1);
    for (int i = 0; i < 8; i++) {
      assertRefusal(reading(TEXT).sizes(TestSizes.tinyPieces(random)), file)
          .startsWith(file + ": line 4: ")
          .contains(cause);
    }
  }

  @Test
  void replacingAcceptsWhatIsNotText() throws IOException {
    byte[] record = "{\"text\":\"a\\u0000 b\\ud83d c\u00FF\"}".getBytes(ISO_8859_1);
    String file = folder.write("a.jsonl", record);
    assertRefusal(reading(TEXT), file).contains("byte 26");
    assertThat(counts(reading(TEXT.withMalformedReplaced(true)), file))
        .isEqualTo("a\0=1, b\uFFFD=1, c\uFFFD=1");
  }

  @Test
  void nestingHasALimit() throws IOException {
    IntFunction<String> nested =
        depth -> "{'text':'fig','x':" + "[".repeat(depth - 1) + "]".repeat(depth - 1) + "}";
    assertThat(counts(reading(TEXT), records(nested.apply(1000)))).isEqualTo("fig=1");
    assertRefusal(reading(TEXT), records(nested.apply(1001))).contains("line 1", "1,000");
  }

  @Test
  void aStringMayBeLongerThanJacksonsUsualLimit() throws IOException {
    String file = records("{'text':'" + "fig 茶 ".repeat(3_400_000) + "'}");
    assertThat(counts(reading(TEXT).sizes(WorkSizes.ofOneThread(1 << 30)), file))
        .isEqualTo("fig=3400000, 茶=3400000");
  }
}
