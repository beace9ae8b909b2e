package dev.wordmill.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.words.lists.ListRoom;
import dev.wordmill.words.lists.WordLists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The forms in which people save categories, and the files that are no lists. */
final class CategoryFilesTest {
  @TempDir Path folder;

  private Path write(String name, String lines) throws IOException {
    return Files.writeString(folder.resolve(name), lines.replace("/", "\r\n").replace('>', '\t'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a.txt | Money: tax*, free trade//War：army，tax*
      a.txt | Money: tax*/Money: free trade,/War: army; tax*
      a.csv | "Money: tax*, free trade"/"War: army, tax*",
      a.csv | Money,tax*/Money,"free trade"/War,army/War,tax*
      a.csv | sep=;/Category;Entry;/Money;tax*;/;;/Money;free trade;/War;army;/War;tax*;
      a.tsv | word>category/tax*>Money/free trade>Money/army>War/tax*>War
      a.csv | category,words/Money,"tax*, free trade"/War,"army, tax*"
      a.dic | %>>/01>Money (Economy)/>2>War/%/army>2/tax*>1>02/free trade>01
      a.dic | %/1 Money/2 War/%/army 2/tax* 1 2/free trade 1
      """)
  void allFormsGiveTheSameCategories(String name, String lines) throws IOException {
    assertThat(WordLists.readCategories(write(name, lines), ListRoom.usual()))
        .isEqualTo(Map.of("Money", List.of("tax*", "free trade"), "War", List.of("army", "tax*")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a.txt   | Money: tax//army                | line 3: it has no colon
      a.csv   | Money,tax/War,army,navy         | line 2: 'War', 'army', 'navy' is neither
      a.csv   | Money,tax/MONEY.,levy           | line 2: the category 'MONEY.' is written 'Money'
      a.csv   | Money,tax/,levy                 | line 2: 'levy' is neither
      a.csv   | Money,"tax/levy"                | line 1: a quote is not closed
      a.dic   | %/1>Money/%/tax>2               | line 4: no category has the number 2
      a.dic   | %/1>Money/%/like>(02 134)1      | line 4: 'like' has a condition
      a.jsonl | {"Money": "tax"}                | a .jsonl file is not lines of text
      a.DOCX  | PK                              | a .docx file is not lines of text
      """)
  void aFaultIsNamedWithItsLine(String name, String lines, String message) throws IOException {
    Path file = write(name, lines);
    assertThatThrownBy(() -> WordLists.readCategories(file, ListRoom.usual()))
        .hasMessageContaining(message);
  }

  @Test
  void aTableOfCountsServesAsAStopList() throws IOException {
    assertThat(WordLists.readStopWords(write("top.tsv", "the>9/of>4"), ListRoom.usual()))
        .containsExactly("the", "of");
  }

  @Test
  void aBadByteIsNamedWithItsLine() throws IOException {
    Path file = Files.write(folder.resolve("a"), "tea\n\ncafé\n".getBytes(ISO_8859_1));
    assertThatThrownBy(() -> WordLists.readPhrases(file, ListRoom.usual()))
        .hasMessageContaining("line 3: it is not UTF-8 text");
  }
}
