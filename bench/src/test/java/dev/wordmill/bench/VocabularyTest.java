package dev.wordmill.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class VocabularyTest {
  private static final int SAMPLE = 5_000;

  @ParameterizedTest
  @EnumSource
  void writesEachWordAsOftenAsAsked(Vocabulary vocabulary, @TempDir Path folder)
      throws IOException {
    String text = Files.readString(vocabulary.write(folder.resolve("text"), 1_001, 3));
    Map<String, Long> counts =
        Arrays.stream(text.split("\\s")).collect(groupingBy(word -> word, counting()));
    assertThat(counts).hasSize(1_001);
    assertThat(counts.values()).containsOnly(3L);
  }

  @ParameterizedTest
  @EnumSource
  void wordsStayDistinctAndPrintableUpToTheLimit(Vocabulary vocabulary) {
    assertThat(sample(vocabulary).filter(word -> word.matches("[!-~]+")).distinct().count())
        .isEqualTo(SAMPLE);
  }

  @Test
  void hostileWordsCollideAndOrdinaryOnesDoNot() {
    assertThat(sample(Vocabulary.SAME_HASH).map(String::hashCode).distinct()).hasSize(2);
    assertThat(sample(Vocabulary.SAME_ENDS).map(VocabularyTest::ends).distinct()).hasSize(1);
    assertThat(sample(Vocabulary.ORDINARY).map(String::hashCode).distinct().count())
        .isEqualTo(SAMPLE);
  }

  private static String ends(String word) {
    return word.substring(0, 4) + word.substring(word.length() - 4);
  }

  /** Words from the last down to the first, at an odd step so as to meet both lengths. */
  private static Stream<String> sample(Vocabulary vocabulary) {
    return LongStream.range(0, SAMPLE)
        .mapToObj(i -> vocabulary.word(Vocabulary.MOST_HOSTILE_WORDS - 1 - i * 599))
        .map(word -> new String(word, US_ASCII));
  }
}
