package dev.wordmill.words;

import static dev.wordmill.words.Words.rules;
import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KoreanTest {
  @ParameterizedTest
  @CsvSource({
    "학교에 간다. 학교는 크다. 학교를 본다. 학교, 학교 에 간다 학교 는 크 다 학교 를 본다 학교",
    "대통령은 대통령의 대통령에게, 대통령 은 대통령 의 대통령 에게",
    "Linux를 2.5배로, linux 를 2.5 배 로",
    "憲法은, 憲法 은"
  })
  void particlesAndEndingsAreWordsOfTheirOwn(String text, String words) {
    assertThat(Words.of(text)).containsExactly(words.split(" "));
    assertThat(Words.of(Normalizer.normalize(text, Normalizer.Form.NFD)))
        .containsExactly(words.split(" "));
  }

  @Test
  void theStopListLeavesTheContentWords() {
    assertThat(rules().builtInStopWords("ko").build().words("그는 학교에서 책을 읽었습니다"))
        .containsExactly("학교", "책", "읽");
  }
}
