package dev.wordmill.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The word options reach the tasks, and hold across the edges of splits. */
final class WordsContractTest extends Contract {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          They'll say 'go' and they\u2019ll go | --split=words  | and=1, go=2, say=1, they'll=2
          th\u00E9 the\u0301 the fi\u00ADg fig | --split=words  | fig=2, the=1, thé=2
          我们喜欢音乐。我们喜欢电影。2023，2024  | --split=words  | 2023=1, 2024=1, 喜欢=2, 我们=2, 电影=1, 音乐=1
          IRMAK ırmak İNCİ inci    | --split=words --language=tr            | inci=2, ırmak=2
          Fig fig, FIG             | --case=lower                           | fig=2, fig,=1
          Fig fig a 2024           | --split=words --case=keep --min-length=2 --no-numbers | Fig=1, fig=1
          the fig 的 茶             | --split=words --stop-words=en --stop-words=zh | fig=1, 茶=1
          寿司を食べました。飲《の》む 학교에 학교 | --split=words | た=1, まし=1, を=1, 寿司=1, 食べ=1, 飲む=1, 에=1, 학교=2
          Darcy's dogs went and go | --split=words --lemmas=en --pos=noun,verb | darcy=1, dog=1, go=2
          книги книгой             | --split=words --stems=ru               | книг=2
          """)
  void wordOptions(String text, String options, String expected) throws IOException {
    String args = options + " " + SPLIT_BYTES + "16 " + file("a", text);

    assertCounts(expected, args.split(" "));
  }

  @ParameterizedTest
  @ValueSource(ints = {7, 31, 64})
  void wrappedLinesAreJoinedAcrossSplits(int splitBytes) throws IOException {
    String line = "乐" + "音乐".repeat(9) + "音";
    String text = file("a", "音" + line + "\r\n" + line + "\n乐\n中\n国 gar\u00AD\n  den");

    assertCounts("garden=1, 中=1, 国=1, 音乐=21", SPLIT_BYTES + splitBytes, "--split=words", text);
  }

  @Test
  void listedPhrasesAndVariantsCrossSplits() throws IOException {
    assertCounts(
        "go on=2, state of the union=1",
        SPLIT_BYTES + 7,
        "--split=words",
        "--stop-words=en",
        "--only=" + file("only", "\uFEFFState of the Union\r\ngo on\r\nabsent\r\n"),
        "--merge=" + file("merge", "go,went\r\n"),
        file("a", "went on: the state of\nthe union. Go on"));
  }

  @Test
  void categoriesAndMergedPhrasesDoNotDependOnSplits() throws IOException {
    assertCounts(
        "Laugh=20, Money=2, Not=1, People=2",
        SPLIT_BYTES + 7,
        "--split=words",
        "--stop-words=en",
        "--keep-words=" + file("keep", "not\n"),
        "--merge=" + file("merge", "jane, miss bennet\n"),
        "--categories="
            + file("list", "Laugh: ha ha\nMoney: tax*, taxes\nNot: no*\nPeople: jane\n"),
        file("a", "Miss\nBennet: no tax, not taxes. " + "ha\n".repeat(41) + "Jane"));
  }

  @Test
  void patternCountsAsTheStockGrepExample() throws Exception {
    String text =
        file(
            "a.xml",
            "<name>dfs.replication</name> hdfs.x\r\ndfsadmin dfs\rdfs.replication\ndfs.\nx");
    String expected = Stock.grep(text, path("stock"), "dfs[a-z.]+");
    assertThat(expected).contains("dfs.replication=2");
    assertCounts(expected, SPLIT_BYTES + 7, "--pattern=dfs[a-z.]+", text);
    assertThat(failure(2, "--pattern=a(b", text)).contains("--pattern a(b", "at character 3");
    assertThat(failure(1, "--pattern=(a|b)*c", file("b", "ab".repeat(200_000))))
        .contains("(a|b)*c overflows the stack");
  }

  @Test
  void classesOfAnUnnamedLanguageAreAnError() throws IOException {
    String text = file("a", "the dogs went to the park");
    assertThat(failure(1, SPLIT_BYTES + 8, "--split=words", "--pos=noun", text))
        .contains("no word of the input has a known class", "--language en");
  }

  @Test
  void minCountSeesOnlyFinalSums() throws IOException {
    String text = file("a", "fig yam oak fig elm yam fig");

    assertCounts("fig=3", SPLIT_BYTES + 8, "--min-count", "3", text);
  }

  @Test
  void largeListsWithAwkwardEntries() throws IOException {
    String filler =
        IntStream.range(0, 200_000).mapToObj(n -> "w" + n + "\r\n").collect(Collectors.joining());
    String stopWords =
        file("stop", "\uFEFFfig\r\n\r\n${user.name}\r\na\u0001b\r\n<&>\r\n" + filler);
    String user = System.getProperty("user.name");

    assertCounts(
        user + "=1",
        "--stop-words",
        stopWords,
        file("a", "fig ${user.name} a\u0001b <&> w199999 " + user));
  }

  @Test
  void dictionariesOfTwoCountsDoNotMix() throws IOException {
    String text = file("a", "C++ C#");

    assertCounts("c=1, c++=1", "--split=words", "--dictionary", file("plus", "C++ 3 n\n"), text);
    assertCounts("c=1, c#=1", "--split=words", "--dictionary", file("sharp", "C#\n"), text);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5, 11})
  void ngramsCrossSplitsButNotFiles(int splitBytes) throws IOException {
    file("in/a", "a b\r\nc 茶 a b c");
    file("in/b", "a b");

    assertCounts(
        "a b c=2, b c 茶=1, c 茶 a=1, 茶 a b=1", SPLIT_BYTES + splitBytes, "--ngram=3", path("in"));
  }

  @Test
  void ngramsNeverBridgeLinesOrStopWords() throws IOException {
    String text = file("a", "salt and black pepper\nblack pepper\n");

    assertCounts(
        "black pepper=2",
        SPLIT_BYTES + 7,
        "--ngram=2",
        "--document=line",
        "--stop-words=" + file("stop", "and"),
        text);
  }

  @Test
  void faultsInOptionsStopBeforeAnyCounting() throws IOException {
    String text = file("a", "fig");

    assertThat(failure(2, "--encoding=nope", text)).contains("--encoding nope");
    assertThat(failure(2, "--counts", "--ngram=101", text)).contains("--ngram");
    assertThat(failure(2, "-Dmapred.reduce.tasks=0", text)).contains("mapred.reduce.tasks");
    assertThat(failure(2, "-Dtextinputformat.record.delimiter=;", text)).contains("delimiter");
    assertThat(failure(2, COMPRESS + "=true", COMPRESS + ".codec=Nope", text)).contains("Nope");
    assertThat(failure(2, "-conf", path("none.xml"), text)).contains("none.xml: no such file");
  }
}
