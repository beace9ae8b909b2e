package dev.wordmill.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class CorpusTest {
  @Test
  void peersGetTheFilesThatWordcountReads(@TempDir Path folder) throws IOException {
    for (String name : List.of("in/a", "in/sub/b", "in/.c", "in/_d/e", "_named")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "fig\n");
    }

    Corpus corpus = Corpus.load(List.of(folder.resolve("in"), folder.resolve("_named")));

    assertThat(corpus.files())
        .extracting(file -> folder.relativize(file).toString())
        .containsExactly("in/a", "in/sub/b", "_named");
    assertThat(corpus.description()).isEqualTo("in, _named (12 bytes in 3 files)");
  }
}
