package dev.wordmill.format.markup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.Summary;
import dev.wordmill.Wordmill;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of markup, subtitles and crawls share. */
abstract class MarkupFixture {
  @TempDir Path folder;
  ReadSettings reading = ReadSettings.DEFAULT;
  Resources resources = Resources.defaults();
  Summary summary;

  final String file(String name, String text) throws IOException {
    return file(name, text.getBytes(UTF_8));
  }

  final String file(String name, byte[] content) throws IOException {
    return Files.write(folder.resolve(name), content).toString();
  }

  /** The real words, written as in {@code fig=2, yam=1}. */
  final String counts(String input) throws IOException {
    CountSettings settings =
        CountSettings.WHITESPACE.withWords(WordRules.WORDS).withReading(reading);
    StringJoiner text = new StringJoiner(", ");
    try (Counts counts =
        Wordmill.builder().settings(settings).resources(resources).build().count(List.of(input))) {
      counts.forEach((word, count) -> text.add(word + "=" + count));
      summary = counts.summary();
    }
    return text.toString();
  }

  final List<String> warnings() {
    return summary.report().warnings().first();
  }

  final AbstractStringAssert<?> assertRefusal(String input) {
    String message = assertThatIOException().isThrownBy(() -> counts(input)).actual().getMessage();
    return assertThat(message).startsWith(input + ": ").hasLineCount(1).doesNotContain("Exception");
  }
}
