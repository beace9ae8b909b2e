package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class CompareIT {
  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
    desk.write("target.txt", "fig fig the");
    desk.write("reference.txt", "The the fig.");
  }

  /** The word and its two counts, for each line. */
  private List<String> counts(String arguments) {
    String tsv = desk.out("wordmill compare --format tsv " + arguments + " | cut -f1-3");
    return tsv.replace('\t', '/').lines().toList();
  }

  @Test
  void listsOnlyWhatIsMoreFrequentInTheTarget() throws IOException {
    desk.write("target.txt", "fig fig fig yam 茶 the the oak");
    desk.write("reference.txt", "the the the the the the the the fig oak oak elm elm elm elm elm");
    assertThat(desk.out("wordmill compare target.txt reference.txt"))
        .isEqualTo(
            """
            rank  word  target  reference  log-likelihood  log ratio
               1  fig        3          1            2.90       2.58  █████████████████████
               2  yam        1          0            2.20       2.00  ███████████████▉
               3  茶         1          0            2.20       2.00  ███████████████▉

            The target has 8 words and the reference 16, before any filter.
            """);
  }

  @Test
  void figuresOfSavedCountsPast32Bits() throws IOException {
    desk.write("a.tsv", "fig\t6000000000\nthe\t84000000000\n");
    desk.write("b.tsv", "fig\t5000000000\nthe\t75000000000\n");
    String[] tsv = desk.out("wordmill compare --counts a.tsv b.tsv --format tsv").split("[\t\n]");
    assertThat(tsv).hasSize(5).startsWith("fig", "6000000000", "5000000000");
    assertThat(tsv[3]).startsWith("11379977.917");
    assertThat(Double.parseDouble(tsv[4])).isCloseTo(0.09310940439148, within(1e-12));
    assertThat(desk.out("wordmill compare --counts a.tsv b.tsv --format json"))
        .isEqualTo(
            """
            {"total":90000000000,"reference_total":80000000000,"distinct":2,"words":[{"word":"fig",\
            "target":6000000000,"reference":5000000000,"log_likelihood":%s,"log_ratio":%s}]}
            """,
            tsv[3], tsv[4]);
  }

  @Test
  void aSavedReferenceIsCutLikeTheTarget() throws IOException {
    desk.out("wordmill wordcount reference.txt saved");
    assertThat(counts("--reference-counts target.txt saved")).containsExactly("fig/2/1");
    desk.write("target.jsonl", "{\"text\":\"fig fig the\"}");
    assertThat(counts("--reference-counts --json-field text target.jsonl saved"))
        .containsExactly("fig/2/1");
    desk.fails("wordmill compare target.txt saved", 1, "saved", "--reference-counts");
  }

  @Test
  void aSavedReferenceIsUtf8WhateverTheTargetIs() throws IOException {
    desk.write("saved.tsv", "thé\t1\nfig\t9\n");
    assertThat(counts("--reference-counts --encoding latin1 <(printf 'th\\351') saved.tsv"))
        .containsExactly("thé/1/1");
  }

  @Test
  void savedNgramsAreLowerCasedButNotCutAgain() throws IOException {
    desk.write("saved.tsv", "Fig fig\t1\nfig, the\t9\n");
    assertThat(counts("--reference-counts --ngram 2 target.txt saved.tsv"))
        .containsExactly("fig the/1/0", "fig fig/1/1");
  }

  @Test
  void variantsAreMergedInSavedNgramsToo() throws IOException {
    desk.write("target.txt", "USA army");
    desk.write("saved.tsv", "u.s army\t1\nthe sea\t9\n");
    desk.write("variants", "USA, U.S.");
    assertThat(counts("--reference-counts --ngram 2 --merge variants target.txt saved.tsv"))
        .containsExactly("usa army/1/1");
  }

  @Test
  void anEntryThatTheReferenceHasInPiecesIsNoKeyword() throws IOException {
    desk.write("target.txt", "covid-19");
    desk.write("reference.txt", "covid-19, again");
    desk.write("list", "COVID-19");
    desk.out(
        "wordmill wordcount reference.txt whole; wordmill wordcount --split words reference.txt cut");
    assertThat(counts("--reference-counts --only list target.txt whole"))
        .containsExactly("covid-19/1/1");
    desk.fails("wordmill compare --reference-counts --only list target.txt cut", 1, "'covid 19'");
  }

  @Test
  void savedListsAreComparedWhicheverEntriesOccur() throws IOException {
    desk.write("list", "fig fig\nthe the\nthe fig\nyam");
    desk.write("reference.txt", "yam");
    desk.out(
        "for side in target reference; do wordmill wordcount --only list $side.txt $side; done");
    assertThat(counts("--counts target reference")).containsExactly("fig fig/1/0");
  }

  @Test
  void anUnknownSuffixListsThePageToo() {
    desk.fails("wordmill compare target.txt reference.txt -o a.pdf", 2, ".xlsx or .html");
  }

  @Test
  void filtersChangeNeitherTheTotalsNorTheReference() {
    String plain = desk.out("wordmill compare target.txt reference.txt");
    assertThat(plain).contains("fig");
    assertThat(desk.out("wordmill compare --min-count 2 --stop-words en target.txt reference.txt"))
        .isEqualTo(plain);
    assertThat(counts("--min-count 3 target.txt reference.txt")).isEmpty();
  }

  @Test
  void theResultDoesNotDependOnMemory() {
    desk.out("{ seq 500000; seq 1 9 500000; } >a; seq 1 2 1400000 >b; mkdir temp");
    desk.out("wordmill compare a b --all -o large.tsv");
    desk.out("wordmill compare a b --all -o small.tsv --memory 32m --temp-dir temp");
    assertThat(desk.out("cmp large.tsv small.tsv; wc -l <small.tsv").strip()).isEqualTo("500000");
    assertThat(desk.path("temp")).isEmptyDirectory();
  }

  @Test
  void anEmptySideIsAnError() throws IOException {
    desk.write("blank.txt", "... !\n");
    desk.fails("wordmill compare blank.txt target.txt", 1, "blank.txt: TARGET is empty");
    desk.fails("wordmill compare target.txt blank.txt", 1, "blank.txt: REFERENCE is empty");
    desk.fails("mkdir none; wordmill compare target.txt none", 1, "none: REFERENCE is empty");
  }

  @Test
  void bothSidesAreCheckedBeforeEitherIsCounted() throws IOException {
    desk.write("binary", "\0");
    desk.fails("wordmill compare binary nowhere", 1, "nowhere: no such file");
    desk.fails("wordmill compare binary target.txt -o target.txt", 1, "would be lost");
    desk.fails("wordmill compare - - <binary", 2, "standard input is named twice");
    desk.fails("wordmill compare binary", 2, "REFERENCE");
  }
}
