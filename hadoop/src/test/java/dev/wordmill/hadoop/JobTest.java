package dev.wordmill.hadoop;

import static dev.wordmill.hadoop.Engine.JOB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.hadoop.Engine.Run;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.io.compress.GzipCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only the job has. */
final class JobTest extends Contract {
  @ParameterizedTest
  @ValueSource(strings = {"wordcount", "dev.wordmill.hadoop.JobMain"})
  void programNameIsOptional(String name) throws IOException {
    run(JOB, name, file("a", "fig"), path("out")).ok();

    assertThat(counts(path("out"))).isEqualTo("fig=1");
  }

  @Test
  void smallFilesShareAMapperAndCountersShowThem() throws IOException {
    for (int i = 0; i < 2000; i++) {
      file("in/" + i, "fig");
    }

    Run run = run(JOB, path("in"), path("out")).ok();

    assertThat(counts(path("out"))).isEqualTo("fig=2000");
    assertThat(run.logged("number of splits:")).isEqualTo(1);
    assertThat(run.logged("Map output records=")).isEqualTo(1);
    assertThat(run.log()).contains("\tFiles=2000", "\tBytes=6000", "\tWords=2000");
  }

  @Test
  void fullTableIsFlushedAndCombined() throws IOException {
    String once =
        IntStream.range(0, 100_000).mapToObj(n -> "w" + n + " ").collect(Collectors.joining());
    String text = file("a", "fig " + once + "fig " + once + "fig");

    Run run = run(JOB, "-Dwordmill.map.memory=256k", "--min-count=3", text, path("out")).ok();

    assertThat(run.logged("Map output records=")).isGreaterThan(200_000);
    assertThat(run.logged("Full tables=")).isPositive();
    assertThat(counts(path("out"))).isEqualTo("fig=3");
  }

  @Test
  void wordTooLongForTheTaskNamesHadoopsSettings() throws IOException {
    Run run = run(JOB, "-Dwordmill.map.memory=256k", file("a", "x".repeat(99_999)), path("out"));

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains(path("a"), "mapreduce.map.memory.mb").doesNotContain("--memory");
  }

  @Test
  void badFileStopsTheRemainingMappers() throws IOException {
    file("in/bad", "\0".repeat(400));
    String rest = file("rest", "fig ".repeat(30_000));

    Run run = run(JOB, "--debug", SPLIT_BYTES + 400, path("in"), rest, path("out"));

    assertThat(run.err()).contains(path("in/bad"));
    assertThat(run.logged("number of splits:")).isEqualTo(301);
    assertThat(run.log().split("Starting task: ", -1).length).isBetween(2, 290);
    assertThat(names(folder)).containsExactly("in", "rest");
  }

  @Test
  void objectStoreIsWrittenInPlaceAndClearedOnFailure() throws IOException {
    run(JOB, file("a", "fig"), "store:" + path("out")).ok();
    assertThat(result(path("out"))).containsOnlyKeys("_SUCCESS", "part-r-00000");
    assertThat(ObjectStore.RENAMED_TO)
        .contains(path("out/part-r-00000"))
        .doesNotContain(path("out"));

    assertThat(failureInto("store:" + path("o2"), 1, file("bad", "\0"))).contains("NUL");
    assertThat(failureInto("store:" + path("o2"), 1, "--json-field=a", file("json", "{\"b\":1}")))
        .contains("no record has this field");
  }

  @Test
  void codecOfTheClusterWritesTheResult() throws IOException {
    String codec = COMPRESS + ".codec=" + VendorCodec.class.getName();
    site.set("io.compression.codecs", VendorCodec.class.getName());

    run(JOB, COMPRESS + "=true", codec, file("a", "fig"), path("out")).ok();

    assertThat(result(path("out"))).containsEntry("part-r-00000.vendor", "fig\t1\n");
  }

  @Test
  void pipesAndLocalResourcesAreRefused() throws IOException {
    assertThat(run(JOB, "-", path("out")).err()).contains("standard input cannot be read");
    assertThat(run(JOB, "/dev/null", path("out")).err()).contains("a job cannot read");
    assertThat(run(JOB, "--threads=2", "in", path("out")).exitCode()).isEqualTo(2);
    assertThat(run(JOB, "-files", path("none"), "in", path("out")).exitCode()).isEqualTo(2);
    assertThat(run(JOB, SPLIT_BYTES + "big", file("a", "fig"), path("out")).exitCode())
        .isEqualTo(2);
    assertThat(names(folder)).containsExactly("a");
  }

  @Test
  void brokenConfFileGetsNoStackTrace() throws IOException {
    Run run = run(JOB, "-conf", file("a.xml", "<configuration"), file("a", "fig"), path("out"));

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err() + run.log()).contains("a.xml").doesNotContain("\tat ");
  }

  @Test
  void quietJobSaysNothing() throws IOException {
    Run run = run(JOB, "--quiet", "-jt", "local", file("a", "fig"), path("out")).ok();

    assertThat(run.err() + run.log()).isEmpty();
  }

  static final class VendorCodec extends GzipCodec {
    @Override
    public String getDefaultExtension() {
      return ".vendor";
    }
  }
}
