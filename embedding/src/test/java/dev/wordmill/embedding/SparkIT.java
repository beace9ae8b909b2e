package dev.wordmill.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import dev.wordmill.Wordmill;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.output.OutputSettings;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shaded library in a real Spark, whose own, older libraries come first on the class path. */
final class SparkIT {
  private static final Path CHECKOUT = Path.of(System.getProperty("wordmill.checkout"));
  private static final String SAMPLES = CHECKOUT.resolve("samples").toString();

  @TempDir private static Path folder;
  private static SparkSession spark;

  @BeforeAll
  static void start() {

    spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.log.level", "ERROR")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.sql.shuffle.partitions", 2)
            .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
            .getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  /** What the real command prints. */
  private static List<String> wordmill(String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, CHECKOUT.resolve("cli/target/wordmill/bin/wordmill").toString());
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    List<String> lines = process.inputReader(UTF_8).lines().toList();
    assertThat(process.waitFor()).isZero();
    return lines;
  }

  private static List<String> lines(Dataset<Row> rows) {
    return rows.collectAsList().stream().map(row -> row.mkString("\t")).toList();
  }

  @Test
  void rulesInAUdfGiveTheCountsOfTop() throws Exception {
    WordRules rules = WordRules.WORDS.toBuilder().builtInStopWords("en").build();
    UserDefinedFunction words =
        functions.udf(
            (UDF1<String, List<String>>) rules::words,
            DataTypes.createArrayType(DataTypes.StringType));
    Dataset<Row> counts =
        spark
            .read()
            .option("wholetext", true)
            .text(SAMPLES)
            .select(functions.explode(words.apply(functions.col("value"))).as("word"))
            .groupBy("word")
            .count();

    assertThat(lines(counts))
        .contains("茶叶\t9", "wheel\t10")
        .containsExactlyInAnyOrderElementsOf(
            wordmill("top", SAMPLES, "--stop-words", "en", "--all", "--format", "tsv"));
  }

  @Test
  void sparkReadsOurParquetAndWeReadItsTablesOfCounts() throws Exception {
    Path text =
        Files.writeString(folder.resolve("odd.txt"), "\"news a,b a,b #tag c:\\ \"q\\\" 茶 '=");
    String ours = folder + "/ours.parquet";
    wordmill("top", text.toString(), "--split", "whitespace", "-o", ours);
    List<String> expected =
        List.of("a,b\t2", "\"news\t1", "\"q\\\"\t1", "#tag\t1", "'=\t1", "c:\\\t1", "茶\t1");
    Dataset<Row> table = spark.read().parquet(ours);
    assertThat(table.schema().toDDL()).isEqualTo("word STRING,count BIGINT,per_million DOUBLE");
    Dataset<Row> counts = table.select("word", "count");
    assertThat(lines(counts)).isEqualTo(expected);

    counts.write().parquet(folder + "/tables/parquet");
    counts.write().json(folder + "/tables/json");
    counts.write().option("sep", "\t").csv(folder + "/tables/tabs");
    counts.write().option("header", true).option("compression", "gzip").csv(folder + "/tables/csv");
    assertThat(wordmill("top", "--counts", folder + "/tables", "--format", "tsv"))
        .isEqualTo(
            expected.stream()
                .map(line -> line.replace("\t2", "\t8").replace("\t1", "\t4"))
                .toList());
  }

  @Test
  void countsWhatSparkWroteAndSparkReadsTheResultAsTheGuideSays() throws Exception {
    Dataset<Row> reviews =
        spark.sql(
            "SELECT * FROM VALUES ('\"a null NA', '007'), ('null b\"', '2') AS reviews(text, label)");
    reviews.write().option("compression", "bzip2").json(folder + "/in");
    try (TarArchiveOutputStream tar =
        new TarArchiveOutputStream(
            new ZstdOutputStream(Files.newOutputStream(folder.resolve("more.tar.zst"))))) {
      byte[] record = "{\"text\": \"null\", \"label\": 2}".getBytes(UTF_8);
      TarArchiveEntry entry = new TarArchiveEntry("a.json");
      entry.setSize(record.length);
      tar.putArchiveEntry(entry);
      tar.write(record);
      tar.closeArchiveEntry();
    }
    CountSettings settings =
        CountSettings.WHITESPACE
            .withReading(ReadSettings.DEFAULT.withJsonFields("text"))
            .withGrouping(Grouping.by("label"))
            .withDocumentFrequency(true);
    Wordmill.builder()
        .settings(settings)
        .build()
        .wordcount(
            List.of(folder + "/in", folder + "/more.tar.zst"),
            folder + "/labels",
            OutputSettings.DEFAULT);

    Dataset<Row> read =
        spark
            .read()
            .schema("word STRING, group STRING, count LONG, documents LONG")
            .option("sep", "\t")
            .option("quote", "")
            .csv(folder + "/labels");
    assertThat(lines(read.na().drop()))
        .containsExactly(
            "\"a\t007\t1\t1", "NA\t007\t1\t1", "b\"\t2\t1\t1", "null\t007\t1\t1", "null\t2\t2\t2");
  }
}
