package dev.wordmill.format.office;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.Wordmill;
import dev.wordmill.fault.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Where a test saves files and counts them, at white space and in little memory. */
record Folder(Path path) {
  static Wordmill.Builder wordmill() {
    return Wordmill.builder().resources(Resources.defaults().withMemory(64 << 20));
  }

  static byte[] fixture(String name) throws IOException {
    try (InputStream in = Folder.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  static byte[] zip(String... namesAndTexts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
        zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  static List<String> wordsOf(Wordmill.Builder wordmill, String input) throws IOException {
    List<String> words = new ArrayList<>();
    try (Counts counts = wordmill.build().count(List.of(input))) {
      counts.forEach((word, count) -> words.addAll(Collections.nCopies((int) count, word)));
    }
    return words;
  }

  String save(String name, byte[] bytes) throws IOException {
    return Files.write(path.resolve(name), bytes).toString();
  }

  /** Each word as often as it was counted, in no order. */
  void assertWords(String name, byte[] bytes, String expected) throws IOException {
    assertThat(wordsOf(wordmill(), save(name, bytes)))
        .containsExactlyInAnyOrder(expected.split(" "));
  }

  void assertRefused(String name, byte[] bytes, String cause) throws IOException {
    String file = save(name, bytes);
    assertThat(assertThrows(BadInputException.class, () -> wordsOf(wordmill(), file)).getMessage())
        .startsWith(file + ": ")
        .contains(cause)
        .doesNotContain("Exception", "\n");
  }
}
