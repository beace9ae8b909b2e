package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code kwic}, {@code collocates}, {@code split} and {@code top --only}, as they are typed. */
class ContextIT {
  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
    desk.write("in/a.txt", "Good tea, good\r\nprice.\n\n我们喜欢 tea\u001b[2J too");
    desk.write("in/b.txt", "=weak TEA");
  }

  @Test
  void theTableAlignsMatchesAndEscapesText() {
    assertThat(desk.out("wordmill kwic tea in --context 2").lines())
        .containsExactly(
            "in/a.txt",
            "      1              Good  tea  , good price",
            "      4          我们喜欢  tea  \\u001b[2J too",
            "",
            "in/b.txt",
            "      1              weak  TEA");
    assertThat(desk.out("echo antidisestablishment tea | wordmill kwic tea - --context 1"))
        .contains("  …ishment  tea");
  }

  @Test
  void otherFormatsHaveTheSameRows() {
    assertThat(desk.out("wordmill kwic 'good pr*' in --format tsv"))
        .isEqualTo("in/a.txt\t1\tGood tea,\tgood price\t. 我们喜欢 tea\u001b[2J too\n");
    assertThat(desk.out("tar cf in.tar in/b.txt; wordmill kwic tea in.tar --format jsonl"))
        .isEqualTo(
            "{\"file\":\"in.tar/in/b.txt\",\"line\":1,\"left\":\"weak\",\"match\":\"TEA\",\"right\":\"\"}\n");
    assertThat(desk.out("wordmill kwic TEA in --split whitespace --format csv"))
        .contains("in/b.txt,1,'=weak,TEA,");
    assertThat(desk.out("wordmill kwic tea in -o k.xlsx && wordmill split k.xlsx --column match"))
        .isEqualTo("tea\ntea\ntea\n");
  }

  @Test
  void endlessInputEndsWithItsReader() {
    String endless = "set +o pipefail; yes 'a fig' | timeout 60 wordmill ";
    String status = "; echo ${PIPESTATUS[1]}";
    assertThat(desk.out(endless + "kwic fig - --context 0 | head -2" + status))
        .endsWith("fig\n0\n");
    assertThat(desk.out(endless + "kwic fig - -n 2 --format tsv | wc -l" + status))
        .isEqualTo("2\n0\n");
    assertThat(desk.out(endless + "split - | head -1" + status)).isEqualTo("a fig\n0\n");
  }

  @Test
  void aRareMatchIsShownWhileTheReadingGoesOn() {
    // The input ends only once the match has been written.
    String input = "{ echo fig; until grep -qs fig out; do seq 100000; done; }";
    assertThat(
            desk.out(
                input
                    + " | timeout 60 wordmill kwic fig - --context 1 --format tsv > out; cut -f 2- out"))
        .isEqualTo("1\t\tfig\t1\n");
  }

  @Test
  void splitKeepsTheLines() {
    assertThat(desk.out("wordmill split in --stop-words en"))
        .isEqualTo("good tea good\nprice\n\n我们 喜欢 tea 2j\nweak tea\n");
  }

  @Test
  void slipsAreNamed() {
    desk.fails("wordmill kwic 'tea|' in", 2, "no word on one side of a |");
    desk.fails("wordmill kwic '#te*' in", 2, "found only whole");
    desk.fails("wordmill kwic good tea in", 1, "in quotes, as in 'good tea'");
    desk.fails("wordmill split in -o words.xlsx", 2, "plain text");
    assertThat(desk.run("wordmill top in --only <(echo '#te*') --format tsv").ok().err())
        .contains("'#te*' can never match: a word with a symbol");
  }

  @Test
  void aQueryMayHaveAlternativesAndWildcards() {
    assertThat(desk.out("wordmill kwic 'w*k|*rice|weak' in --format tsv"))
        .hasLineCount(2)
        .contains("price", "weak");
  }

  @Test
  void aSymbolBeforeAnOpenEndingIsKept() {
    assertThat(
            desk.out("echo C code, C++ coder | wordmill kwic 'c++ cod*' - --format tsv | cut -f4"))
        .isEqualTo("C++ coder\n");
  }

  @Test
  void collocatesNeedThreePairsUnlessTold() {
    assertThat(desk.out("wordmill collocates tea in --window 1")).startsWith("No words to show.");
    assertThat(desk.out("wordmill collocates tea in --window 1 --min-count 2 --format tsv"))
        .matches("good\t1\t1\t2\t13\\.678\\d*\t1\\.87\\d*\n");
  }

  @Test
  void aListHasEveryEntryInEveryGroup() throws IOException {
    desk.write("list", "\uFEFFGood price\r\nweak\r\n");
    assertThat(desk.out("wordmill top in --by file --only list --format tsv").lines())
        .containsExactly(
            "in/a.txt\tgood price\t1",
            "in/a.txt\tweak\t0",
            "in/b.txt\tweak\t1",
            "in/b.txt\tgood price\t0");
    desk.fails("wordmill top in --only list --ngram 2", 2, "--only with --ngram");
    desk.fails("wordmill top in --only /dev/null", 2, "no entries");
  }

  @Test
  void aSavedListKnowsWhichEntriesNeverOccur() throws IOException {
    desk.write("list", "Weak\nCOVID-19\nno such phrase\n");
    desk.write("other", "weak\ntea\n");
    desk.out("wordmill wordcount in saved --split words --only list");
    assertThat(desk.out("wordmill top --counts saved --only list --case lower --format tsv"))
        .isEqualTo("weak\t1\ncovid-19\t0\nno such phrase\t0\n");
    desk.fails("wordmill top --counts saved --only other", 1, "'tea'", "a list for only");
  }

  @Test
  void aPatternTakesParagraphsForLines() throws IOException {
    desk.write("p.html", "<p>one two</p><p>three four</p>");
    assertThat(desk.out("wordmill split p.html --input-format html --pattern '^[a-z]+'"))
        .isEqualTo("one three\n");
  }

  @Test
  void badUsageIsNamed() {
    desk.fails("wordmill kwic '?' in", 2, "PHRASE", "no word");
    desk.fails("wordmill collocates tea in --window 0", 2, "--window");
    desk.fails("wordmill split in --pattern '[a' ", 2, "--pattern [a", "at character 2");
  }
}
