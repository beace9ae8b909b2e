package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static dev.wordmill.Counting.compressed;
import static dev.wordmill.Counting.counts;
import static dev.wordmill.Counting.plain;
import static dev.wordmill.Counting.reading;
import static dev.wordmill.Counting.summary;
import static dev.wordmill.Counting.words;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Codec;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.rank.TopWords;
import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables of counts, as {@code top} and other programs write them. In the tables, ~ ends a line. */
final class SavedTablesTest {
  private static final ReadSettings SAVED = ReadSettings.DEFAULT.withSavedCounts(true);
  private static final CountSettings COUNTS = CountSettings.WHITESPACE.withReading(SAVED);
  private static final CountSettings BY_GROUP = COUNTS.withGrouping(Grouping.by("group"));
  private static final String SPARK = "part-00000-1f0a-77-c000.csv";

  @AutoClose private final Folder folder = new Folder();

  SavedTablesTest() throws IOException {}

  private String table(String name, String lines) throws IOException {
    return folder.write(name, lines.replace('~', '\n'));
  }

  /** Each row as {@code group/word=count/documents}. */
  private static String rows(CountSettings settings, String file) throws IOException {
    StringJoiner rows = new StringJoiner(" ");
    try (Counts counts = plain().settings(settings).build().count(List.of(file));
        TopWords top =
            TopWords.byGroup(counts, TopWords.Rank.COUNT, TopWords.ALL, Resources.defaults())) {
      top.forEach(
          row ->
              rows.add(
                  row.group().name()
                      + "/"
                      + row.text()
                      + "="
                      + row.count()
                      + "/"
                      + row.documents()));
    }
    return rows.toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "t.tsv | yam\t5\t2~fig\t3\t3~",
        "t.tsv | a\tyam\t4~a\tfig\t3~b\tyam\t1~",
        "t.tsv | '\tyam\t4\t2~\tfig\t3\t1~b\tyam\t1\t1~'",
        "t.tsv | a\tfig\t3\t0.25~a\tyam\t4\t0.0~b\tyam\t1\t0.0~",
        "t.tsv | a\tfig\t3\t1\t0.25~a\tyam\t4\t2\t0.0~b\tyam\t1\t1\t0.0~",
        "t.tsv | yam\t5\t2\t0.25~fig\t3\t1\t0.5~",
        "t.tsv | yam\t5\t4\t2\t0.25~fig\t3\t3\t1\t0.5~",
        "t.tsv | a\tyam\t5\t2\t0.25~a\tfig\t3\t1\t0.5~",
        "t.tsv | a\tyam\t5\t4\t2\t0.25~a\tfig\t3\t3\t1\t0.5~",
        "t.csv | word,count,per_million,range,dp~yam,5,1.5,2,0.25~fig,3,1,1,0.5",
        "t.csv | Count,Word~5,yam~3,fig",
        "t.csv | year,word,count~1990,yam,4~1991,yam,1~1991,fig,3",
        "t.json | {\"total\":8,\"words\":[{\"word\":\"yam\",\"count\":5,\"per_million\":1.5},"
            + "{\"word\":\"fig\",\"count\":3,\"per_million\":1}]}",
        "t.json | [{\"n\":5,\"w\":\"yam\"},~{\"n\":3,\"w\":\"fig\"}]",
        "t.jsonl | {\"group\":\"a\",\"word\":\"yam\",\"count\":5}~{\"word\":\"fig\",\"count\":3}",
      })
  void aTableGivesItsCountsAlsoWhenCompressed(String name, String lines) throws IOException {
    assertThat(counts(reading(SAVED), table(name, lines))).isEqualTo("fig=3, yam=5");
    String packed = folder.write(name + ".zst", compressed(Codec.ZSTD, lines.replace('~', '\n')));
    assertThat(counts(reading(SAVED), packed)).isEqualTo("fig=3, yam=5");
  }

  @Test
  void groupsAndDocumentsComeBack() throws IOException {
    CountSettings all = BY_GROUP.withDocumentFrequency(true);
    assertThat(rows(all, table("t.tsv", "a\\tb\tfig\t3\t2\t0.5~c\t7\t1\t1\t0.5~")))
        .isEqualTo("a\tb/fig=3/2 c/7=1/1");
    String json = "{\"group\":\"a\\tb\",\"word\":\"7\",\"count\":3,\"documents\":2}";
    assertThat(rows(all, table("t.jsonl", json))).isEqualTo("a\tb/7=3/2");
    assertRefusal(plain().settings(all), table("t.tsv", "a\tfig\t3~")).contains("documents");
    String ranges = table("t.tsv", "a\tyam\t5\t2\t0.25~a\tfig\t3\t1\t0.5~");
    assertRefusal(plain().settings(all), ranges).contains("documents");
  }

  @Test
  void whatIsAskedDecidesBetweenTwoReadings() throws IOException {
    String file = table("t.tsv", "fig\t5\t2~yam\t3\t3~");
    assertRefusal(reading(SAVED), file)
        .contains("(group, word, count) or (word, count, documents)");
    assertThat(rows(BY_GROUP, file)).startsWith("fig/5=2").contains("yam/3=3");
    assertThat(rows(COUNTS.withDocumentFrequency(true), file)).isEqualTo("/fig=5/2 /yam=3/3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"fig\tx\t2~fig\ty\t1~yam\tx\t1~", "yam\tNOUN\t5~fig\tVERB\t2~"})
  void aListWithItsWordsBeforeTheGroupsIsNotTakenForATableOfTop(String lines) throws IOException {
    assertRefusal(reading(SAVED), table("t.tsv", lines)).contains("or (word, group, count)");
  }

  @Test
  void aLargeTableHasOneLayoutOnAllThreads() throws IOException {
    StringBuilder lines = new StringBuilder();
    for (int group = 0; group < 100_000; group++) {
      lines.append(group).append("\tyam\t2~").append(group).append("\tfig\t1~");
    }
    assertThat(counts(reading(SAVED), table("t.tsv", lines.toString())))
        .isEqualTo("fig=100000, yam=200000");
    assertRefusal(reading(SAVED), table("t.tsv", lines + "oak\t1~")).contains("line 200001");
  }

  @Test
  void inATableOfGroupsTotalIsAWord() throws IOException {
    String own = "group,word,count,per_million~a,fig,2,1~a,yam,1,1~b,total,3,1~";
    assertThat(counts(reading(SAVED), table("t.csv", own))).isEqualTo("fig=2, total=3, yam=1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"\\\"news\"\t1~a,b\t2~\"\"\t9~'=\\\t3~",
        "word,count~\"\\\"news\",1~\"a,b\",2~'=\\,3~",
        "\"\"\"news\",1~\"a,b\",2~,9~\"'=\\\",3~"
      })
  void sparksQuotesAreNoPartOfTheWord(String lines) throws IOException {
    assertThat(counts(reading(SAVED), table(SPARK, lines))).isEqualTo("\"news=1, '=\\=3, a,b=2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "t.json | {\"fig\":10,\"yam\":2} | has the columns fig, yam",
        "t.json | {\"words\":[{\"word\":\"fig\",\"count\":1} | cut short",
        "t.jsonl | {\"word\":\"fig\",\"count\":1}~{\"word\":\"yam\",\"count\":1.5} | line 2",
        "t.jsonl | {\"word\":\"fig\",\"left\":1,\"right\":1,\"count\":2} | has the columns",
        SPARK + " | fig,1~yam,1 | is cut"
      })
  void anotherTableIsRefused(String name, String lines, String cause) throws IOException {
    assertRefusal(reading(SAVED), table(name, lines)).contains(cause);
  }

  @Test
  void aBadRowIsSkippedOnce() throws IOException {
    String file = table("t.jsonl", "{\"word\":\"fig\",\"count\":1}~{\"word\":\"yam\"}");
    assertThat(counts(reading(SAVED.withMostBad(1)), file)).isEqualTo("fig=1");
    assertThat(summary(reading(SAVED.withMostBad(1)), file).bad()).isEqualTo(1);
  }

  @Test
  void theJsonOfTopIsNotText() throws IOException {
    String row = "{\"word\":\"fig\",\"count\":3,\"per_million\":1.0}";
    assertRefusal(words(), table("t.jsonl", row)).contains("is a list of counts");
    assertRefusal(words(), table("t.json", "{\"total\":3,\"distinct\":1,\"words\":[" + row + "]}"))
        .contains("is a list of counts");
  }
}
