package dev.wordmill.hadoop;

import static dev.wordmill.hadoop.Engine.EMBEDDED;
import static dev.wordmill.hadoop.Engine.JOB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.hadoop.Engine.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Where a rename is a copy, an OUT with {@code _SUCCESS} is one whole result at every moment. */
final class ObjectStoreContractTest extends Contract {
  @AfterEach
  void stopWatching() {
    ObjectStore.watcher = file -> {};
  }

  private String out() {
    return "store:" + path("out");
  }

  @ParameterizedTest
  @EnumSource
  void successIsFirstToGoAndLastToCome(Engine engine) throws Exception {
    Map<String, String> first =
        stockResult("-Dmapreduce.job.reduces=3", file("a", "Hello Bye Hadoop"));
    Map<String, String> second = stockResult("-Dmapreduce.job.reduces=2", file("b", "fig yam oak"));
    Set<Map<String, String>> marked = ConcurrentHashMap.newKeySet();
    ObjectStore.watcher =
        file -> {
          if (Files.exists(folder.resolve("out/_SUCCESS"))) {
            marked.add(result(path("out")));
          }
        };

    run(engine, "--reducers=3", path("a"), out()).ok();
    run(engine, "--reducers=2", "--overwrite", path("b"), out()).ok();

    assertThat(marked).containsExactlyInAnyOrder(first, second);
  }

  @Test
  void finerTimeInAListingIsNoChange() throws IOException {
    file("in/a", "fig\n".repeat(1000));

    assertCounts("fig=1000", SPLIT_BYTES + 1000, "store:" + path("in"));
  }

  @Test
  void jobThatFailsTheClientsCheckNeverWritesSuccess() throws IOException {
    Set<String> written = ConcurrentHashMap.newKeySet();
    ObjectStore.watcher = file -> written.add(file.getName());

    assertThat(run(JOB, "--json-field=a", file("json", "{\"b\":1}"), out()).exitCode()).isOne();

    assertThat(written).contains("part-r-00000").doesNotContain("_SUCCESS");
  }

  @ParameterizedTest
  @EnumSource
  void brokenCopySaysWhereTheRestIs(Engine engine) throws IOException {
    run(engine, file("a", "Hello Bye Hadoop"), out()).ok();
    ObjectStore.watcher =
        file -> {
          if (file.getPath().equals(path("out/part-r-00001"))) {
            throw new IOException("the store is down");
          }
        };

    Run run = run(engine, "--reducers=3", "--overwrite", path("a"), out());

    assertThat(run.exitCode()).isOne();
    assertThat(result(path("out"))).containsOnlyKeys("part-r-00000");
    Matcher rest = Pattern.compile("from store:(\\S+): the store is down").matcher(run.err());
    assertThat(rest.find()).as(run.err()).isTrue();
    assertThat(result(rest.group(1))).containsOnlyKeys("part-r-00001", "part-r-00002");
    stopWatching();
    run(engine, "--overwrite", path("a"), out()).ok();
    assertThat(names(folder)).containsExactly("a", "out");
  }

  @ParameterizedTest
  @CsvSource({"EMBEDDED,part-r-00000", "JOB,_m_000000_0", "JOB,part-r-00000"})
  void overtakenRunLeavesTheWinnersResultAlone(Engine engine, String moment) throws IOException {
    String yam = file("yam", "yam");
    ObjectStore.watcher =
        file -> {
          if (file.getName().endsWith(moment)) {
            stopWatching();
            run(EMBEDDED, "--overwrite", yam, out()).ok();
            Files.createDirectories(file.toPath().getParent());
          }
        };

    assertThat(run(engine, file("fig", "fig"), out()).exitCode()).isOne();

    assertThat(result(path("out"))).isEqualTo(Map.of("_SUCCESS", "", "part-r-00000", "yam\t1\n"));
  }

  @ParameterizedTest
  @EnumSource
  void whatAKilledJobLeftIsNoResultAndIsReplaced(Engine engine) throws IOException {
    file("out/__magic_job-job_17_0001/tasks/part-r-00000.pending", "{}");

    Run read = run(engine, "--counts", out(), path("sum"));
    run(engine, "--overwrite", file("a", "fig"), out()).ok();

    assertThat(read.exitCode()).isOne();
    assertThat(read.err()).contains("is an unfinished result");
    assertThat(result(path("out"))).isEqualTo(Map.of("_SUCCESS", "", "part-r-00000", "fig\t1\n"));
  }
}
