package dev.wordmill.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A sentence without a translation would silently stay English. */
final class TranslationTest {
  private static final Pattern SENTENCE = Pattern.compile("\\bsay\\(\\s*\"([^\"]*)\"");
  private static final Pattern TRANSLATION =
      Pattern.compile("(?m)^  \"([^\"]*)\":\\s+\"([^\"]*)\",$");
  private static final Pattern SLOT = Pattern.compile("\\{(\\d)");

  @Test
  void eachSentenceOfExploreIsInChineseWithTheSameSlots() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Page.writeExplore(out);
    String page = out.toString(UTF_8);
    Map<String, String> chinese =
        TRANSLATION
            .matcher(page)
            .results()
            .collect(toMap(entry -> entry.group(1), entry -> entry.group(2)));

    assertThat(chinese.keySet())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(found(SENTENCE, page));
    chinese.forEach(
        (english, translation) ->
            assertThat(found(SLOT, translation)).as(english).isEqualTo(found(SLOT, english)));
  }

  private static Set<String> found(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).collect(toSet());
  }
}
