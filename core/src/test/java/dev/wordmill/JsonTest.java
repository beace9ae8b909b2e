package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static dev.wordmill.Counting.counts;
import static dev.wordmill.Counting.plain;
import static dev.wordmill.Counting.summary;
import static dev.wordmill.Counting.words;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.ReadSettings;
import java.io.IOException;
import java.util.Random;
import java.util.StringJoiner;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** JSON in every layout. {@link JsonLinesTest} has the faults of single lines. */
final class JsonTest {
  private static final ReadSettings TEXT = ReadSettings.DEFAULT.withJsonFields("text");
  private static final String LONG_TEXT = "no ".repeat(100_000);

  @AutoClose private final Folder folder = new Folder();

  JsonTest() throws IOException {}

  @AfterProperty
  void removeFiles() throws IOException {
    folder.close();
  }

  private String json(String text) throws IOException {
    return folder.write("c.json", text.replace('\'', '"'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{'text':'tea\\nice caf\\u00e9'}]",
        "\uFEFF[\r\n{'text':'tea'},\r\n{'text':'ice café','n':1,'m':'2.5','b':true}\r\n]\r\n",
        "{\n  'text': 'tea'\n}\n{\n'text': ['ice', null, 'café']\n}",
        "{'text':'tea'}\n{'text':'ice café'}\n",
        "{'text':'tea'}\r{'text':'ice café'}\r",
        "{'text':'tea'}\n{\n'text':'ice café'\n}\n",
        "[\n{'text':'tea ice café'}\n]",
        "{'x':{'y':1}\n,'text':'tea ice café'}"
      })
  void keysAndNumbersAreNoWords(String records) throws IOException {
    assertThat(counts(words(), json(records))).isEqualTo("café=1, ice=1, tea=1");
    assertThat(counts(words(TEXT), json(records))).isEqualTo("café=1, ice=1, tea=1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"messages.content", "messages[].content"})
  void aPathGoesThroughArrays(String path) throws IOException {
    String chat =
        "{'messages':[{'role':'user','content':'fig'},{'role':'bot','content':'fig yam'}]}\n";
    assertThat(counts(words(TEXT.withJsonFields(path)), json(chat))).isEqualTo("fig=2, yam=1");
    CountSettings pairs =
        CountSettings.WHITESPACE.withNgram(2).withReading(TEXT.withJsonFields(path));
    assertThat(counts(plain().settings(pairs), json(chat + chat))).isEqualTo("fig yam=2");
  }

  @Test
  void severalFieldsAreOneDocumentAndEachMustExist() throws IOException {
    String file = json("{'a':'fig','b':{'c':'yam'}}\n{'a':'fig','d':'no'}");
    assertThat(counts(words(TEXT.withJsonFields("a", "b.c")), file)).isEqualTo("fig=2, yam=1");
    assertThat(summary(words(TEXT.withJsonFields("a", "b.c")), file).documents()).isEqualTo(2);
    assertRefusal(words(TEXT.withJsonFields("a", "b.x")), file)
        .startsWith("b.x: no record")
        .contains("b.c");
    assertThat(summary(words(), file).report().fields()).containsExactly("a", "b.c", "d");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aBrokenKeyElsewhereAndAFieldGivenTwice(int lines) throws IOException {
    String file = json("{'text':'no','r':{'\\ud83d':1},'text':'a'}\n".repeat(lines));
    assertThat(counts(words(TEXT), file)).isEqualTo("a=" + lines);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "[~{'text':'fig'},~{'text':'ya | line 3: is not a JSON object: it is cut short",
        "[~{'text':'fig'} | line 2: is not a JSON object: it is cut short",
        "[~{'text':7}] | line 2: the field text is not a string",
        "Plain words | line 1: is not a JSON object"
      })
  void aFaultInAStreamIsNamed(String records, String problem) throws IOException {
    String file = json(records.replace('~', '\n'));
    assertRefusal(words(TEXT), file).startsWith(file + ": " + problem);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s\n%<s\n", "[%s,\n%<s]"})
  void theLastOfTwoNamesCountsAtAnyDepthAndAfterALongText(String layout) throws IOException {
    String nested = json(layout.formatted("{'a':{'text':'no'},'b':1,'a':[{'text':'fig'}]}"));
    assertThat(counts(words(TEXT.withJsonFields("a.text")), nested)).isEqualTo("fig=2");
    String longText = json(layout.formatted("{'text':'" + LONG_TEXT + "','text':'fig'}"));
    assertThat(counts(words(TEXT), longText)).isEqualTo("fig=2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'title':'%s','text':'fig'", "'text':null,'title':['%s','']"})
  void aLongTextUnderAnotherNameDoesNotHinderTheSecond(String before) throws IOException {
    String file = json("[{" + before.formatted(LONG_TEXT) + ",'text':'yam'}]");
    assertThat(counts(words(TEXT.withJsonFields("title", "text")), file))
        .isEqualTo("no=100000, yam=1");
  }

  @Test
  void aSecondNameIsRefusedOnceTheFirstHasBeenCounted() throws IOException {
    String file = json("[{'text':['" + LONG_TEXT + "','no'],'text':'fig'}]");
    assertRefusal(words(TEXT), file).contains("has the name text twice");
  }

  @Test
  void aLongBadElementIsLeftOutByItselfOrElseThatIsSaid() throws IOException {
    String file = json("[{'text':'fig'},\n{'text':['" + LONG_TEXT + "','no',5]},{'text':'yam'}]");
    ReadSettings skipping = TEXT.withMostBad(1);
    assertThat(counts(words(skipping), file)).isEqualTo("fig=1, yam=1");
    assertRefusal(words(skipping).sizes(TestSizes.of(1, 8 << 20, 4096, 1 << 20)), file)
        .contains("line 2", "too large to be left out by itself");
  }

  @Test
  void theByteOrderMarksOfJoinedFilesArePassedOver() throws IOException {
    String joined = json("\uFEFF{'text':'fig'}\r\n{'text':'yam'}\r\n".repeat(2));
    assertThat(counts(words(TEXT), joined)).isEqualTo("fig=2, yam=2");
  }

  @Test
  void aMissingFieldIsToldBesideTheChosenOnesThatAreThere() throws IOException {
    assertRefusal(words(TEXT.withJsonFields("text", "title")), json("{'text':'fig'}"))
        .startsWith("title: no record has this field; they have: text ");
  }

  @Test
  void oneRecordMayBeLargerThanTheMemory() throws IOException {
    String file = json("{'data':[" + "{'text':'fig yam'},".repeat(200_000) + "{}]}");
    Wordmill.Builder tight = words().sizes(TestSizes.of(2, 1 << 20, 4096, 1 << 20));
    assertThat(counts(tight, file)).isEqualTo("fig=200000, yam=200000");
  }

  @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
  void anArrayInAnArchiveCountsLikeItsValues(@ForAll Random random) throws IOException {
    CountSettings settings =
        CountSettings.WHITESPACE.withReading(TEXT).withNgram(1 + random.nextInt(3));
    RandomText text = RandomText.awkward(random, 30, false);
    try (Trial trial = new Trial(settings, TestSizes.tiny(random))) {
      StringJoiner array = new StringJoiner(",\n", "[", "]");
      for (int records = random.nextInt(30); records > 0; records--) {
        String value = text.string(random.nextInt(8));
        trial.naive.addDocument(value, 1);
        array.add(
            "{\"text\":\""
                + new String(JsonStringEncoder.getInstance().quoteAsString(value))
                + "\"}");
      }
      String kind = random.nextBoolean() ? ".zip" : ".tar";
      trial.addFile(kind, Archives.of(kind, "a.json", array));
      trial.checkCounts();
    }
  }
}
