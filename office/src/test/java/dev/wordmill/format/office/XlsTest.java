package dev.wordmill.format.office;

import static dev.wordmill.format.office.Folder.fixture;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.rank.GroupStats;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** All that is saved under the name .xls, and that it agrees with the other workbooks. */
final class XlsTest {
  private static final String BOOK = "day review café café 绿茶 绿茶 result south";

  private Folder folder;

  @BeforeEach
  void open(@TempDir Path path) {
    folder = new Folder(path);
  }

  private List<String> column(String name, String file) throws IOException {
    ReadSettings chosen = ReadSettings.DEFAULT.withColumns(name);
    return Folder.wordsOf(
        Folder.wordmill().settings(CountSettings.WHITESPACE.withReading(chosen)), file);
  }

  @ParameterizedTest
  @CsvSource({"book.xls, a.xls", "book.ods, a.ods", "book.xlsx, a.xlsx", "book.xlsx, a.xls"})
  void oneWorkbookHasTheSameWordsAndDatesInEachFormat(String fixture, String name)
      throws IOException {
    folder.assertWords(name, fixture(fixture), BOOK);
    String file = folder.save(name, fixture(fixture));
    assertThat(column("review", file)).containsExactly("café", "café", "result", "绿茶", "绿茶");

    List<String> groups = new ArrayList<>();
    CountSettings byDay = CountSettings.WHITESPACE.withGrouping(Grouping.by("day"));
    try (Counts counts = Folder.wordmill().settings(byDay).build().count(List.of(file));
        GroupStats stats = GroupStats.of(counts, Resources.defaults())) {
      stats.forEach(line -> groups.add(line.group().name()));
    }
    assertThat(groups).containsExactly("12.5", "2021-03-04");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id\treview\r\n1\tgood, hot\r\n2\tcafé\r\n",
        "id,review\n1,\"good, hot\"\n2,café\n",
        "<table><tr><th>id<th>review<tr><td>1<td>good,<br>h<b>o</b>t<tr><td>2<td>caf&eacute;</table>",
        "<style>td{}</style><h1>Title</h1><table><tr><td><table><tr><td colspan=2>id<td>review"
            + "<tr><td rowspan=2>1<td>a<td>good, hot<tr><td>b<td>café&nbsp;</table></table>"
      })
  void aPageOrDelimitedTextIsATableToo(String text) throws IOException {
    for (byte[] bytes : List.of(text.getBytes(UTF_8), text.getBytes(StandardCharsets.UTF_16))) {
      assertThat(column("review", folder.save("a.xls", bytes)))
          .containsExactly("café", "good,", "hot");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"book.xls", "book.ods"})
  void refusesEveryCut(String name) throws IOException {
    byte[] whole = fixture(name);
    for (int length = whole.length - 3; length > 8; length -= whole.length / 40) {
      folder.assertRefused(name, Arrays.copyOf(whole, length), "is cut");
    }
  }

  @Test
  void namesWhatItCannotRead() throws IOException {
    folder.assertRefused("a.xls", fixture("rich.doc"), "holds no workbook");
    folder.assertRefused("a.xls", fixture("rich.rtf"), "is an RTF file");
    folder.assertRefused("a.xls", fixture("book.fods"), "XML without a table");
    folder.assertRefused("a.xls", new byte[] {9, 4, 6, 0, 0, 0}, "Excel 95 or older");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (POIFSFileSystem container = new POIFSFileSystem()) {
      container.createDocument(new ByteArrayInputStream(new byte[99]), "Book");
      container.writeFilesystem(bytes);
    }
    folder.assertRefused("a.xls", bytes.toByteArray(), "Excel 95 or older");
  }

  @Test
  void readsAProtectedWorkbookButNoneThatNeedsAPassword() throws IOException {
    // Excel encrypts with this password when only changes are forbidden.
    folder.assertWords("a.xls", encrypted("VelvetSweatshop"), BOOK);
    folder.assertRefused("b.xls", encrypted("secret"), "is encrypted");
  }

  private static byte[] encrypted(String password) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (HSSFWorkbook book = new HSSFWorkbook(new ByteArrayInputStream(fixture("book.xls")))) {
      Biff8EncryptionKey.setCurrentUserPassword(password);
      book.write(bytes);
    } finally {
      Biff8EncryptionKey.setCurrentUserPassword(null);
    }
    return bytes.toByteArray();
  }
}
