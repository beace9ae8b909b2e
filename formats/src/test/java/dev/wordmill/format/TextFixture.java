package dev.wordmill.format;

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
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of the formats that are made of text share. */
public abstract class TextFixture {
  @TempDir protected Path folder;
  protected ReadSettings reading = ReadSettings.DEFAULT;
  protected Resources resources = Resources.defaults();
  protected Summary summary;

  protected final String file(String name, String text) throws IOException {
    return file(name, text.getBytes(UTF_8));
  }

  protected final String file(String name, byte[] content) throws IOException {
    return Files.write(folder.resolve(name), content).toString();
  }

  /** The real words, written as in {@code fig=2, yam=1}. */
  protected final String counts(String input) throws IOException {
    return counts(input, WordRules.WORDS);
  }

  /** The whole lines of the text, written as {@link #counts} writes words. */
  protected final String lines(String input) throws IOException {
    // A pattern reads as Hadoop does, unless the format is named.
    reading = reading.withFormat(input.substring(input.lastIndexOf('.') + 1));
    return counts(input, WordRules.builder().pattern("\\S.*\\S").build());
  }

  private String counts(String input, WordRules words) throws IOException {
    CountSettings settings = CountSettings.WHITESPACE.withWords(words).withReading(reading);
    StringJoiner text = new StringJoiner(", ");
    try (Counts counts =
        Wordmill.builder().settings(settings).resources(resources).build().count(List.of(input))) {
      counts.forEach((word, count) -> text.add(word + "=" + count));
      summary = counts.summary();
    }
    return text.toString();
  }

  /** Asserts that a file has these words and no others, each as often as it is given. */
  protected final void assertWords(String name, String content, String words) throws IOException {
    Map<String, Integer> expected = new TreeMap<>();
    for (String word : words.split(" ")) {
      expected.merge(word, 1, Integer::sum);
    }
    expected.remove("");
    assertThat("{" + counts(file(name, content)) + "}").isEqualTo(expected.toString());
  }

  protected final List<String> warnings() {
    return summary.report().warnings().first();
  }

  protected final AbstractStringAssert<?> assertRefusal(String input) {
    String message = assertThatIOException().isThrownBy(() -> counts(input)).actual().getMessage();
    return assertThat(message).startsWith(input + ": ").hasLineCount(1).doesNotContain("Exception");
  }
}
