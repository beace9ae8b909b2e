package dev.wordmill.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Parquet and XLSX on both engines. */
final class TablesContractTest extends Contract {
  /** Five row groups, in about 3 KB. */
  private String chats() throws SQLException {
    return TableFiles.parquet(
        folder.resolve("chats.parquet"),
        "snappy",
        """
        SELECT i AS id, if(i % 10 = 0, NULL, [{content: 'fig'}, {content: 'fig yam'}]) AS messages,
               'group' || i // 2048 AS place, if(i = 9000, 'a' || chr(0), NULL) AS odd
        FROM range(10000) AS numbers(i)""");
  }

  @ParameterizedTest
  @ValueSource(ints = {199, 700, 1_000_000})
  void eachRowGroupCountsOnceWhereverSplitsFall(int splitBytes) throws Exception {
    assertCounts(
        "fig=18000, group0=2048, group1=2048, group2=2048, group3=2048, group4=1808, yam=9000",
        SPLIT_BYTES + splitBytes,
        "--column=messages.content",
        "--column=place",
        chats());
  }

  @Test
  void jobSharesOutRowGroups() throws Exception {
    Engine.Run run =
        run(Engine.JOB, SPLIT_BYTES + 700, "--column=place", chats(), path("out")).ok();

    assertThat(run.logged("number of splits:")).isGreaterThan(2);
  }

  @Test
  void badRowHasItsNumberInTheFile() throws Exception {
    String file = chats();

    assertThat(failure(1, SPLIT_BYTES + 700, file))
        .contains("chats.parquet: row 9001: the column odd holds a NUL character");
    assertCounts(
        "fig=18000, group0=2048, group1=2048, group2=2048, group3=2048, group4=1807, yam=9000",
        SPLIT_BYTES + 700,
        "--skip-bad=1",
        file);
  }

  @Test
  void unreadableParquetIsOneBadFileHoweverSmallTheSplits() throws Exception {
    byte[] whole = Files.readAllBytes(Path.of(chats()));
    String cut = file("cut.parquet", Arrays.copyOf(whole, whole.length - 20));

    assertThat(failure(1, SPLIT_BYTES + 700, cut)).contains("cut.parquet: is cut");
    assertCounts(
        "fig=1",
        SPLIT_BYTES + 700,
        "--skip-bad=2",
        "--column=note",
        cut,
        path("chats.parquet"),
        file("good.csv", "note\nfig\n"));
  }

  @Test
  void workbookIsReadWholeFromEverySheet() throws Exception {
    String file =
        TableFiles.xlsx(
            folder.resolve("notes.xlsx"),
            new String[] {"Note", "fig yam"},
            new String[] {"other", "oat"},
            new String[] {"title", "note", "fig"});

    assertCounts("fig=2, yam=1", SPLIT_BYTES + 700, "--column=note", file);
    assertThat(failure(1, "--column=text", file)).contains("notes.xlsx: sheet Note: has no column");
  }

  @Test
  void openDocumentWorkbookIsATable() throws Exception {
    Path file = folder.resolve("notes.ods");
    String row =
        "<table-row number-rows-repeated='%d'><table-cell><p>%s</p></table-cell></table-row>";
    String rows = row.formatted(1, "note") + row.formatted(2, "fig");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("content.xml"));
      zip.write(("<a><spreadsheet><table>" + rows + "</table></spreadsheet></a>").getBytes(UTF_8));
    }

    assertCounts("fig=2", SPLIT_BYTES + 700, "--column=note", file.toString());
  }
}
