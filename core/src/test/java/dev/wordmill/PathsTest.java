package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static dev.wordmill.Counting.counts;
import static dev.wordmill.Counting.plain;
import static dev.wordmill.Counting.summary;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.InputSelection;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files the paths that a user writes stand for. */
final class PathsTest {
  @AutoClose private final Folder folder = new Folder();

  PathsTest() throws IOException {}

  /** Each file holds its own name. */
  private void files(String... names) throws IOException {
    for (String name : names) {
      folder.write(name, name);
    }
  }

  private static Wordmill.Builder hadoop() {
    return plain().selection(InputSelection.HADOOP);
  }

  @Test
  void foldersAreReadWithTheirSubfoldersUnlessTold() throws IOException {
    folder.write("in/a.txt", "fig");
    folder.write("in/sub/b.txt", "fig yam");
    folder.make("in/empty");
    InputSelection flat = InputSelection.HADOOP.withSubfolders(InputSelection.Subfolders.IGNORE);
    assertThat(counts(plain(), folder.at("in"))).isEqualTo("fig=2, yam=1");
    assertThat(counts(plain().selection(flat), folder.at("in"))).isEqualTo("fig=1");
    assertThat(counts(plain().selection(flat), folder.at("i?"))).isEqualTo("fig=1");
    assertThat(counts(plain(), folder.at("in/empty"))).isEmpty();
  }

  @Test
  void aWordNeverSpansTwoFiles() throws IOException {
    for (int i = 0; i < 2000; i++) {
      folder.write("in/" + i, "fig");
    }
    assertThat(counts(plain(), folder.at("in"))).isEqualTo("fig=2000");
  }

  @Test
  void aFileNamedTwiceCountsTwice() throws IOException {
    String file = folder.write("a", "fig");
    assertThat(counts(plain(), file, "file:" + file, "file://" + file)).isEqualTo("fig=3");
  }

  @Test
  void hiddenNamesAreSkippedUnlessNamed() throws IOException {
    files("in/a", "in/_b", "in/.c", "in/.d/e");
    assertThat(counts(plain(), folder.at("in"))).isEqualTo("in/_b=1, in/a=1");
    assertThat(counts(hadoop(), folder.at("in"), folder.at("in/*"))).isEqualTo("in/a=2");
    assertThat(summary(hadoop(), folder.at("in")).skippedFiles()).isEqualTo(3);
    assertThat(counts(hadoop(), folder.at("in/_b"), folder.at("in/.d")))
        .isEqualTo("in/.d/e=1, in/_b=1");
    assertRefusal(hadoop(), folder.at("in/_*")).contains("in/_*", "only hidden names");
  }

  @Test
  void excludeWinsAndPrunesButNeverANamedPath() throws IOException {
    files("in/a.md", "in/b.txt", "in/old.md", "in/older/c.md", "in/new/d.md");
    Wordmill.Builder chosen =
        plain().selection(InputSelection.DEFAULT.including("*.md").excluding("old*"));
    assertThat(counts(chosen, folder.at("in"), folder.at("in/*")))
        .isEqualTo("in/a.md=2, in/new/d.md=2");
    assertThat(counts(chosen, folder.at("in/*/*"))).isEqualTo("in/new/d.md=1");
    assertThat(counts(chosen, folder.at("in/b.txt"), folder.at("in/older/*")))
        .isEqualTo("in/b.txt=1, in/older/c.md=1");
    assertThat(summary(chosen, folder.at("in")).skippedFiles()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x/a? | x/a1=1, x/a2=1",
        "x/a[!1] | x/a2=1",
        "x/{a*,*1} | x/a1=1, x/a2=1, x/a[1]=1",
        "x/a\\[* | x/a[1]=1",
        "x/a[1] | x/a[1]=1",
        "*/a1 | x/a1=1, y/a1=1",
        "**/b | y/b/c=1",
        "?/b/../a1 | y/a1=1",
        "{x/a2,y/{b/c,none}} | x/a2=1, y/b/c=1",
        "[y]// | y/a1=1, y/b/c=1"
      })
  void globsFollowHadoopButAPathThatExistsIsLiteral(String glob, String expected)
      throws IOException {
    files("x/a1", "x/a2", "x/a[1]", "y/a1", "y/b/c", "z");
    assertThat(counts(plain(), folder.at(glob))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"d/**/*.txt", "d/**", "**/**/*.txt", "d/**/*", "**/[ab]/**/*.txt", "{d,d/a}/**"})
  void twoStarsMatchAnyDepthAndEachFileOnce(String glob) throws IOException {
    files("d/a/1.txt", "d/a/b/2.txt", "d/.git/a/3.txt", "d/old/a/4.txt");
    folder.link("d/a/b/again.txt", "../1.txt");
    Wordmill.Builder wordmill = plain().selection(InputSelection.DEFAULT.excluding("old"));
    assertThat(counts(wordmill, folder.at(glob))).isEqualTo("d/a/1.txt=1, d/a/b/2.txt=1");
  }

  @Test
  void mediaAndSystemFilesAreSkippedButNotByHadoopsRules() throws IOException {
    folder.write("in/a.txt", "fig");
    folder.write("in/b.ts", "yam");
    for (String name : List.of("desktop.ini", "Thumbs.db", "~$a.txt", "logo.PNG", "__MACOSX/a")) {
      folder.write("in/" + name, "oak");
    }
    assertThat(counts(plain(), folder.at("in"))).isEqualTo("fig=1, yam=1");
    assertThat(summary(plain(), folder.at("in")).skippedFiles()).isEqualTo(5);
    assertThat(counts(hadoop(), folder.at("in"))).isEqualTo("fig=1, oak=4, yam=1");
  }

  @Test
  void unreadableFilesAreListedTogetherAndInOrder() throws IOException {
    files("in/d.ppt", "in/b.7z", "in/a.txt");
    folder.link("in/c", "nowhere");
    assertRefusal(plain(), folder.at("in"))
        .startsWith("3 files cannot be read")
        .containsSubsequence("b.7z", "in/c", "d.ppt");
  }

  @Test
  void aGlobMayBeLongerThanAnyName() throws IOException {
    files("a");
    assertThat(counts(plain(), folder.at("{" + "other,".repeat(60) + "a}"))).isEqualTo("a=1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a:b", "${user.name}", "@a", "a,b", "100%25", "*", "a\\b", "{"})
  void oddNamesAreOnlyNames(String name) throws IOException {
    files(name, "other");
    assertThat(counts(plain(), folder.at(name))).isEqualTo(name + "=1");
  }

  @ParameterizedTest
  @CsvSource({
    "none, no such file",
    "a/b, no such file",
    "n*, no match",
    "*/*, no match",
    "a[, is not closed"
  })
  void aPathThatLeadsNowhereIsNamedBeforeAnyCounting(String path, String cause) throws IOException {
    String binary = folder.write("a", "\0");
    assertRefusal(plain(), binary, folder.at(path)).startsWith(folder.at(path)).contains(cause);
  }

  @Test
  void anEmptyPathIsNotTheWorkingFolder() {
    assertRefusal(plain(), "").contains("empty");
  }

  @Test
  void linksAreFollowed() throws IOException {
    files("data/a");
    folder.link("in/file", "../data/a");
    folder.link("in/folder", "../data");
    folder.link("in/again", "../data");
    assertThat(counts(plain(), folder.at("in"))).isEqualTo("data/a=3");
  }

  @ParameterizedTest
  @CsvSource({"nowhere, leads nowhere", "link, loop", "., loop", ".., loop"})
  void aBadLinkIsNamed(String target, String cause) throws IOException {
    folder.link("in/sub/link", target);
    assertRefusal(plain(), folder.at("in")).startsWith(folder.at("in/sub/link")).contains(cause);
    assertRefusal(plain(), folder.at("in/*/*"))
        .startsWith(folder.at("in/sub/link"))
        .contains(cause);
  }

  @Test
  void standardInputIsReadOnce() throws IOException {
    Wordmill.Builder piped =
        plain().standardInput(new ByteArrayInputStream("\uFEFFfig".getBytes(UTF_8)));
    assertRefusal(piped, "-", "-").contains("standard input", "twice");
    assertThat(counts(piped, "-", folder.write("a", "fig"))).isEqualTo("fig=2");
  }
}
