package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static dev.wordmill.Counting.counts;
import static dev.wordmill.Counting.plain;
import static dev.wordmill.Counting.reading;
import static dev.wordmill.Counting.summary;
import static dev.wordmill.Counting.words;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** CSV and TSV, as people and programs save them. */
final class TablesTest {
  private static final ReadSettings NOTE = ReadSettings.DEFAULT.withColumns("note");
  private static final ReadSettings SAVED = ReadSettings.DEFAULT.withSavedCounts(true);
  private static final String REVIEWS =
      "id,stars,note\n1,5,\"Good tea, good price\"\n2,4,Weak tea\n";
  private static final String NOTES = "good=2, price=1, tea=2, weak=1";

  @AutoClose private final Folder folder = new Folder();

  TablesTest() throws IOException {}

  @AfterProperty
  void removeFiles() throws IOException {
    folder.close();
  }

  @Test
  void withoutAColumnEveryCellCountsButNumbers() throws IOException {
    String file = folder.write("r.csv", REVIEWS + "3,\"$1,200.50\",2024-01-02T10:00:00Z\n");
    assertThat(counts(words(), file))
        .isEqualTo("good=2, id=1, note=1, price=1, stars=1, tea=2, weak=1");
    assertThat(summary(words(), file).report().fields()).containsExactly("id", "note", "stars");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        REVIEWS,
        "\uFEFFReviews;;\r\n;;\r\nid;stars;Note \r\n1;5;Good tea, good price\r\n2;4;Weak tea\r\n",
        "sep=;\r\nid;note\r\n1;Good tea, good price\r\n2;Weak tea",
        "id|note\n1|Good tea, good price\n2|Weak tea\n",
        "id\u0001note\n1\u0001\"Good tea, good price\n2\u0001Weak tea\n3\u0001\\N\n",
        "id,note\n1,\"Good \\\"tea\\\", good price\"\n2,\"Weak \\\", tea\\\\\"\n3,\\N\n",
        "id\tnote\n1\tGood\\ntea,\\tgood\\\nprice\n\\N\tWeak\\\ttea\\\\\n3\t\\N\n",
        "id\tnote\r1\tGood tea, good price\r2\tWeak tea\r",
        "id, note\n1, \"Good tea,\ngood \"\"price\"\"\" \n\n2, Weak tea\n,\nTotal\n",
        "Note\n\nid,note\nx,\"Good tea, good price\"\ny,Weak tea",
        "Note;\nid;note\nx;Good tea, good price\ny;Weak tea",
        "note,\n\"Good tea, good price\",\nWeak tea,",
        "note\nGood tea, good price\nWeak; tea\n",
        "\"id\",\"note\",\n1,\"Good\" tea,\nid,note,\n2,\"good price, Weak tea\",,\n"
      })
  void aColumnIsFoundHoweverTheTableWasSaved(String table) throws IOException {
    assertThat(counts(words(NOTE), folder.write("r.csv", table))).isEqualTo(NOTES);
    assertThat(counts(words(NOTE), folder.write("r.dat", table))).isEqualTo(NOTES);
    byte[] unicodeText = ("\uFEFF" + table.replace("\uFEFF", "")).getBytes(UTF_16LE);
    assertThat(counts(words(NOTE), folder.write("r.csv", unicodeText))).isEqualTo(NOTES);
  }

  /** Found by fuzzing. */
  @Test
  void aLaterRowThatHoldsTheNameDecidesNoSeparator() throws IOException {
    assertThat(
            counts(
                words(NOTE), folder.write("r.csv", "id,note\n1,fig;note;yam\n2,oak;a;b\n3;4;5\n")))
        .isEqualTo("a=1, b=1, fig=1, note=1, oak=1, yam=1");
  }

  @Test
  void titlesAndEmptyRecordsAreCounted() throws IOException {
    Summary summary = summary(words(NOTE), folder.write("r.csv", "Tea\n\nid,note\n1,fig\n2,\n"));
    assertThat(
            List.of(
                summary.report().get(Statistic.TITLE_ROWS),
                summary.documents(),
                summary.skippedRecords()))
        .containsExactly(2L, 1L, 1L);
  }

  @Test
  void aNumberIsAPositionButAYearIsAName() throws IOException {
    String file = folder.write("r.csv", "2,2024\n3,fig\n");
    assertThat(counts(words(NOTE.withColumns("2")), file)).isEqualTo("2024=1, fig=1");
    assertThat(counts(words(NOTE.withColumns("2024")), file)).isEqualTo("fig=1");
    assertRefusal(words(NOTE.withColumns("3")), file).startsWith(file + ": has no column 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.tsv | 1 | fig, yam~oak, elm | elm=1, fig=1, oak=1, yam=1",
        "a.csv | 1 | fig; yam~fig; yam~oak~oak | fig=2, oak=2, yam=2",
        "a.csv | 2 | 1;fig, yam~2;oak, elm | elm=1, fig=1, oak=1, yam=1",
        "a.csv | 1 | fig;1,50~yam;2,50 | fig=1, yam=1",
        "a.csv | 2 | 1, fig; yam~2, oak; elm | elm=1, fig=1, oak=1, yam=1"
      })
  void withoutAHeaderPunctuationIsNoSeparator(
      String name, String column, String table, String expected) throws IOException {
    assertThat(
            counts(words(NOTE.withColumns(column)), folder.write(name, table.replace('~', '\n'))))
        .isEqualTo(expected);
  }

  @Test
  void twoSeparatorsThatFitEquallyAreBothNamed() throws IOException {
    ReadSettings second = NOTE.withColumns("2");
    String table = "1;a,b,c\n2;d,e,f\n";
    assertRefusal(words(second), folder.write("r.csv", table))
        .contains("3 columns parted by ','", "2 parted by ';'", "sep=, or sep=;");
    assertThat(counts(reading(second), folder.write("r.csv", "sep=;\n" + table)))
        .isEqualTo("a,b,c=1, d,e,f=1");
    assertThat(counts(reading(second), folder.write("r.csv", "1;\"a,b\"\n2;\"c,d\"\n")))
        .isEqualTo("a,b=1, c,d=1");
    assertThat(counts(reading(second), folder.write("r.csv", "1,\"a;b\"\n2,\"c;d\"\n")))
        .isEqualTo("a;b=1, c;d=1");
  }

  @Test
  void backslashesStayTextUnlessTheTableShowsThatTheyEscape() throws IOException {
    String valid = folder.write("r.csv", "note,id\n\"C:\\\",1\n\"a\\\"\",b\",2\n");
    assertThat(counts(reading(NOTE), valid)).isEqualTo("C:\\=1, a\\\",b=1");
    String paths = folder.write("a.tsv", "id\tnote\n\\N\tC:\\new\\data\n");
    assertThat(counts(reading(NOTE), paths)).isEqualTo("C:\\new\\data=1");
    assertThat(summary(reading(NOTE), paths).report().warnings().first()).isEmpty();
    String unsure = folder.write("b.tsv", "id\tnote\n1\tfig\\nyam\n");
    assertThat(counts(reading(NOTE), unsure)).isEqualTo("fig\\nyam=1");
    assertThat(summary(reading(NOTE), unsure).report().warnings().first())
        .singleElement()
        .asString()
        .contains("has \\n or \\t", "replace them");
  }

  @ParameterizedTest
  @CsvSource({
    "4152524f57310000ffff, an Arrow file",
    "ffffffff780000001000, an Arrow file",
    "40150000444353010100, a Sogou .scel dictionary"
  })
  void aFormatThatIsNotReadIsNamedUnderAnyName(String start, String kind) throws IOException {
    assertRefusal(words(), folder.write("data", HexFormat.of().parseHex(start)))
        .contains("is " + kind + ", which wordmill does not read");
  }

  @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
  void escapesAreUndoneWhereverChunksEnd(@ForAll Random random) throws IOException {
    boolean isSpark = random.nextBoolean();
    RandomText text = RandomText.awkward(random, 30, false);
    try (Trial trial =
        new Trial(CountSettings.WHITESPACE.withReading(NOTE), TestSizes.tiny(random))) {
      StringBuilder table =
          new StringBuilder(isSpark ? "id,note\n\"a\\\"b\",\n" : "id\tnote\n\\N\t\n");
      for (int rows = random.nextInt(40); rows > 0; rows--) {
        String value =
            text.string(random.nextInt(4)) + List.of("", "\\", "\"", "\",").get(rows % 4);
        String escaped = value.replace("\\", "\\\\");
        table.append(
            isSpark
                ? "1,\"" + escaped.replace("\"", "\\\"") + "\"\n"
                : "1\t" + escaped.replaceAll("[\t\r\n]", "\\\\n") + "\n");
        trial.naive.addDocument(value, 1);
      }
      trial.addFile(isSpark ? ".csv" : ".tsv", table.toString().getBytes(UTF_8));
      trial.checkCounts();
    }
  }

  @Property(tries = 500, seed = "1", shrinking = ShrinkingMode.OFF)
  void theStyleOfQuotesIsKnownFromTheFirstOfThem(@ForAll Random random) throws IOException {
    boolean isSpark = random.nextBoolean();
    List<String> pieces = List.of("fig", "yam ", " ", "\"", isSpark ? "\"" : "\\", ",", "\n");
    try (Trial trial =
        new Trial(CountSettings.WHITESPACE.withReading(NOTE), TestSizes.of(1, 1 << 20, 16, 64))) {
      StringBuilder table = new StringBuilder("id,note,year\n");
      for (int rows = 1 + random.nextInt(4); rows > 0; rows--) {
        StringBuilder value = new StringBuilder();
        random
            .ints(random.nextInt(6), 0, pieces.size())
            .mapToObj(pieces::get)
            .forEach(value::append);
        String cell = value.toString().replace("\"", isSpark ? "\\\"" : "\"\"");
        table.append("1,\"").append(cell).append("\",2\n");
        trial.naive.addDocument(value.toString(), 1);
      }
      trial.addFile(".csv", table.toString().getBytes(UTF_8));
      trial.checkCounts();
    }
  }

  @Property(tries = 300, seed = "1", shrinking = ShrinkingMode.OFF)
  void strayQuotesInDifferentColumnsAreText(@ForAll Random random) throws IOException {
    try (Trial trial =
        new Trial(CountSettings.WHITESPACE.withReading(NOTE), TestSizes.tiny(random))) {
      int opening = random.nextInt(3);
      int closing = (opening + 1 + random.nextInt(2)) % 3;
      int firstRow = random.nextInt(3);
      int lastRow = firstRow + random.nextInt(4) + (closing < opening ? 1 : 0);
      String lineEnd = random.nextBoolean() ? "\n" : "\r\n";
      StringBuilder table = new StringBuilder("id\tnote\tmore");
      for (int row = 0; row < lastRow + 3; row++) {
        String[] cells = {"oak" + row, "fig" + row, "yam" + row};
        cells[opening] = (row == firstRow ? "\"" : "") + cells[opening];
        cells[closing] += row == lastRow ? "\"" : "";
        table.append(lineEnd).append(String.join("\t", cells));
        trial.naive.addDocument(cells[1], 1);
      }
      trial.addFile(".tsv", table.toString().getBytes(UTF_8));
      trial.checkCounts();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uFEFF\"id\",\"note\",year", "ID,Note,Year", "id,note", "id,note,by"})
  void theHeaderOfAJoinedFileIsNoText(String second) throws IOException {
    String file = folder.write("r.csv", "id,note,year\n1,fig,2\n" + second + "\n3,note\n");
    assertThat(counts(words(NOTE), file)).isEqualTo("fig=1, note=1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "word,lemma,pos~Word,lemma,~words,word,NOUN | word | Word=1, words=1",
        ",0,1~0,fig,1~1,yam,0 | 0 | fig=1, yam=1",
        "0,1,note~1,0,fig~0,1, | note | fig=1",
        "name,type,note~name,type,~fig,yam,oak | note | oak=1",
        "note,answer,by~Note,Answer~fig,no,oak | note | Note=1, fig=1"
      })
  void dataThatResemblesTheHeaderIsCounted(String table, String column, String expected)
      throws IOException {
    String file = folder.write("r.csv", table.replace('~', '\n'));
    assertThat(counts(reading(NOTE.withColumns(column)), file)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"id\tnote\tby\n1\n2\t\n3\t\n", "a\tb\nc\td\ne\tf\nid\tnote\tby\n"})
  void aRowOfTheHeadersWidthKeepsItsQuotedCellAmongShorterRows(String start) throws IOException {
    String file = folder.write("r.tsv", start + "4\t\"fig\nyam\"\toak\n");
    assertThat(counts(reading(NOTE), file)).isEqualTo("fig=1, yam=1");
  }

  @Test
  void anInchMarkAfterAPathMakesSparksStyleAtMostDoubtful() throws IOException {
    String start = "id,note\n1,\"fig, C:\\\"\n";
    String plain = folder.write("a.csv", start + "2,5\" disc\n3,\"a, \\\\b\"\n");
    assertThat(counts(reading(NOTE), plain))
        .isEqualTo("5\"=1, C:\\=1, \\\\b=1, a,=1, disc=1, fig,=1");
    String ambiguous = folder.write("b.csv", start + "2,pipe 12\"\n");
    assertThat(summary(reading(NOTE), ambiguous).report().warnings().first())
        .singleElement()
        .asString()
        .contains("row 2", "as Spark writes it");
  }

  @Test
  void aJoinedFileThatMovesTheColumnIsRefusedEvenIfBadRowsAreSkipped() throws IOException {
    String file = folder.write("r.csv", "id,note,year\n1,fig,2\nid,year,note\n3,4,yam\n");
    assertRefusal(words(NOTE.withMostBad(9)), file).contains("row 3: is a second header");
  }

  @Test
  void theRowNamesOfRAreNotTakenForText() throws IOException {
    String file = folder.write("r.tsv", "\"note\"\n\"1\"\t\"fig\"\n\"2\"\t\"yam\"\n");
    assertRefusal(words(NOTE), file).contains("row 2", "row.names=FALSE");
    String indented = folder.write("r.csv", "note\n\tfig\n\tyam\n");
    assertThat(counts(words(NOTE), indented)).isEqualTo("fig=1, yam=1");
  }

  @Test
  void quotesAroundWhatMayBeTwoRowsAreACellWithAWarning() throws IOException {
    String file = folder.write("r.tsv", "id\tnote\n1\t\"fig\nyam\toak\"\n");
    assertThat(counts(words(NOTE), file)).isEqualTo("fig=1, oak=1, yam=1");
    assertThat(summary(words(NOTE), file).report().warnings().first())
        .singleElement()
        .asString()
        .contains("row 2");
  }

  @Test
  void noNgramSpansTwoCells() throws IOException {
    String file = folder.write("r.csv", "a,b\nfig yam,oak elm\nash,\n");
    CountSettings pairs =
        CountSettings.WHITESPACE.withNgram(2).withReading(NOTE.withColumns("a", "b"));
    assertThat(counts(plain().settings(pairs), file)).isEqualTo("fig yam=1, oak elm=1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "Tea~id,stars,text~1,2,fig | has no column note; it has: id, stars, text",
        "note,id,note~a,b,c | has two columns note",
        "id,note~1,fig~2,Good tea, good price | row 3: has 3 cells where the first row has 2",
        "id,note~1,\"fig~2,yam | row 2: a quote is never closed",
        "id,note~1,\"fig \"yam\"~oak\"~2,elm | row 2: a quote is not closed at the end of its cell"
      })
  void whatIsAmbiguousIsNamed(String table, String problem) throws IOException {
    String file = folder.write("r.csv", table.replace('~', '\n'));
    assertRefusal(words(NOTE), file).startsWith(file + ": " + problem);
  }

  @Test
  void inTsvAQuoteIsTextUnlessItEnclosesACell() throws IOException {
    String table =
        "id\tnote\n1\t\"fig\n9\tfig\n2\tyam 5\"\n3\t\"oak\" elm\n4\t\"ash\n\"\"bay\"\"\"\n5\t\"fir";
    assertThat(counts(reading(NOTE), folder.write("r.tsv", table)))
        .isEqualTo("\"bay\"=1, \"fig=1, \"fir=1, \"oak\"=1, 5\"=1, ash=1, elm=1, fig=1, yam=1");
  }

  @Test
  void hadoopsRuleReadsATableAsTextUnlessAFormatIsNamed() throws IOException {
    String file = folder.write("r.csv", "a b,c d\n");
    assertThat(counts(plain(), file)).isEqualTo("a=1, b,c=1, d=1");
    assertThat(summary(plain(), file).report().get(Statistic.FILES_READ_AS_TEXT)).isOne();
    assertThat(counts(reading(ReadSettings.DEFAULT.withFormat("csv")), file))
        .isEqualTo("a=1, b=1, c=1, d=1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"fig\",\"10\"\n\"yam\",\"2\"\n",
        "Word;Frequency\r\nfig ; 10\r\nyam;2\r\n",
        "My list\n\nfig,10\nyam,2",
        "\uFEFFword,count,per_million\r\nfig,10,833333.3\r\nyam,2,166666.7\r\n"
      })
  void aListOfCountsIsNotText(String list) throws IOException {
    String file = folder.write("l.csv", list);
    assertThat(counts(reading(SAVED), file)).isEqualTo("fig=10, yam=2");
    assertRefusal(words(), file).isEqualTo(file + ": is a list of counts, not text [READ_LIST]");
  }

  @Test
  void sentencesWithLabelsAreNoListOfCounts() throws IOException {
    assertThat(counts(words(), folder.write("r.csv", "review,label\n好，茶,1\n"))).contains("茶=1");
  }

  @Test
  void aRowWithTheTotalIsNoWord() throws IOException {
    assertRefusal(reading(SAVED), folder.write("l.csv", "fig,2\nyam,1\nTotal,3"))
        .contains("row 3", "total");
    assertThat(counts(reading(SAVED), folder.write("l.csv", "fig,2\nyam,1\ntotal,1")))
        .contains("total=1");
  }

  @Test
  void ourOwnGuardAgainstFormulasIsUndone() throws IOException {
    String file = folder.write("l.csv", "'=a,1\n''=a,2\n'tis,3\n");
    assertThat(counts(reading(SAVED), file)).isEqualTo("'=a=2, 'tis=3, =a=1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"10,fig\n2,yam", "1,fig,10", "fig,10\nyam,\"1,000\"", "fig\nyam"})
  void anotherLayoutOfCountsIsShownTheForm(String list) throws IOException {
    assertRefusal(reading(SAVED), folder.write("l.csv", list)).contains("such as fig,10");
  }

  @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
  void cellsAreCountedWhereverChunksEnd(@ForAll Random random) throws IOException {
    String separator = List.of(",", ";", "\t").get(random.nextInt(3));
    String lineEnd = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
    CountSettings settings =
        CountSettings.WHITESPACE
            .withReading(NOTE.withColumns("note", "more"))
            .withNgram(1 + random.nextInt(3));
    RandomText text = RandomText.awkward(random, 30, false);
    try (Trial trial = new Trial(settings, TestSizes.tiny(random))) {
      StringBuilder table = new StringBuilder(String.join(separator, "note", "id", "more"));
      for (int rows = random.nextInt(40); rows > 0; rows--) {
        for (int cell = 0; cell < 3; cell++) {
          // In TSV, line breaks and tabs in one cell may be whole rows.
          String value =
              text.string(random.nextInt(5)).replace(separator.equals("\t") ? '\t' : 0, ' ');
          boolean isBare =
              random.nextBoolean() && !value.matches("(?s).*[\"\r\n" + separator + "].*");
          table.append(cell == 0 ? lineEnd : separator);
          table.append(isBare ? value : '"' + value.replace("\"", "\"\"") + '"');
          if (cell != 1) {
            trial.naive.addDocument(value, 1);
          }
        }
      }
      trial.addFile(".csv", (table + (random.nextBoolean() ? lineEnd : "")).getBytes(UTF_8));
      trial.checkCounts();
    }
  }
}
