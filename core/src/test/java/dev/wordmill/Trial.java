package dev.wordmill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.count.CountSettings;
import dev.wordmill.output.OutputSettings;
import dev.wordmill.schedule.WorkSizes;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Gives the same input to the engine and to the {@link NaiveCounter}, and compares the two. */
final class Trial implements Closeable {
  final NaiveCounter naive;

  private final Folder folder = new Folder();
  private final List<String> inputs = new ArrayList<>();
  private final Wordmill wordmill;
  private final boolean dropsRareWords;
  private long bytes;

  Trial(CountSettings settings, WorkSizes sizes) throws IOException {
    naive = new NaiveCounter(settings);
    dropsRareWords = settings.minCount() > 1;
    Resources resources = Resources.defaults().withTempDir(folder.make("temp"));
    wordmill = Wordmill.builder().settings(settings).resources(resources).sizes(sizes).build();
  }

  /** Gives a file of UTF-8 text to both. */
  void addText(byte[] content) throws IOException {
    addFile(".txt", content);
    naive.addFile(content);
  }

  /** Gives a file to the engine alone. */
  void addFile(String suffix, byte[] content) throws IOException {
    inputs.add(folder.write("in/" + inputs.size() + suffix, content));
    bytes += content.length;
  }

  /** Checks the stream of counts, and returns how many run files it took. */
  int checkCounts() throws IOException {
    List<String> lines = new ArrayList<>();
    int runFiles;
    try (Counts counts = wordmill.count(inputs)) {
      counts.forEach((word, count) -> lines.add(word + "\t" + count));
      check(counts.summary());
      runFiles = counts.sorted().runFilesWritten();
    }
    assertSame(lines, naive.lines(0, 1));
    assertThat(folder.names("temp")).isEmpty();
    return runFiles;
  }

  void checkParts(int reducers) throws IOException {
    Written written =
        wordmill.wordcount(inputs, folder.at("out"), OutputSettings.DEFAULT.withReducers(reducers));
    long distinct = 0;
    for (int part = 0; part < reducers; part++) {
      List<String> expected = new ArrayList<>(naive.lines(part, reducers));
      distinct += expected.size();
      expected.add("");
      String text = Files.readString(folder.path("out/part-r-%05d".formatted(part)));
      assertSame(List.of(text.split("\n", -1)), expected);
    }
    check(written.summary());
    assertThat(written.distinctWords()).isEqualTo(distinct);
    List<String> marks =
        dropsRareWords ? List.of("_SUCCESS", "_wordmill.json") : List.of("_SUCCESS");
    assertThat(folder.names("out")).hasSize(reducers + marks.size()).containsAll(marks);
    assertThat(folder.names("temp")).isEmpty();
  }

  private void check(Summary summary) {
    assertThat(summary.words()).as("words").isEqualTo(naive.total());
    assertThat(summary.bytes()).as("bytes").isEqualTo(bytes);
    assertThat(summary.files()).as("files").isEqualTo(inputs.size());
  }

  /** Shows the first difference, not two lists of thousands. */
  private static void assertSame(List<String> actual, List<String> expected) {
    for (int i = 0; i < Math.min(actual.size(), expected.size()); i++) {
      if (!actual.get(i).equals(expected.get(i))) {
        assertThat(actual.get(i)).as("line %d", i + 1).isEqualTo(expected.get(i));
      }
    }
    assertThat(actual.size()).as("lines").isEqualTo(expected.size());
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }
}
