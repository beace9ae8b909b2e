package dev.wordmill.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.Codec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both engines write what stock {@code wordcount} writes. */
final class StockContractTest extends Contract {
  private static final Path CHECKOUT = Path.of(System.getProperty("wordmill.checkout"));

  @Test
  void tutorialFiles() throws Exception {
    file("in/file01", "Hello World Bye World\n");
    file("in/file02", "Hello Hadoop Goodbye Hadoop\n");

    assertCounts("Bye=1, Goodbye=1, Hadoop=2, Hello=2, World=2", path("in"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 7})
  void realText(int reducers) throws Exception {
    StringBuilder code = new StringBuilder();
    try (Stream<Path> files = Files.walk(CHECKOUT.resolve("core/src"))) {
      for (Path source : files.filter(file -> file.toString().endsWith(".java")).toList()) {
        code.append(Files.readString(source));
      }
    }
    String[] args = {
      "-Dmapreduce.job.reduces=" + reducers,
      SPLIT_BYTES + 200_000,
      file("code.txt", code.toString()),
      CHECKOUT + "/samples",
      CHECKOUT + "/LICENSE"
    };

    Map<String, String> stock = stockResult(args);

    assertThat(stock).hasSize(reducers + 1);
    assertThat(stock.get("part-r-00000").lines().count()).isGreaterThan(1000);
    assertResult(stock, args);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 7})
  void edgesOfTheWordRule(int reducers) throws Exception {
    file("in/separators", "a b\tc\rd\ne\ff \r\n\n  g\u000Bh i\u0085j k\u00A0l m\u3000n a");
    file("in/order", "\uFF5E \uD83D\uDE00 z é Hello 你好 Bye Hadoop ab abc a\u0001 \u007F");
    file("in/marks", "\uFEFF\uFEFFfirst \uFEFFlater");
    file("in/only-mark", "\uFEFF");
    file("in/empty", "");
    file("in/long", "x".repeat(100_000) + " " + "x".repeat(100_001) + " " + "y ".repeat(70_000));
    file("in/marked.gz", compressed(Codec.GZIP, "\uFEFFfirst"));

    assertEqualToStock("-Dmapreduce.job.reduces=" + reducers, path("in"));
  }

  @Test
  void invalidBytesAndNulWhenReplaced() throws Exception {
    String bad =
        file(
            "bad",
            HexFormat.of().parseHex("61eda08020c08020e4b820f09f9820ff20fe20610062200020efbfbd20"),
            "北京 世界 上海 中国".getBytes("GBK"));

    assertResult(
        stockResult("-Dmapreduce.job.reduces=3", bad), "--reducers=3", "--malformed=replace", bad);
  }

  @Test
  void noWordsStillGiveEveryPart() throws Exception {
    Files.createDirectory(folder.resolve("nothing"));

    assertEqualToStock("-Dmapreduce.job.reduces=2", path("nothing"));
    assertEqualToStock(file("empty", ""));
  }

  @Test
  void globsHiddenNamesAndFilesNamedTwice() throws Exception {
    for (String name : List.of("a1", "a2", "b1", "c/d", "c/_e", "c/.f", "_g", ".h")) {
      file("in/" + name, "all " + name);
    }

    assertEqualToStock(
        path("in/*"), path("in/a?"), path("in/[!a]1"), path("in/{a{1,2},c/d}"), path("in/b1"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Dmapreduce.input.fileinputformat.input.dir.recursive=true",
        "-Dmapred.input.dir.recursive=true",
        "-Dmapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs=true"
      })
  void subfolderProperties(String property) throws Exception {
    file("in/a", "fig");
    file("in/sub/b", "fig yam");

    assertEqualToStock(property, path("in"));
  }

  @Test
  void layoutPropertiesUnderNewNames() throws Exception {
    assertEqualToStock(
        "-Dmapreduce.job.reduces=5",
        "-D",
        "mapreduce.job.reduces=2",
        "-Dmapreduce.output.textoutputformat.separator= → ",
        "-Dmapreduce.output.basename=wc",
        "-Dmapreduce.fileoutputcommitter.marksuccessfuljobs=false",
        "-Dmapreduce.input.fileinputformat.inputdir=" + file("more", "yam oak"),
        file("a", "fig fig yam"));
  }

  @Test
  void oldNamesInConfFileLoseToDefinitions() throws Exception {
    String conf =
        file(
            "conf.xml",
            """
            <configuration>
              <property><name>mapred.reduce.tasks</name><value>3</value></property>
              <property><name>mapred.textoutputformat.separator</name><value>;</value></property>
              <property><name>mapred.output.compress</name><value>true</value></property>
            </configuration>
            """);

    assertEqualToStock(
        "-Dmapred.textoutputformat.separator=,", "-conf", conf, file("a", "fig fig yam oak elm"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Gzip", "BZip2", "Snappy", "Lz4"})
  void compressedResultIsReadByHadoopAndCountedAgain(String codec) throws Exception {
    String[] args = {
      COMPRESS + "=true",
      COMPRESS + ".codec=org.apache.hadoop.io.compress." + codec + "Codec",
      "-Dmapreduce.job.reduces=2",
      // Both words go to one part, so the other is empty.
      file("a", "a c a")
    };
    String stock = path("stock");
    Stock.wordcount(site, Stream.concat(Stream.of(args), Stream.of(stock)).toList());

    assertResult(result(stock), args);
    assertCounts("a=2, c=1", "--counts", stock);
  }

  /** Size 1 puts an edge at every byte; the others vary how much of a word a split holds. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5, 8, 13})
  void tinySplits(int splitBytes) throws Exception {
    String text = file("a", "\uFEFFa é\r\n你好\t\uD83D\uDE00b\r\n\r\nlongword a \uFEFF");

    assertResult(stockResult(text), SPLIT_BYTES + splitBytes, text);
  }

  @Test
  void jobShufflesNoMoreThanStock() throws Exception {
    String text = CHECKOUT + "/LICENSE";
    Counters stock = Stock.wordcount(site, List.of(SPLIT_BYTES + 5500, text, path("stock")));

    Engine.Run job = run(Engine.JOB, SPLIT_BYTES + 5500, text, path("out")).ok();

    assertThat(job.logged("Reduce shuffle bytes="))
        .isLessThanOrEqualTo(stock.findCounter(TaskCounter.REDUCE_SHUFFLE_BYTES).getValue());
  }
}
