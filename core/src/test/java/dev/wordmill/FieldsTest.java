package dev.wordmill;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.format.table.MetadataTable;
import dev.wordmill.input.Codec;
import dev.wordmill.input.Condition;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.Statistic;
import dev.wordmill.storage.LocalLocation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Worked examples of conditions and metadata, and the messages for what cannot be right. */
final class FieldsTest {
  private final Folder folder = new Folder();

  FieldsTest() throws IOException {}

  @AfterEach
  void removeFolder() throws IOException {
    folder.close();
  }

  private static List<String> passing(String condition, String... values) throws Exception {
    List<String> passed = new ArrayList<>();
    for (String value : values) {
      if (Condition.parse(Condition.parse(condition).toString()).holds(value)) {
        passed.add(value);
      }
    }
    return passed;
  }

  @Test
  void valuesCompareAsTextAsExactDecimalsOrAsDates() throws Exception {
    assertThat(passing("zip=02134", "02134", "2134")).containsExactly("02134");
    assertThat(passing("x>0.1", "0.10000000000000000001", "0.10", "1e1", "", "N/A", "null"))
        .containsExactly("0.10000000000000000001", "1e1");
    assertThat(passing("day<=2020-01-31", "2020-01-31 23:59", "2020-02-01", ""))
        .containsExactly("2020-01-31 23:59");
    assertThat(passing("name<ch10", "ch9", "ch10", "ch010", "ch", "d", ""))
        .containsExactly("ch9", "ch");
    assertThat(passing("ok!=true", "True", "TRUE", "FALSE", "")).containsExactly("FALSE", "");
    assertThat(passing("sum= =1", "=1", "1")).containsExactly("=1");
  }

  @Test
  void aConditionThatCannotBeMeantIsRefused() throws IOException {
    assertThatThrownBy(() -> Condition.parse("stars")).hasMessageContaining("put it in quotes");
    assertThatThrownBy(() -> Condition.parse("a!='b'")).hasMessageContaining("without quotes");
    String file = folder.write("a.jsonl", "{\"text\": \"fig\", \"day\": \"2021-03-04\"}\n");
    Counting.assertRefusal(where("day>=2020"), file).contains("line 1", "write day>=2020-01-01");
    Counting.assertRefusal(where("day=2021"), file)
        .contains("no document passes; some have day '2021-03-04'");
    Counting.assertRefusal(where("dya!=2021"), file)
        .contains("dya: no document has a value", "day");
    Counting.assertRefusal(where("party!=Whig"), folder.write("a.txt", "fig"))
        .contains("text, which has no fields");
  }

  private static Wordmill.Builder where(String condition) {
    return Counting.words(ReadSettings.DEFAULT.withCondition(condition));
  }

  @Test
  void theFieldOfAConditionIsNoTextAndTheRecordsOwnWins() throws IOException {
    String file = folder.write("lang=en/a.csv", "text,lang\nfig,de\nyam,\noat,en\n");
    assertThat(Counting.counts(where("lang=en"), file)).isEqualTo("oat=1, yam=1");
    assertThat(Counting.summary(where("lang=en"), file).report().get(Statistic.LEFT_OUT)).isOne();
  }

  @Test
  void aHeadingStartsASectionEvenInWrappedChinese() throws IOException {
    String line = "天下大勢分久必合合久必分周末七國分爭并入於秦\n";
    String file = folder.write("a.txt", line + "第一回 tea\n" + line + "第二回 fig\n");
    ReadSettings reading =
        ReadSettings.DEFAULT.withSection("^第.回").withCondition("section=2 第二回 fig");
    assertThat(Counting.counts(Counting.words(reading), file))
        .contains("fig=1")
        .doesNotContain("tea", "秦");
  }

  private Wordmill.Builder whigs(String name, byte[] table) throws IOException {
    ReadSettings reading = ReadSettings.DEFAULT.withCondition("party=Whig");
    LocalLocation path = new LocalLocation(Path.of(folder.write(name, table)));
    return Counting.words(reading.withMetadata(MetadataTable.read(path, "file", reading)));
  }

  @Test
  void savedCountsThatAllFailShowEachValue() throws IOException {
    ReadSettings reading = ReadSettings.DEFAULT.withSavedCounts(true).withCondition("year=1999");
    String one = folder.write("year=2001/a.tsv", "fig\t1\n");
    String other = folder.write("year=2002/a.tsv", "yam\t1\n");
    Counting.assertRefusal(Counting.words(reading), one, other)
        .contains("some have year '2001', year '2002'");
  }

  @Test
  void metadataMayBeSavedInAnyUsualWay() throws IOException {
    folder.write("in/1841.txt", "fig");
    folder.write("in/1845.txt.gz", Counting.compressed(Codec.GZIP, "yam"));
    folder.write("in/1849.txt", "oat");
    for (String table :
        List.of(
            "file,party\n1841.txt,Whig\n1845,Whig\n1849,Green",
            "\uFEFFSpeeches\r\n\r\nName;Party \r\n1841 ;Whig\u00A0\r\n\"1845.txt.gz\";Whig\r\n;\r\n",
            "name\tnote\tparty\n1841\ta, b\tWhig\n1845\t\tWhig\n1849\n")) {
      for (byte[] bytes :
          List.of(
              table.getBytes(UTF_8),
              table.replace("\uFEFF", "").getBytes(StandardCharsets.UTF_16))) {
        for (String name : List.of("t.csv", table.contains("\t") ? "t.tsv" : "t.txt")) {
          assertThat(Counting.counts(whigs(name, bytes), folder.at("in")))
              .as("%s: %s", name, table)
              .isEqualTo("fig=1, yam=1");
        }
      }
    }
  }

  @Test
  void metadataThatCannotBeRightIsRefusedWithItsCause() throws IOException {
    String file = folder.write("in/1841.txt", "fig");
    Map.of(
            "file,party\n1841,Whig\n1841,Green\n", "row 3: has the key '1841' a second time",
            "id,party\n7,Whig\n", "has no row for any document; its first column holds '7'",
            "file,parti\n1841,Whig\n", "t.csv has: file, parti",
            "file,party\n1841,Whig\n1842,Whig\n1843,Green, mostly\n", "row 4: has 3 cells",
            "1841\n1842\n", "needs a header",
            "file,party\n1841,Libéral\n", "NAME_ENCODING_OF_METADATA")
        .forEach(
            (table, message) ->
                Counting.assertRefusal(
                        () -> Counting.counts(whigs("t.csv", table.getBytes(ISO_8859_1)), file))
                    .contains(message));
  }

  @Test
  void severalGroupsAreReadBackFromTheTablesOfTop() throws IOException {
    Map<String, String> tables =
        Map.of(
            "party=Whig",
                folder.write(
                    "a.csv", "party,year,word,count\nGreen,1,oat,1\nWhig,1,fig,2\nWhig,2,fig,3\n"),
            "group=Whig",
                folder.write("a.tsv", "Green\t1\toat\t1\nWhig\t1\tfig\t2\nWhig\t2\tfig\t3\n"),
            "group_2>0", folder.write("b.tsv", "Green\t0\toat\t1\t1\nWhig\t1\tfig\t5\t2\n"));
    for (Map.Entry<String, String> table : tables.entrySet()) {
      ReadSettings reading =
          ReadSettings.DEFAULT.withSavedCounts(true).withCondition(table.getKey());
      assertThat(Counting.counts(Counting.reading(reading), table.getValue())).isEqualTo("fig=5");
    }
  }
}
