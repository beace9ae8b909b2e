package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

final class TopIT {
  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
  }

  static Stream<Arguments> words() {
    return Stream.of(
        Arguments.of("They'll say 'go' and they'll go", "", "go=2;they'll=2;and=1;say=1;"),
        Arguments.of("isn't isn’t fig", "", "isn't=2;fig=1;"),
        Arguments.of("isn't isn’t fig", "--stop-words <(echo isn’t)", "fig=1;"),
        Arguments.of("IRMAK ırmak İNCİ inci", "--language tr", "inci=2;ırmak=2;"),
        Arguments.of("th\u00E9 the\u0301 the", "", "thé=2;the=1;"),
        Arguments.of("我们喜欢音乐。我们喜欢电影。", "", "喜欢=2;我们=2;电影=1;音乐=1;"),
        Arguments.of("云计算 平台 云计算", "--split whitespace", "云计算=2;平台=1;"),
        Arguments.of("fig\u3000fig\u00A0yam", "", "fig=2;yam=1;"),
        Arguments.of("fig fig\u200E fig\u202F! fi\u00ADg", "", "fig=4;"),
        Arguments.of("2023，2024", "", "2023=1;2024=1;"),
        Arguments.of("计算机数据库，奈雪の茶", "--min-length 3", "数据库=1;计算机=1;"),
        Arguments.of(
            "fig yam figure",
            "--stop-words <(printf '\uFEFFfig\\r\\nyam\\r\\n\\r\\n')",
            "figure=1;"),
        Arguments.of(
            "salt and black pepper", "--stop-words <(echo and) --ngram 2", "black pepper=1;"),
        Arguments.of("The\t2\nthe\t5000000000\n", "--counts", "the=5000000000;The=2;"),
        Arguments.of("The\t2\nthe,\t3\n", "--counts --split words", "the=5;"),
        Arguments.of("L’eau et le vin", "--stop-words fr-CA", "eau=1;vin=1;"),
        Arguments.of("青禾岭", "--dictionary <(echo 青禾岭,9)", "青禾岭=1;"),
        Arguments.of("Darcy's dogs went", "--lemmas en", "darcy=1;dog=1;go=1;"),
        Arguments.of("お茶を飲んだ。お茶を飲みます。お茶を飲む。", "--lemmas ja --pos verb", "飲む=3;"),
        Arguments.of("goes went", "--lemmas en --only <(echo went; echo cats)", "go=2;cats=0;"),
        Arguments.of("", "", ""));
  }

  @ParameterizedTest
  @MethodSource
  void words(String text, String options, String expected) throws IOException {
    desk.write("in.txt", text);
    // As a script, so that the JVM's locale cannot spoil the arguments.
    desk.write("run.sh", "wordmill top in.txt --format tsv " + options);
    assertThat(desk.out("bash run.sh")).isEqualTo(expected.replace('=', '\t').replace(';', '\n'));
  }

  @Test
  void warnsOfEntriesThatCanNeverMatch() throws IOException {
    desk.write("in.txt", "fig");
    desk.write("words", "New York 5\n");
    desk.write("stop", "，\n———\nF#\n");
    assertThat(desk.run("wordmill top in.txt --dictionary words --stop-words stop").ok().err())
        .contains(
            "--stop-words: 'F#' can never match: it is read as 'f'\n",
            "--dictionary: 'New York' can never match: ",
            "; count phrases with --only\n")
        .doesNotContain("———", "'，'");
  }

  @Test
  void everyCommandHonoursLemmasAndClasses() throws IOException {
    desk.write("in.txt", "The dogs quickly went 7 miles");
    String options = " in.txt --lemmas en --pos noun";
    assertThat(desk.out("wordmill kwic go --format tsv" + options)).contains("\twent\t");
    assertThat(desk.out("wordmill collocates go --min-count 1 --format tsv" + options).lines())
        .map(line -> line.split("\t")[0])
        .containsExactlyInAnyOrder("dog", "mile");
    Shell.Result split = desk.run("wordmill split" + options).ok();
    assertThat(split.out()).isEqualTo("dog mile\n");
    assertThat(split.err()).contains("--pos left out 1 word of no known class");
    desk.fails("wordmill top in.txt --pos noun", 1, "no word of the input", "--language en");
    desk.fails("wordmill wordcount in.txt out --stems en", 2, "--stems needs --split words");
    desk.fails("wordmill top in.txt --lemmas ru", 2, "--lemmas: ", "Hunspell");
    desk.fails("wordmill top in.txt --lemmas x.dic", 1, "--lemmas ", "x.aff: no such file");
  }

  @Test
  void refusesLanguagesThatItDoesNotKnow() throws IOException {
    desk.write("in.txt", "fig");
    desk.fails("wordmill top in.txt --stop-words xx", 2, "--stop-words: ", "'xx'", "fi, fr, ga");
    desk.fails("wordmill top in.txt --language xx", 2, "--language: unknown language 'xx'");
  }

  @Test
  void ranksTheSumsOfAllFiles() throws IOException {
    desk.write("in/a.txt", "ash ash ash oak oak");
    desk.write("in/_b.txt", "elm elm elm oak oak");
    desk.write("in/.c.txt", "ash ash");
    assertThat(desk.out("wordmill top -n 1 in --format tsv")).isEqualTo("oak\t4\n");
  }

  @Test
  void perMillionIsOfAllWordsRead() throws IOException {
    desk.write("a.txt", "the fig fig");
    desk.write("b.txt", "the");
    Shell.Result table = desk.run("wordmill top --stop-words en a.txt b.txt").ok();
    assertThat(table.out())
        .isEqualTo(
            """
            rank  word  count  per million
               1  fig       2      500,000  ██████████████████████████████

            Per million is relative to the 4 words read, before any filter.
            """);
    assertThat(table.err()).startsWith("wordmill: 2 files, 14 bytes, 4 words, 1 distinct,");
    assertThat(desk.out("wordmill top --stop-words en a.txt b.txt --format json"))
        .isEqualTo(
            """
            {"total":4,"distinct":1,"words":[{"word":"fig","count":2,"per_million":500000.0}]}
            """);
  }

  @Test
  void showsTwentyWordsUnlessToldOtherwise() {
    assertThat(desk.out("seq 30 | wordmill top - --format tsv")).hasLineCount(20);
    assertThat(desk.out("seq 30 | wordmill top - --format tsv --all")).hasLineCount(30);
  }

  @Test
  void allOfAVocabularyLargerThanMemoryEqualsSort() {
    desk.out(
        """
        { seq 900000; seq 1 7 900000; seq 1 1000 900000; } >in.txt
        mkdir temp
        wordmill top --all --memory 32m --temp-dir temp --format tsv in.txt >ours
        export LC_ALL=C
        sort in.txt | uniq -c | awk '{print $2 "\\t" $1}' | sort -s -k2,2nr | cmp - ours
        """);
    assertThat(desk.path("temp")).isEmptyDirectory();
  }

  @Test
  void anAsciiTableLoadsNoLanguageOrFormatLibrary() {
    desk.out("echo 'Fig, yam' | WORDMILL_JAVA_OPTS=-Xlog:class+load:file=classes wordmill top -");
    assertThat(desk.path("classes"))
        .content()
        .contains("TableFormat")
        .doesNotContain("com.ibm.icu", "com.hankcs", "com.fasterxml", "org.dhatim", "commons.csv");
  }

  @Test
  void commasJoinStopListsUnlessAFileHasThatName() throws IOException {
    desk.write("in.txt", "the fig 的 yam");
    desk.write("mine", "yam");
    desk.write("en,zh", "fig");
    assertThat(desk.out("wordmill split in.txt --stop-words en,zh,mine")).isEqualTo("fig\n");
    assertThat(desk.out("wordmill split in.txt --stop-words en,zh")).isEqualTo("the 的 yam\n");
  }

  /** The input is not text, so a fault that was found only by counting would say so. */
  @ParameterizedTest
  @CsvSource({
    "--stop-words nowhere.txt, 1, cannot read --stop-words nowhere.txt: no such file",
    "--dictionary nowhere.txt, 1, nowhere.txt",
    "--language klingon, 2, --language",
    "--encoding runes, 2, --encoding runes",
    "-n 3 --all, 2, -n and --all",
    "-n 0, 2, at least 1",
    "--format xml, 2, --format",
    "--format json -o a.csv, 2, contradicts",
    "-o a.xls, 2, unknown suffix",
    "-o a.html, 2, wordmill report",
    "--counts --ngram 101, 2, --ngram",
    "--split whitespace --dictionary binary, 2, --dictionary",
    "--include a/b, 2, --include",
    "-o nowhere/a.csv, 1, there is no folder",
    "-o ., 1, names a folder",
    "- --stop-words /dev/stdin < <(echo fig), 2, named twice",
  })
  void faultsAreFoundBeforeCounting(String options, int exitCode, String message)
      throws IOException {
    desk.write("binary", "\0");
    desk.fails("wordmill top binary " + options, exitCode, message);
    assertThat(desk.out("ls -A")).isEqualTo("binary\n");
  }
}
