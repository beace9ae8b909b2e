package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.count.CountSettings;
import dev.wordmill.records.Statistic;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each way of counting tallies the words of no known class, once each. */
final class WordClassesTest {
  private static final CountSettings NOUNS =
      CountSettings.WHITESPACE.withWords(
          WordRules.WORDS.toBuilder().wordClasses(List.of("noun")).build());

  @TempDir Path folder;

  static List<CountSettings> ways() {
    return List.of(NOUNS, NOUNS.withNgram(3), NOUNS.withDocumentFrequency(true));
  }

  @ParameterizedTest
  @MethodSource("ways")
  void theSummaryCountsThem(CountSettings settings) throws IOException {
    String text = write("tea 我们喜欢音乐 7 tea\n".repeat(20_000));
    Summary summary = Counting.summary(Counting.plain().settings(settings), text);
    assertThat(summary.report().get(Statistic.WORDS_WITHOUT_CLASS)).isEqualTo(60_000);
  }

  @ParameterizedTest
  @MethodSource("ways")
  void ifAllWordsLackAClassThatIsAnError(CountSettings settings) throws IOException {
    assertRefusal(Counting.plain().settings(settings), write("green tea and cake"))
        .contains("no word of the input has a known class");
    assertThat(Counting.counts(Counting.plain().settings(settings), write("green tea and 的")))
        .isEmpty();
  }

  private String write(String text) throws IOException {
    return Files.writeString(folder.resolve("a.txt"), text).toString();
  }
}
