package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static dev.wordmill.Counting.counts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.context.WordLines;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.rank.GroupStats;
import dev.wordmill.words.WordRules;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Inputs on which the work or the memory could grow faster than the text, and two look-alikes. */
final class GrowthTest {
  private Folder folder;

  @BeforeEach
  void makeFolder() throws IOException {
    folder = new Folder();
  }

  @AfterEach
  void removeFolder() throws IOException {
    folder.close();
  }

  private static Wordmill.Builder byLabel() {
    CountSettings settings =
        CountSettings.WHITESPACE.withReading(ReadSettings.DEFAULT.withJsonFields("text"));
    return Wordmill.builder().settings(settings.withGrouping(Grouping.by("label")));
  }

  private String labelled(String... labels) throws IOException {
    StringBuilder lines = new StringBuilder();
    for (String label : labels) {
      lines.append("{\"label\": \"").append(label).append("\", \"text\": \"fig\"}\n");
    }
    return folder.write("a.jsonl", lines.toString());
  }

  @Test
  void theNameOfAGroupHasALimit() throws IOException {
    assertThat(counts(byLabel(), labelled("x".repeat(4096)))).isEqualTo("fig=1");
    assertRefusal(byLabel(), labelled("a", "x".repeat(4097)))
        .contains("line 2", "4,096 characters");
  }

  @Test
  void namesThatLookAlikeAreOneGroupAndOthersAreNot() throws IOException {
    List<String> groups = new ArrayList<>();
    try (Counts counts =
            byLabel().build().count(List.of(labelled("é", "e\u0301", "x", "x\\u0001")));
        GroupStats stats = GroupStats.of(counts, Resources.defaults())) {
      stats.forEach(line -> groups.add(line.group().name() + "=" + line.words()));
    }
    assertThat(groups).containsExactly("x=1", "x\u0001=1", "é=2");
  }

  @Test
  void anInvisibleCharacterThatPartsWordsDoesNotJoinThemForAList() throws IOException {
    WordRules rules = WordRules.WORDS.toBuilder().only(List.of("into", "in to")).build();
    assertThat(WordRules.WORDS.words("in\u200Bto")).containsExactly("in", "to");
    assertThat(rules.words("in\u200Bto")).containsExactly("in to");
    assertThat(rules.words(null)).isEmpty();
  }

  /** The most that a word may have is 1 MiB here, so the text between two words cannot be held. */
  @Test
  void wordsThatAreFarApartAreStillNeighbours() throws IOException {
    String file = folder.write("a.txt", "fig " + "--- ---\n".repeat(400_000) + "yam oak");
    for (WordRules rules :
        List.of(WordRules.WORDS, WordRules.builder().pattern("[a-z]+").build())) {
      Wordmill.Builder pairs =
          Wordmill.builder()
              .settings(CountSettings.WHITESPACE.withWords(rules).withNgram(2))
              .sizes(TestSizes.of(3, 1 << 20, 4096, 1 << 20));
      assertThat(counts(pairs, file)).isEqualTo("fig yam=1, yam oak=1");
    }
  }

  @Test
  void blankRowsTakeNoMemoryInTheTextAsWords() throws IOException {
    int blank = 3_000_000;
    String file = folder.write("a.csv", "text,id\nfig,1\n" + "\n".repeat(blank) + "yam,2\n");
    Wordmill wordmill = Counting.words(ReadSettings.DEFAULT.withColumns("text")).build();
    int[] largestWrite = {0};
    ByteArrayOutputStream out =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int offset, int length) {
            largestWrite[0] = Math.max(largestWrite[0], bytes.length);
            super.write(bytes, offset, length);
          }
        };
    wordmill.read(wordmill.list(List.of(file), null), new WordLines(WordRules.WORDS, out));
    assertThat(out.toString(UTF_8).equals("fig\n" + "\n".repeat(blank) + "yam\n")).isTrue();
    assertThat(largestWrite[0]).isLessThan(1 << 20);
  }
}
