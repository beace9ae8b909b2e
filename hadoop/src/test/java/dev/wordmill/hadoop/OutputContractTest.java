package dev.wordmill.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** OUT appears whole or not at all, and replaces only an earlier result. */
final class OutputContractTest extends Contract {
  @ParameterizedTest
  @CsvSource({"EMBEDDED,''", "JOB,''", "EMBEDDED,store:", "JOB,store:"})
  void secondRun(Engine engine, String scheme) throws IOException {
    String out = path("out");
    run(engine, "--reducers=2", file("a", "fig fig yam"), scheme + out).ok();
    Map<String, String> first = result(out);

    assertThat(failureInto(scheme + out, 1, path("a"))).contains("--overwrite");
    assertThat(failureInto(scheme + out, 1, "--overwrite", file("bad", "\0"))).contains("NUL");
    assertThat(result(out)).isEqualTo(first);

    run(engine, "--overwrite", path("a"), scheme + out).ok();
    assertThat(result(out)).containsOnlyKeys("_SUCCESS", "part-r-00000");
    assertThat(counts(out)).isEqualTo("fig=2, yam=1");
    assertThat(names(folder)).containsExactly("a", "bad", "out");
  }

  @ParameterizedTest
  @EnumSource
  void outputBesideTheInput(Engine engine) throws IOException {
    file("a.txt", "fig");

    run(engine, folder.toString(), path("out")).ok();
    run(engine, "--overwrite", folder.toString(), path("out")).ok();

    assertThat(counts(path("out"))).isEqualTo("fig=1");
  }

  @Test
  void overwriteSparesDataAndInputs() throws IOException {
    String data = file("data/part-00000", "someone's text");
    assertThat(failureInto(path("data"), 1, "--overwrite", file("a", "fig")))
        .contains("part-00000");
    assertThat(Path.of(data)).hasContent("someone's text");

    String part = file("saved/part-r-00000", "fig\t1");
    assertThat(failureInto(path("saved"), 1, "--overwrite", part)).contains("would be lost");
    assertThat(Path.of(part)).hasContent("fig\t1");
  }

  @ParameterizedTest
  @EnumSource
  void awkwardOutAndSeparatorStayAsTyped(Engine engine) throws IOException {
    String out = path("new/${user.name}/a:b [1],%20#");
    String separator = "\u0001${user.name} ";

    run(engine, "-Dmapred.textoutputformat.separator=" + separator, file("a", "fig"), out).ok();

    assertThat(counts(out)).isEqualTo("fig" + separator + "1");
    assertThat(names(folder.resolve("new"))).containsExactly("${user.name}");
  }

  @ParameterizedTest
  @EnumSource
  void oneOfTwoRacingRunsWins(Engine engine) throws IOException {
    String fig = file("fig", "fig");
    String yam = file("yam", "yam");

    CompletableFuture<Engine.Run> rival =
        CompletableFuture.supplyAsync(() -> run(engine, fig, path("out")));
    int yamExit = run(engine, yam, path("out")).exitCode();

    assertThat(List.of(rival.join().exitCode(), yamExit)).containsExactlyInAnyOrder(0, 1);
    assertThat(counts(path("out"))).isEqualTo(yamExit == 0 ? "yam=1" : "fig=1");
    assertThat(names(folder)).containsExactly("fig", "out", "yam");
  }
}
