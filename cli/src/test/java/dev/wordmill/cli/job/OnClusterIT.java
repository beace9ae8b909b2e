package dev.wordmill.cli.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Both engines on real HDFS, and the job on real YARN. */
@Tag("slow")
final class OnClusterIT {
  private static final String JOB = "hadoop jar \"$(wordmill job-jar)\" wordcount ";
  private static final String SPLIT_BYTES = " -Dmapreduce.input.fileinputformat.split.maxsize=";

  private static final int WORDS = 400_000;
  private static final int TIMES = 6;

  /** A mapper that spills for several seconds, and one that ends at once. */
  private static final String SLOW_JOB =
      JOB
          + "-Dwordmill.map.memory=1m -Dmapreduce.task.io.sort.mb=1"
          + SPLIT_BYTES
          + "1000 slow.gz fig ";

  private static TestSandbox sandbox;
  private static Shell shell;

  @BeforeAll
  static void start(@TempDir Path scratch) throws IOException {
    sandbox = TestSandbox.withYarn(scratch);
    shell =
        sandbox
            .shell()
            .with("CHECKOUT", System.getProperty("wordmill.checkout"))
            .with("CONF", sandbox.conf().toString());
    shell
        .run(
            """
            mkdir -p up/text
            cp "$CHECKOUT"/samples/* up/text
            gzip <"$CHECKOUT/LICENSE" >up/text/license.gz
            for _ in $(seq 8); do find "$CHECKOUT/core/src" -name '*.java' -exec cat {} +; done >up/text/code
            for _ in $(seq %d); do seq %d; done | gzip -1 >up/slow.gz
            echo fig >up/fig
            printf 'fig \\377' >up/bad
            hdfs dfs -Ddfs.blocksize=1m -put up/* .
            hadoop jar "$HADOOP_HOME"/share/hadoop/mapreduce/hadoop-mapreduce-examples-*.jar wordcount \\
              -jt local -Dmapreduce.job.reduces=3 text "file://$PWD/stock"
            """
                .formatted(TIMES, WORDS))
        .ok();
  }

  @AfterAll
  static void stop() {
    sandbox.close();
  }

  @Test
  void jobEqualsStockAndFeedsTopCompareAndReport() throws IOException {
    long third = Files.size(shell.directory().resolve("up/text/code")) / 3;

    String log = shell.run(JOB + "--reducers 3" + SPLIT_BYTES + third + " text /counts").ok().err();

    assertThat(log).containsPattern("Launched map tasks=[3-9]").contains("Files=5", "Data-local");
    assertEqualToStock("/counts");
    String saved = " --counts --split words hdfs:///counts";
    assertThat(out("wordmill top -n 50 --format json" + saved))
        .contains("\"import\"")
        .isEqualTo(out("wordmill top -n 50 --format json up/text"));
    assertThat(out("wordmill compare --format tsv" + saved + " stock/part-r-00000"))
        .isNotEmpty()
        .isEqualTo(
            out("wordmill compare --format tsv --counts --split words stock stock/part-r-00000"));
    assertThat(out("wordmill report -o page.html" + saved + "; cat page.html"))
        .contains("hdfs:///counts", "\"import\"");
  }

  @Test
  void countsStayExactWhenOneAttemptIsKilledAndOneIsOvertaken() throws IOException {
    Shell.Running job = shell.start(SLOW_JOB + "-Dmapreduce.map.speculative=true /survivor");
    String id = TaskAttempt.jobId(job);

    TaskAttempt.awaitSpill(id, 0).process().destroyForcibly();
    ProcessHandle frozen = TaskAttempt.awaitSpill(id, 1).process();
    String log;
    try {
      shell.run("kill -STOP " + frozen.pid()).ok();
      log = job.await().ok().err();
    } finally {
      frozen.destroyForcibly();
    }

    // Only a speculative attempt can have finished the frozen one's split.
    assertThat(log)
        .contains("Failed map tasks=1", "Killed map tasks=", "Words=" + (WORDS * TIMES + 1));
    assertCountsOfSlowJob("/survivor/part-r-00000");
  }

  @Test
  void resultIsKeptWhenAMappersMachineIsLostAfterTheShuffle() {
    // With bzip2 the reducer is slow enough to be caught at work.
    Shell.Running job =
        shell.start(
            SLOW_JOB
                + "-Dmapreduce.map.speculative=false -Dmapreduce.reduce.speculative=false"
                + " -Dmapred.output.compress=true"
                + " -Dmapred.output.compression.codec=org.apache.hadoop.io.compress.BZip2Codec"
                + " /late");
    String id = TaskAttempt.jobId(job);

    ProcessHandle reducer = TaskAttempt.awaitShuffle(id).process();
    signal("STOP", reducer);
    // The application master does the same to the finished mappers of a machine that it has lost.
    out("mapred job -kill-task " + TaskAttempt.mapperId(id, 0));
    ProcessHandle secondMapper = TaskAttempt.awaitSpill(id, 1).process();
    signal("STOP", secondMapper);
    signal("CONT", reducer);
    Shell.waitUntil("the reducer has finished", () -> !reducer.isAlive());
    signal("CONT", secondMapper);

    assertThat(job.await().ok().err()).contains("Words=" + (WORDS * TIMES + 1));
    assertCountsOfSlowJob("/late/part-r-00000.bz2");
  }

  /** A process that has ended is no failure here: the job's result shows what came of it. */
  private static void signal(String name, ProcessHandle process) {
    shell.run("kill -" + name + " " + process.pid());
  }

  private static void assertCountsOfSlowJob(String part) {
    Stream<String> numbers = IntStream.rangeClosed(1, WORDS).mapToObj(n -> n + "\t" + TIMES + "\n");
    String expected = numbers.sorted().collect(Collectors.joining()) + "fig\t1\n";
    assertThat(out("hdfs dfs -text " + part).equals(expected)).isTrue();
  }

  @Test
  void badFileEndsTheJobBeforeItsRetries() {
    Shell.Result result = shell.run(JOB + "bad /failed/out");

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.err())
        .containsPattern("wordmill: hdfs://.*/bad: not valid UTF-8 at byte 4")
        .doesNotContain("_m_000000_2", "\tat ");
    assertThat(out("hdfs dfs -ls -C /")).doesNotContain("failed");
  }

  @Test
  void stoppingTheClientKillsTheJobAndLeavesNothing() {
    Shell.Running job = shell.start("echo $$ >client.pid; exec " + SLOW_JOB + "/stopped");
    String id = TaskAttempt.jobId(job);
    TaskAttempt.awaitSpill(id, 0);

    shell.run("kill -TERM \"$(cat client.pid)\"").ok();

    assertThat(job.await().exitCode()).isNotZero();
    assertThat(out("yarn application -status " + id.replace("job", "application")))
        .contains("Final-State : KILLED");
    assertThat(out("hdfs dfs -ls -C /")).doesNotContain("stopped");
  }

  @Test
  void wordListsOddNamesAndGenericOptionsReachTheTasks() throws IOException {
    Files.writeString(shell.directory().resolve("stop"), "我们\n");
    Files.writeString(shell.directory().resolve("words"), "喜欢音乐\nC++\n");
    Files.writeString(shell.directory().resolve("zh"), "我们喜欢音乐。我们喜欢电影。C++");
    String script =
        """
        mkdir odd
        mv zh 'odd/a[1],${user.name}'
        hdfs dfs -put odd odd
        jar cf extra.jar stop
        %s -files stop -libjars extra.jar -archives extra.jar#extra \\
          --split words --stop-words stop --dictionary words odd 'out ${user.name}'
        wordmill top -q --counts --format tsv "hdfs:///user/$(id -un)"'/out ${user.name}'
        """;

    assertThat(out(script.formatted(JOB))).isEqualTo("c++\t1\n喜欢\t1\n喜欢音乐\t1\n电影\t1\n");
  }

  @Test
  void embeddedEngineReadsAndWritesHdfsByUri() {
    String command = "wordmill wordcount --reducers 3 \"hdfs:///user/$(id -un)/te?t\" hdfs:///uri";

    assertThat(shell.run(command + " --threads 3").ok().err()).contains("5 files").hasLineCount(1);
    assertThat(shell.run(command).err()).contains("hdfs:///uri: already exists").hasLineCount(1);
    shell.run(command + " --overwrite").ok();

    assertEqualToStock("/uri");
    assertThat(shell.run("wordmill wordcount up/fig hdfs:///a:b").err())
        .contains("hdfs:///a:b", "does not allow that name")
        .hasLineCount(1);
  }

  @Test
  void barePathsAreOnHdfsOnlyWhenAskedFor() {
    String script =
        """
        wordmill wordcount up/fig hdfs:///bare/mixed
        HADOOP_CONF_DIR=$CONF wordmill wordcount fig /bare/variable
        wordmill wordcount -conf "$CONF/core-site.xml" fig /bare/conf
        wordmill wordcount -fs "$(grep -o 'hdfs://[^<]*' "$CONF/core-site.xml")" fig /bare/fs
        wordmill wordcount -fs hdfs:/// fig /bare/sandbox
        HADOOP_CONF_DIR=$CONF wordmill top --format tsv up/fig
        hdfs dfs -cat '/bare/*/part-r-00000'
        """;

    assertThat(out(script)).isEqualTo("fig\t1\n".repeat(6));
  }

  @Test
  void oneOfTwoRunsRacingOnHdfsWins() {
    String script =
        """
        for _ in 1 2; do { wordmill wordcount up/slow.gz hdfs:///race/out && echo won; } & done
        wait
        hdfs dfs -ls -C -R /race
        """;

    assertThat(out(script).lines())
        .containsExactly("won", "/race/out", "/race/out/_SUCCESS", "/race/out/part-r-00000");
  }

  private static String out(String lines) {
    return shell.run(lines).ok().out();
  }

  private static void assertEqualToStock(String result) {
    out("rm -rf got; hdfs dfs -get " + result + " got; diff -r -q -x '*.crc' stock got");
  }
}
