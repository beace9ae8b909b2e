package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Codec;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.words.WordRules;
import dev.wordmill.work.Budget;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** A word that a line break parts is one word, wherever chunks and splits are cut. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
final class WrappedLinesTest {
  private static final CountSettings WORDS = CountSettings.WHITESPACE.withWords(WordRules.WORDS);
  private static final String[] CHARACTERS = {"音乐", "音乐", "音乐", "𠮷", "の", "a", " ", "é", "。"};
  private static final String[] ENDS = {"音", "音", "音", "𠮷", "デー", "gar\u00AD", "a", "音 "};
  private static final String[] BREAKS = {"\n", "\n", "\n", "\r\n", "\r\n", "\r", "\n\n", "\f"};
  private static final String[] STARTS = {
    "乐", "乐", "乐", "乐", "タ", "den", "", " 乐", "\t den", " ".repeat(80) + "a", " ".repeat(81) + "a"
  };

  @Example
  void onlyLongLinesOfUnspacedTextAreWrapped() throws IOException {
    assertThat(counts("。".repeat(29) + "音\n乐", WORDS)).isEqualTo("音乐=1");
    assertThat(counts("。".repeat(19) + "音\r\n乐", WORDS)).isEqualTo("音乐=1");
    assertThat(counts("。".repeat(18) + "音\n乐", WORDS)).isEqualTo("乐=1, 音=1");
    assertThat(counts("。".repeat(29) + "音\n\n乐", WORDS)).isEqualTo("乐=1, 音=1");
    assertThat(counts("中\n国\n", WORDS)).isEqualTo("中=1, 国=1");
  }

  @Example
  void aSoftHyphenJoins() throws IOException {
    assertThat(counts("gar\u00AD\nden gar\u00AD\r\n   den", WORDS)).isEqualTo("garden=2");
  }

  @Example
  void linesAsDocumentsAndHadoopsRuleJoinNothing() throws IOException {
    String text = "。".repeat(29) + "音\n乐 a\u00AD\nb";
    assertThat(counts(text, WORDS.withDocument(CountSettings.Document.LINE)))
        .isEqualTo("a=1, b=1, 乐=1, 音=1");
    assertThat(counts(text, CountSettings.WHITESPACE).split(", ")).hasSize(4);
  }

  @Property(tries = 400, seed = "1")
  void plainText(@ForAll Random random) throws IOException {
    try (Trial trial = new Trial(settings(random), TestSizes.tinyPieces(random))) {
      String text = pick(random, "", "\uFEFF") + wrapped(random);
      if (random.nextInt(5) == 0) {
        trial.addFile(".gz", Counting.compressed(Codec.GZIP, text));
        trial.naive.addFile(text.getBytes(UTF_8));
      } else {
        trial.addText(text.getBytes(UTF_8));
      }
      trial.checkCounts();
    }
  }

  @Property(tries = 100, seed = "2")
  void valuesOfRecords(@ForAll Random random) throws IOException {
    CountSettings settings =
        settings(random).withReading(ReadSettings.DEFAULT.withJsonFields("text"));
    try (Trial trial = new Trial(settings, TestSizes.tinyPieces(random))) {
      StringBuilder records = new StringBuilder();
      for (int left = 1 + random.nextInt(4); left > 0; left--) {
        String value = wrapped(random);
        trial.naive.addDocument(value, 1);
        records.append("{\"text\":\"");
        records.append(JsonStringEncoder.getInstance().quoteAsString(value)).append("\"}\n");
      }
      trial.addFile(".jsonl", records.toString().getBytes(UTF_8));
      trial.checkCounts();
    }
  }

  @Property(tries = 40, seed = "3")
  void anErrorStillNamesItsByte(@ForAll Random random) throws IOException {
    byte[] good = ("a" + wrapped(random)).getBytes(UTF_8);
    try (Folder folder = new Folder()) {
      String file = folder.write("a.txt", Counting.joined(good, new byte[] {(byte) 0xFF}, good));
      Counting.assertRefusal(Counting.words().sizes(TestSizes.tiny(random)), file)
          .contains("not valid UTF-8 at byte " + good.length + " ");
    }
  }

  @Example
  void endlessWrappedLinesNeedMemoryOnlyIfTheyHaveNoPunctuation() throws IOException {
    WorkSizes sizes =
        new WorkSizes(new Budget(1 << 20, 1), new ReadLimits(100, 1000, 1 << 20), 1 << 20);
    try (Folder folder = new Folder()) {
      String file = folder.write("a.txt", ("音乐".repeat(15) + "\n").repeat(100).getBytes(UTF_8));
      Counting.assertRefusal(Counting.words().sizes(sizes), file)
          .contains("wrapped lines", "MORE_MEMORY");
      String line = "乐，" + "音乐".repeat(14) + "音\n";
      String prose = folder.write("b.txt", line.repeat(100).getBytes(UTF_8));
      assertThat(Counting.counts(Counting.words().sizes(sizes), prose))
          .isEqualTo("乐=1, 音=1, 音乐=1499");
    }
  }

  private static CountSettings settings(Random random) {
    return WORDS
        .withNgram(pick(random, 1, 1, 2, 5))
        .withDocument(
            random.nextInt(8) == 0 ? CountSettings.Document.LINE : CountSettings.Document.FILE);
  }

  /** Lines of about the least length that counts as wrapped. */
  private static String wrapped(Random random) {
    StringBuilder text = new StringBuilder();
    for (int lines = 1 + random.nextInt(10); lines > 0; lines--) {
      text.append(pick(random, STARTS));
      int kinds = pick(random, 3, 5, CHARACTERS.length);
      for (int left = pick(random, 0, 8, 9, 10, 11, 12, 13, 30); left > 0; left--) {
        text.append(CHARACTERS[random.nextInt(kinds)]);
      }
      text.append(pick(random, ENDS));
      text.append(lines > 1 || random.nextBoolean() ? pick(random, BREAKS) : "");
    }
    return text.toString();
  }

  private static String counts(String text, CountSettings settings) throws IOException {
    try (Folder folder = new Folder()) {
      return Counting.counts(
          Counting.plain().settings(settings), folder.write("a.txt", text.getBytes(UTF_8)));
    }
  }

  @SafeVarargs
  private static <T> T pick(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
