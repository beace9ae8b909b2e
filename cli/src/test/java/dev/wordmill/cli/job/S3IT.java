package dev.wordmill.cli.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The embedded engine, and the job in local mode, on a real S3 server. */
@Tag("slow")
final class S3IT {
  private static final String COUNT = "wordmill wordcount --reducers 2 ";
  private static final String JOB = "hadoop jar \"$(wordmill job-jar)\" --reducers 2 ";
  private static final String SMALL_SPLITS =
      "-Dmapreduce.input.fileinputformat.split.maxsize=1100000 ";

  private static Corpus corpus;
  private static S3Server s3;
  private static Shell shell;

  @BeforeAll
  static void start(@TempDir Path scratch) throws Exception {
    Shell plain = TestSandbox.down(scratch).shell().with("AWS_EC2_METADATA_DISABLED", "true");
    corpus = new Corpus(plain);
    s3 = new S3Server(plain);
    s3.fill("bucket", corpus.text());
    shell = configured(plain, "conf", Map.of());
  }

  private static Shell configured(Shell plain, String name, Map<String, String> changes)
      throws IOException {
    Path folder = plain.directory().resolve(name);
    Map<String, String> settings = new HashMap<>(s3.settings());
    settings.put("hadoop.tmp.dir", plain.directory().resolve("tmp").toString());
    settings.putAll(changes);
    SecureCluster.writeSiteFile(folder.resolve("core-site.xml"), settings);
    return plain.with("HADOOP_CONF_DIR", folder.toString());
  }

  @AfterAll
  static void stop() {
    s3.close();
  }

  @Test
  void embeddedEngineReadsWritesAndReplaces() throws Exception {
    shell
        .run(
            """
        unset HADOOP_CONF_DIR
        wordmill wordcount -conf conf/core-site.xml -Dfs.s3a.multipart.{size,threshold}=5M text s3a://bucket/local
        wordmill wordcount text one-part
        """)
        .ok();
    assertThat(s3.get("bucket/local/part-r-00000"))
        .as("a part that is uploaded and copied in pieces")
        .hasSizeGreaterThan(5 << 20)
        .isEqualTo(Files.readAllBytes(shell.directory().resolve("one-part/part-r-00000")));

    Shell.Result result =
        shell.run(COUNT + "--overwrite --memory 32m 's3a://bucket/te?t' s3a://bucket/local").ok();

    assertThat(result.err()).contains("3 files").hasLineCount(1);
    corpus.assertIsStocks(s3, "bucket", "local");
  }

  @Test
  void topReadsABareBucketWithCredentialsFromTheEnvironment() throws Exception {
    s3.fill("small", Path.of(System.getProperty("wordmill.checkout"), "samples"));
    String provider =
        "software.amazon.awssdk.auth.credentials.EnvironmentVariableCredentialsProvider";

    configured(shell, "keyless", Map.of("fs.s3a.aws.credentials.provider", provider))
        .with("AWS_ACCESS_KEY_ID", S3Server.KEY)
        .with("AWS_SECRET_ACCESS_KEY", S3Server.SECRET)
        .run("wordmill top s3a://small -o s3a://bucket/top.tsv")
        .ok();

    assertThat(new String(s3.get("bucket/top.tsv"), UTF_8))
        .isNotEmpty()
        .isEqualTo(shell.run("wordmill top --format tsv text/samples.gz").ok().out());
  }

  @ParameterizedTest
  @CsvSource({
    "-Dfs.s3a.secret.key=wrong s3a://bucket/text, permission denied",
    "-Dfs.s3a.secret.key= s3a://bucket/text, credentials",
    "s3a://no-bucket/text, bucket does not exist"
  })
  void refusalNamesItsCause(String arguments, String cause) {
    Shell.Result result = shell.run(COUNT + arguments + " refused");

    assertThat(result.exitCode()).isOne();
    assertThat(result.err())
        .startsWith("wordmill: s3a://")
        .containsIgnoringCase(cause)
        .hasLineCount(1);
  }

  /**
   * This one clears OUT as it commits, drops hidden files, and would put an id into each name. It
   * is named for the bucket, which Hadoop alone would ignore.
   */
  @Test
  void jobWorksWithTheDirectoryCommitter() throws Exception {
    String committer =
        "-Dfs.s3a.bucket.bucket.committer.name=directory -Dfs.s3a.committer.staging.conflict-mode=replace -Dfs.s3a.committer.staging.tmp.path=\"$PWD/staging\" ";

    String log =
        shell.run(JOB + committer + "--doc-freq text/samples.gz s3a://bucket/directory").ok().err();

    assertThat(log).contains("Using committer directory");
    shell.run("unset HADOOP_CONF_DIR; " + COUNT + "--doc-freq text/samples.gz directory").ok();
    List<String> names = List.of("_SUCCESS", "_wordmill.json", "part-r-00000", "part-r-00001");
    assertThat(s3.keys("bucket", "directory")).hasSameSizeAs(names);
    for (String name : names) {
      assertThat(shell.directory().resolve("directory/" + name))
          .hasBinaryContent(s3.get("bucket/directory/" + name));
    }
  }

  @Test
  void jobReplacesAResult() throws Exception {
    s3.put("bucket/again/_SUCCESS", new byte[0]);
    s3.put("bucket/again/part-r-00007", "fig\t1\n".getBytes(UTF_8));
    s3.put("bucket/again/__magic_job-job_1_0001/tasks/part-r-00000.pending", new byte[0]);
    String elsewhere = "-Dfs.s3a.bucket.other.committer.magic.enabled=false ";

    String log =
        shell.run(JOB + elsewhere + "--overwrite s3a://bucket/text s3a://bucket/again").ok().err();

    assertThat(log).contains("Using committer magic");

    corpus.assertIsStocks(s3, "bucket", "again");
  }

  @Test
  void failedJobLeavesNothing() throws Exception {
    s3.put("bucket/bad", new byte[] {'a', ' ', (byte) 0xff});

    Shell.Result result = shell.run(JOB + "s3a://bucket/bad s3a://bucket/failed/out");

    assertThat(result.exitCode()).isOne();
    assertThat(result.err()).contains("wordmill: s3a://bucket/bad: not valid UTF-8");
    assertThat(s3.keys("bucket", "failed")).isEmpty();
  }

  /** Each engine cuts {@code code} into about nine splits. A zip is read through its index. */
  @ParameterizedTest
  @ValueSource(strings = {COUNT + "--threads 2 ", JOB + SMALL_SPLITS})
  void littleMoreThanTheInputIsAskedFor(String command) throws Exception {
    Map<String, byte[]> objects =
        Map.of(
            "bucket/asked/code", Files.readAllBytes(corpus.text().resolve("code")),
            "bucket/asked/numbers.zip",
                zipOf(Files.readAllBytes(corpus.text().resolve("numbers"))));
    for (Map.Entry<String, byte[]> object : objects.entrySet()) {
      s3.put(object.getKey(), object.getValue());
    }

    try (Relay relay = s3.relay(request -> {})) {
      shell.run(command + relay.option() + "--overwrite s3a://bucket/asked asked").ok();

      objects.forEach(
          (path, content) -> {
            List<Relay.Request> gets = relay.requests("GET", path);
            long asked = gets.stream().mapToLong(Relay.Request::bytes).sum();
            assertThat((double) asked / content.length).as("%s", gets).isBetween(1.0, 1.2);
            assertThat(gets).hasSizeBetween(2, 24);
          });
      // A split checks its object when it has read it. A mapper also looks it up before.
      int lookUps = command.startsWith(JOB) ? 2 : 1;
      assertThat(relay.requests("HEAD", "bucket/asked/code"))
          .hasSizeLessThanOrEqualTo(lookUps * relay.requests("GET", "bucket/asked/code").size());
    }
  }

  private static byte[] zipOf(byte[] text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int start = 0; start < text.length; start += 50_000) {
        zip.putNextEntry(new ZipEntry(start + ".txt"));
        zip.write(text, start, Math.min(50_000, text.length - start));
      }
    }
    return bytes.toByteArray();
  }

  /** Going by the listed length, only the start of the new object would be counted. */
  @Test
  void objectReplacedAfterItWasListedIsAnError() throws Exception {
    s3.put("bucket/swapped/a", "fig".getBytes(UTF_8));
    Relay.Watcher swap =
        request -> {
          if (request.method().equals("GET")) {
            s3.put("bucket/swapped/a", "yam and more".getBytes(UTF_8));
          }
        };

    try (Relay relay = s3.relay(swap)) {
      Shell.Result result = shell.run(COUNT + relay.option() + "s3a://bucket/swapped swapped");

      assertThat(result.exitCode()).isOne();
      assertThat(result.err()).contains("swapped/a: cannot read: it was replaced").hasLineCount(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {COUNT, JOB})
  void keysThatNoPathCanNameAreAnError(String command) throws Exception {
    for (String key : List.of("slash//b", "dot/./b", "up/../b", "marked/", "marked/a")) {
      s3.put("bucket/odd/" + key, key.endsWith("/") ? new byte[0] : "fig".getBytes(UTF_8));
    }

    Shell.Result result = shell.run(command + "s3a://bucket/odd odd");

    assertThat(result.exitCode()).isOne();
    assertThat(result.err()).doesNotContain("marked");
    for (String folder : List.of("slash", "dot", "up")) {
      assertThat(result.err()).contains("odd/" + folder + ": cannot read: it holds keys with //");
    }
  }
}
