package dev.wordmill.format.parquet;

import static dev.wordmill.format.parquet.ParquetByHand.chunkOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.parquet.format.FieldRepetitionType.OPTIONAL;
import static org.apache.parquet.format.FieldRepetitionType.REQUIRED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.format.TableFixture;
import dev.wordmill.input.Codec;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.parquet.format.AesGcmV1;
import org.apache.parquet.format.EncryptionAlgorithm;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.SchemaElement;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class ParquetTest extends TableFixture {
  private static final String DAMAGED = "is cut, damaged or not a .parquet file: ";
  private static final String REVIEWS =
      """
      FROM (VALUES (1, 'good tea', 'ann'), (2, NULL, '42'), (3, ' ', NULL), (4, 'tea 茶', 'bob'))
      AS reviews(id, Note, author)""";
  private static final String NESTED =
      """
      FROM (VALUES
        ([{role: 'user', content: 'fig'}, NULL, {role: 'bot', content: 'fig yam'}],
         {title: 'oat', tags: [['rye', NULL], [], ['rye']]}, MAP {'en': ['tea', 'tea'], 'a.b': ['cha']}),
        ([], NULL, MAP {'fr': ['thé'], 'en': NULL}),
        (NULL, {title: NULL, tags: NULL}, NULL))
      AS chats(messages, meta, names)""";

  private static Connection duckDb;

  @BeforeAll
  static void startDuckDb() throws SQLException {
    duckDb = DriverManager.getConnection("jdbc:duckdb:");
  }

  @AfterAll
  static void stopDuckDb() throws SQLException {
    duckDb.close();
  }

  private Path written(String query, String options) throws SQLException {
    Path file = folder.resolve("t.parquet");
    try (Statement statement = duckDb.createStatement()) {
      statement.execute("COPY (%s) TO '%s' (%s)".formatted(query, file, options));
    }
    return file;
  }

  private Path written(String query) throws SQLException {
    return written(query, "FORMAT parquet");
  }

  private Path written(ParquetByHand parquet) throws IOException {
    return file("t.parquet", parquet.bytes());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "w AS word, count(*) AS count",
        "w, count(*)",
        "w AS term, sum(1) AS n",
        "count(*)::DECIMAL(30) AS count, 1990 AS year, w AS word"
      })
  void aTableOfCountsIsReadAsOneAndIsNoText(String columns) throws Exception {
    Path file =
        written("SELECT " + columns + " FROM unnest(['fig', 'yam', '', 'fig']) t(w) GROUP BY w");
    assertThat(count(file, ALL.withSavedCounts(true))).isEqualTo("fig=2, yam=1");
    assertThat(failure(file, ALL)).isEqualTo("is a list of counts, not text");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gzip", "snappy", "gz", "zst"})
  void theNameMayEndInTheCodecThatIsInside(String codec) throws Exception {
    byte[] parquet = Files.readAllBytes(written("SELECT 'good tea' AS note"));
    assertThat(count(file("df.parquet." + codec, parquet), ALL)).isEqualTo("good=1, tea=1");
  }

  @Test
  void otherTablesAreNoCounts() throws Exception {
    assertThat(failure(written(REVIEWS), ALL.withSavedCounts(true)))
        .contains("has the columns id, Note, author");
    Path labelled = written("FROM (VALUES ('good tea', 1), ('tea', 0)) t(text, label)");
    assertThat(count(labelled, ALL)).isEqualTo("good=1, tea=2");
    assertThat(failure(written("SELECT 'fig', 0.5"), ALL.withSavedCounts(true))).contains("row 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"uncompressed", "snappy", "zstd", "gzip", "lz4_raw"})
  void readsEveryRowGroupInEveryEncoding(String codec) throws Exception {
    String rows =
        """
        SELECT if(i % 4 = 0, NULL, 'fig' || repeat(' ', i % 1000) || chr(9) || 'yam') AS plain,
               ['oat', 'rye'][i % 3] AS few
        FROM range(12000) AS numbers(i)""";
    for (String version : new String[] {"V1", "V2"}) {
      String options = "COMPRESSION %s, PARQUET_VERSION %s, ROW_GROUP_SIZE 2048";
      Path file = written(rows, options.formatted(codec, version));

      assertThat(count(file, ALL)).isEqualTo("fig=9000, oat=4000, rye=4000, yam=9000");
      assertThat(summary.documents()).isEqualTo(11_000);
      assertThat(summary.bytes()).isEqualTo(Files.size(file));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void readsBothVersionsOfPages(boolean isVersion2) throws IOException {
    ParquetByHand parquet = new ParquetByHand();
    parquet.isVersion2 = isVersion2;
    parquet.page("fig", null, "yam").page(null, null).page().page("fig");

    assertThat(count(written(parquet), ALL)).isEqualTo("fig=2, yam=1");
    assertThat(summary.skippedRecords()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Note", "note", " NOTE ", "2"})
  void choosesColumnAndSkipsEmptyRows(String column) throws Exception {
    assertThat(count(written(REVIEWS), columns(column))).isEqualTo("good=1, tea=2, 茶=1");
    assertThat(summary.documents()).isEqualTo(2);
    assertThat(summary.skippedRecords()).isEqualTo(2);
  }

  @Test
  void countsEveryStringThatIsNoNumber() throws Exception {
    assertThat(count(written(REVIEWS), ALL)).isEqualTo("ann=1, bob=1, good=1, tea=2, 茶=1");
    assertThat(summary.report().fields()).containsExactly("Note", "author");
    assertThat(summary.report().get(Statistic.ROWS_READ_WHOLE)).isEqualTo(2);
  }

  @Test
  void countsColumnOnceAndJoinsNoTwoValues() throws Exception {
    settings = settings.withNgram(2);

    assertThat(count(written(REVIEWS), columns("note", "2", "author")))
        .isEqualTo("good tea=1, tea 茶=1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          messages.content   | fig=2, yam=1
          messages[].content | fig=2, yam=1
          meta.title         | oat=1
          meta.tags[][]      | rye=2
          2                  | oat=1, rye=2
          names              | cha=1, tea=2, thé=1
          names.en           | tea=2
          names.a.b          | cha=1
          """)
  void followsPathsThroughStructsListsAndMaps(String path, String expected) throws Exception {
    assertThat(count(written(NESTED), ALL.withJsonFields(path))).isEqualTo(expected);
  }

  @Test
  void countsNoKeysOfMaps() throws Exception {
    assertThat(count(written(NESTED), ALL))
        .isEqualTo("bot=1, cha=1, fig=2, oat=1, rye=2, tea=2, thé=1, user=1, yam=1");
  }

  @Test
  void listsWhatThereIsInPlaceOfWhatIsMissing() throws Exception {
    Path file = written(NESTED);

    assertThat(failure(file, columns("messages")))
        .isEqualTo(
            "has no column messages; it has: "
                + "messages.role, messages.content, meta.title, meta.tags, names");
    assertThatThrownBy(() -> count(file, columns("names.de")))
        .hasMessage("names.de: no record has this field; they have: names.a.b, names.en, names.fr");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -7::TINYINT                     | -7=1
          4294967295::UINTEGER            | 4294967295=1
          18446744073709551615::UBIGINT   | 18446744073709551615=1
          1e10::DOUBLE                    | 10000000000=1
          0.1::FLOAT                      | 0.1=1
          -1.5::DECIMAL(4, 2)             | -1.50=1
          -1.5::DECIMAL(30, 2)            | -1.50=1
          true                            | true=1
          """)
  void countsChosenNumberAsItsDigits(String value, String expected) throws Exception {
    assertThat(count(written("SELECT " + value + " AS n"), columns("n"))).isEqualTo(expected);
  }

  @Test
  void saysWhatItDoesNotTakeForText() throws Exception {
    Path file = written("SELECT 'fig'::BLOB AS raw, TIMESTAMP '2020-01-02' AS seen");

    assertThat(count(file, ALL)).isEmpty();
    assertThat(warnings())
        .containsExactly(
            file + ": the column raw is binary, and counts only if chosen",
            file + ": has no column of strings");
    assertThat(count(file, columns("raw"))).isEqualTo("fig=1");
    assertThat(failure(file, columns("seen")))
        .isEqualTo("the column seen is neither text nor numbers");
  }

  @Test
  void treatsMalformedTextAsJsonDoes() throws IOException {
    Path file = written(new ParquetByHand().page("fig", "a long while before caf\u00E9", "a\0"));

    assertThat(failure(file, ALL)).isEqualTo("row 2: the column text is not valid UTF-8");
    assertThat(count(file, ALL.withMalformedReplaced(true))).contains("a\0=1", "caf\uFFFD=1");
    assertThat(count(file, ALL.withMostBad(2))).isEqualTo("fig=1");
    assertThat(summary.report().bad().first())
        .endsWith(file + ": row 3: the column text holds a NUL character");
  }

  @Test
  void readsFileThatIsCompressedWhole() throws Exception {
    Path file = folder.resolve("t.parquet.gz");
    try (OutputStream out = Codec.GZIP.compress(Files.newOutputStream(file))) {
      Files.copy(written(REVIEWS), out);
    }

    assertThat(count(file, columns("author"))).isEqualTo("42=1, ann=1, bob=1");
  }

  @Test
  void namesOtherCodec() throws Exception {
    assertThat(failure(written(REVIEWS, "COMPRESSION brotli"), ALL))
        .startsWith("is compressed with brotli; ");
  }

  @Test
  void namesCutMislabelledAndEncryptedFiles() throws Exception {
    byte[] whole = Files.readAllBytes(written(REVIEWS));
    Path cut = file("cut.parquet", Arrays.copyOf(whole, whole.length - 1));
    whole[whole.length - 1] = 'E';

    assertThat(failure(cut, ALL)).isEqualTo(DAMAGED + "it ends too early");
    assertThat(failure(file("e.parquet", new byte[0]), ALL)).isEqualTo(DAMAGED + "it is empty");
    assertThat(failure(file("csv.parquet", "id,note\n1,tea\n".getBytes(UTF_8)), ALL))
        .isEqualTo(DAMAGED + "it does not start with PAR1");
    assertThat(failure(file("secret.parquet", whole), ALL)).startsWith("is encrypted");
    assertThat(
            withFooter(
                f -> f.setEncryption_algorithm(EncryptionAlgorithm.AES_GCM_V1(new AesGcmV1()))))
        .startsWith("is encrypted");
    assertThat(failure(cut, ALL.withMostBad(1))).contains("nothing is left to count");
    Path good = file("good.txt", new byte[] {'a'});
    assertThat(count(List.of(cut, good), ALL.withMostBad(1))).isEqualTo("a=1");
    assertThat(summary.bad()).isOne();
  }

  @Test
  void believesNoFooter() throws IOException {
    assertThat(withFooter(f -> f.setNum_rows(3))).endsWith("its rows do not add up");
    assertThat(withFooter(f -> f.setNum_rows(1).getRow_groups().get(0).setNum_rows(1)))
        .endsWith("values that do not match its rows");
    assertThat(withFooter(f -> chunkOf(f).getMeta_data().setTotal_compressed_size(1L << 40)))
        .endsWith("a row group lies outside the file");
    assertThat(withFooter(f -> chunkOf(f).setFile_path("other.parquet")))
        .isEqualTo("only points to rows in other files");
    assertThat(withFooter(f -> f.getSchema().get(0).setNum_children(Integer.MAX_VALUE)))
        .endsWith("its schema is incomplete");
  }

  @Test
  void limitsNesting() throws IOException {
    Consumer<FileMetaData> nest =
        footer -> {
          for (int i = 0; i < 5000; i++) {
            SchemaElement struct = new SchemaElement("s").setNum_children(1);
            footer.getSchema().add(1, struct.setRepetition_type(i % 2 == 0 ? REQUIRED : OPTIONAL));
          }
        };

    assertThat(withFooter(nest)).isEqualTo("columns are nested deeper than the limit of 100");
  }

  private String withFooter(Consumer<FileMetaData> change) throws IOException {
    ParquetByHand parquet = new ParquetByHand();
    parquet.changeFooter = change;
    return failure(written(parquet.page("fig", "yam")), ALL);
  }

  @Test
  void believesNoPage() throws IOException {
    assertThat(withHeader(h -> h.setCrc(h.getCrc() + 1)))
        .isEqualTo(DAMAGED + "the column text has a page whose checksum is wrong");
    assertThat(withHeader(h -> h.setUncompressed_page_size(2_000_000_000))).endsWith("wrong size");
    assertThat(withHeader(h -> h.setUncompressed_page_size(20))).endsWith("wrong size");
    assertThat(withHeader(h -> h.setCompressed_page_size(2_000_000_000))).endsWith("wrong size");
    assertThat(withHeader(h -> h.getData_page_header().setNum_values(1)))
        .endsWith("fewer values than the footer says");
  }

  private String withHeader(Consumer<PageHeader> change) throws IOException {
    ParquetByHand parquet = new ParquetByHand();
    parquet.changeHeader = change;
    return failure(written(parquet.page("fig", "yam")), ALL);
  }

  @Test
  void allocatesNothingForRunOfTwoBillionLevels() throws IOException {
    ParquetByHand parquet = new ParquetByHand();
    parquet.wrongLevels = new byte[] {-1, -1, -1, -1, 1};

    assertThat(failure(written(parquet.page("fig")), ALL)).endsWith("cannot be decoded");
  }

  @Test
  void failsInWordsWhicheverByteIsDamaged() throws Exception {
    byte[] whole =
        Files.readAllBytes(written(NESTED, "COMPRESSION uncompressed, PARQUET_VERSION V2"));
    int refused = 0;
    for (int at = 0; at < whole.length; at += 3) {
      byte[] damaged = whole.clone();
      damaged[at] ^= (byte) 0xF1;
      Path file = file("damaged.parquet", damaged);
      try {
        count(file, ALL);
      } catch (BadInputException e) {
        assertThat(e).hasMessageStartingWith(file + ": ").hasMessageNotContaining("Exception");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(whole.length / 10);
  }

  @Test
  void streamsRowGroupThatIsLargerThanTheMemory() throws IOException {
    ParquetByHand parquet = new ParquetByHand();
    for (int page = 0; page < 100; page++) {
      parquet.page("fig" + " ".repeat(300_000 + 5000 * page) + "yam");
    }

    assertThat(count(written(parquet), ALL)).isEqualTo("fig=100, yam=100");
  }

  @Test
  void refusesPageThatIsLargerThanTheMemory() throws IOException {
    String[] values = new String[200];
    Arrays.fill(values, "fig ".repeat(25_000));
    Path file = written(new ParquetByHand().page(values));

    assertThat(failure(file, ALL)).isEqualTo("is too large to read in this memory");
    resources = resources.withMemory(64 << 20);
    assertThat(count(file, ALL)).isEqualTo("fig=5000000");
  }

  @Test
  void refusesTwoBillionNullsAtOnce() throws IOException {
    int rows = 2_000_000_000;
    ParquetByHand parquet = new ParquetByHand();
    parquet.changeHeader = header -> header.getData_page_header().setNum_values(rows);
    parquet.changeFooter =
        footer -> {
          footer.setNum_rows(rows).getRow_groups().get(0).setNum_rows(rows);
          chunkOf(footer).getMeta_data().setNum_values(rows);
        };

    assertThat(failure(written(parquet.page("fig")), ALL)).startsWith("unpacks to more than");
  }
}
