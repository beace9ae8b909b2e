package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.CountSettings.Document;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Paragraphs and sentences as documents, against ICU's own iterator. */
final class SmallDocumentsTest {
  private static final String[] WORDS = {"fig", "yam", "Oat", "Rye", "12", "Mrs.", "été", "(Élan)"};
  private static final String[] MARKS = {"", "", "", ".", ".", "?", "!\"", ".)", ",", "...", "。"};
  private static final String[] GAPS = {
    " ", " ", " ", "  ", "\n", "\r\n", "\n\n", "\r\n \r\n", "\n\n\n"
  };

  static String randomText(Random random) {
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(40); left > 0; left--) {
      String word = WORDS[random.nextInt(WORDS.length)];
      text.append(word).append(word.endsWith(".") ? "" : MARKS[random.nextInt(MARKS.length)]);
      text.append(left > 1 || random.nextBoolean() ? GAPS[random.nextInt(GAPS.length)] : "");
    }
    return text.toString();
  }

  static List<String> divided(String text, Document unit) {
    List<String> documents = new ArrayList<>();
    BreakIterator ends = BreakIterator.getSentenceInstance(new ULocale("en@ss=standard"));
    for (String lines : text.split("\r?\n *\r?\n", -1)) {
      String paragraph = lines.strip().replaceAll("\\s+", " ");
      ends.setText(paragraph);
      for (int start = 0; start < paragraph.length(); ) {
        int end = unit == Document.SENTENCE ? ends.next() : paragraph.length();
        documents.add(paragraph.substring(start, end));
        start = end;
      }
    }
    return documents;
  }

  @Property(tries = 150, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void pairsStayInsideTheDocumentsThatIcuFinds(@ForAll long seed) throws IOException {
    try (Folder folder = new Folder()) {
      Random random = new Random(seed);
      Document unit = random.nextInt(3) == 0 ? Document.PARAGRAPH : Document.SENTENCE;
      WordRules rules = random.nextBoolean() ? WordRules.WORDS : WordRules.WHITESPACE;
      List<String> texts = List.of(randomText(random), randomText(random), randomText(random));
      StringBuilder records = new StringBuilder();
      for (String text : texts.subList(1, 3)) {
        String escaped = text.replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r");
        records.append("{\"text\": \"").append(escaped).append("\"}\n");
      }
      Map<String, Long> expected = new TreeMap<>();
      long documents = 0;
      for (String text : texts) {
        for (String document : divided(text, unit)) {
          List<String> words = rules.words(document);
          for (int i = 1; i < words.size(); i++) {
            expected.merge(words.get(i - 1) + " " + words.get(i), 1L, Long::sum);
          }
          documents++;
        }
      }
      CountSettings settings =
          CountSettings.WHITESPACE.withWords(rules).withNgram(2).withDocument(unit);
      Map<String, Long> found = new TreeMap<>();
      for (String name : List.of("a.txt", "b.jsonl")) {
        boolean isText = name.endsWith(".txt");
        String file =
            folder.write(name, (isText ? texts.get(0) : records.toString()).getBytes(UTF_8));
        ReadSettings reading =
            ReadSettings.DEFAULT.withJsonFields(isText ? new String[0] : new String[] {"text"});
        Wordmill engine =
            Wordmill.builder()
                .settings(settings.withReading(reading))
                .sizes(TestSizes.tinyPieces(random))
                .build();
        try (Counts counts = engine.count(List.of(file))) {
          counts.forEach((pair, count) -> found.merge(pair, count, Long::sum));
          documents -= counts.summary().documents();
        }
      }
      assertThat(found).as("seed %d: %s", seed, texts).isEqualTo(expected);
      assertThat(documents).as("documents not found, seed %d: %s", seed, texts).isZero();
    }
  }

  private long sentences(WordRules rules, String text) throws IOException {
    CountSettings settings =
        CountSettings.WHITESPACE.withWords(rules).withDocument(Document.SENTENCE);
    try (Folder folder = new Folder()) {
      String file = folder.write("a.txt", text.getBytes(UTF_8));
      return Counting.summary(Wordmill.builder().settings(settings), file).documents();
    }
  }

  @Test
  void aSentenceEndsWithoutASpaceOnlyWhereAWordDoes() throws IOException {
    assertThat(sentences(WordRules.WORDS, "他来了。你呢？“好！”走吧!再见")).isEqualTo(5);
    assertThat(sentences(WordRules.WHITESPACE, "他来了。你呢？")).isEqualTo(1);
    assertThat(sentences(WordRules.WORDS, "See example.org/a?B=1 now.")).isEqualTo(1);
  }

  @Test
  void abbreviationsAreWholeWordsOfTheLanguage() throws IOException {
    WordRules german = WordRules.WORDS.toBuilder().language("de").build();
    assertThat(sentences(WordRules.WORDS, "Ask Mr.\nLee of NASA. He knows.")).isEqualTo(2);
    assertThat(sentences(WordRules.WORDS, "Dr. Lee is in St. Ives, i.e. Cornwall. Go."))
        .isEqualTo(2);
    assertThat(sentences(german, "Tee, evtl. Kaffee ist da. Gut.")).isEqualTo(2);
    assertThat(sentences(WordRules.WORDS, "Tee, evtl. Kaffee ist da. Gut.")).isEqualTo(3);
  }
}
