package dev.wordmill.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.wordmill.words.lists.ListRoom;
import dev.wordmill.words.lists.WordLists;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordListsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void readsListsSavedOnWindows(String charset) throws IOException {
    Path list = write("\uFEFFfig\r\n yam\t\r\n\r\n的\u3000\r\nNew York", charset);
    assertThat(WordLists.readStopWords(list, ListRoom.usual()))
        .containsExactly("fig", "yam", "的", "New York");
  }

  @Test
  void aDictionaryEntryIsTheFirstColumn() throws IOException {
    Path list = write("区块链 10 n\nC++\t3\n\n  C#\n云原生\u30005\n", "UTF-8");
    assertThat(WordLists.readDictionary(list, ListRoom.usual()))
        .containsExactly("区块链", "C++", "C#", "云原生");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          青禾岭,9          | 青禾岭
          青禾岭， 9         | 青禾岭
          COVID-19,5     | COVID-19
          1,000          | 1,000
          云计算 nz         | 云计算
          云计算 nz 1024    | 云计算
          iPhone n       | iPhone
          iPhone 3 brand | iPhone
          New York 5     | New York
          new york       | new york
          rio de         | rio de
          机器 学习 5 n      | 机器 学习
          """)
  void aFrequencyAndATagAreNoPartOfAnEntry(String line, String entry) throws IOException {
    assertThat(WordLists.readDictionary(write(line, "UTF-8"), ListRoom.usual()))
        .containsExactly(entry);
  }

  @ParameterizedTest
  @CsvSource({"北京,GBK", "café,windows-1252", "fig,UTF-16LE"})
  void refusesOtherEncodings(String text, String charset) throws IOException {
    Path list = write(text, charset);
    assertThatIOException()
        .isThrownBy(() -> WordLists.readStopWords(list, ListRoom.usual()))
        .withMessage("%s: line 1: it is not UTF-8 text; save it as UTF-8", list);
  }

  @Test
  void namesAMissingFileOrAFolder() {
    Path missing = folder.resolve("missing.txt");
    assertThatIOException()
        .isThrownBy(() -> WordLists.readDictionary(missing, ListRoom.usual()))
        .withMessage("%s: no such file", missing);
    assertThatIOException()
        .isThrownBy(() -> WordLists.readDictionary(folder, ListRoom.usual()))
        .withMessage("%s: it is a folder", folder);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void readsAPipe() throws IOException, InterruptedException {
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    Process writer =
        new ProcessBuilder("sh", "-c", "printf 'fig\\nyam\\n' >\"$0\"", pipe.toString()).start();
    assertThat(WordLists.readStopWords(pipe, ListRoom.usual())).containsExactly("fig", "yam");
    assertThat(writer.waitFor()).isZero();
  }

  @Test
  void aListThatIsTooLargeIsRefusedByName() throws IOException {
    for (String text : List.of("a\n".repeat(1000), "a".repeat(100_000))) {
      Path list = write(text, "UTF-8");
      assertThatIOException()
          .isThrownBy(() -> WordLists.readStopWords(list, new ListRoom(100_000)))
          .withMessage(list + ": the list is too large for this memory");
    }
  }

  private Path write(String text, String charset) throws IOException {
    return Files.writeString(folder.resolve("list.txt"), text, Charset.forName(charset));
  }
}
