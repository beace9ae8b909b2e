package dev.wordmill.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.Summary;
import dev.wordmill.Wordmill;
import dev.wordmill.count.CountSettings;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.ReadSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of Parquet and XLSX share. Words are cut at white space. */
public abstract class TableFixture {
  protected static final ReadSettings ALL = ReadSettings.DEFAULT;

  @TempDir protected Path folder;

  protected CountSettings settings = CountSettings.WHITESPACE;
  protected Resources resources = Resources.defaults().withThreads(2).withMemory(32 << 20);

  /** Of the last count. */
  protected Summary summary;

  protected static ReadSettings columns(String... names) {
    return ALL.withColumns(names);
  }

  protected final Path file(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }

  /** The result, as {@code fig=2, yam=1}. */
  protected final String count(Path file, ReadSettings reading) throws IOException {
    return count(List.of(file), reading);
  }

  protected final String count(List<Path> files, ReadSettings reading) throws IOException {
    Wordmill mill =
        Wordmill.builder().settings(settings.withReading(reading)).resources(resources).build();
    try (Counts counts = mill.count(files.stream().map(Path::toString).toList())) {
      StringJoiner words = new StringJoiner(", ");
      counts.forEach((word, count) -> words.add(word + "=" + count));
      summary = counts.summary();
      return words.toString();
    }
  }

  /** The message, after the file's name with which it must start. */
  protected final String failure(Path file, ReadSettings reading) {
    BadInputException fault =
        catchThrowableOfType(BadInputException.class, () -> count(file, reading));
    assertThat(fault).hasMessageStartingWith(file + ": ");
    return fault.getMessage().substring((file + ": ").length());
  }

  protected final List<String> warnings() {
    return summary.report().warnings().first();
  }
}
