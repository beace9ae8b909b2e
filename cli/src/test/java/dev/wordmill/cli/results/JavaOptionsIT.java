package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher's options for Java, with which those for every Java program must not clash. */
final class JavaOptionsIT {
  @ParameterizedTest
  @CsvSource({
    "JAVA_TOOL_OPTIONS, -XX:+UseG1GC, -XX:+UseSerialGC",
    "JDK_JAVA_OPTIONS, -XX:+UseParallelGC -Xmx100m, -XX:+UseSerialGC",
    "_JAVA_OPTIONS, -XX:+UseG1GC -Xmx100m, -XX:+UseG1GC",
    "WORDMILL_JAVA_OPTS, -XX:+UseParallelGC, -XX:+UseParallelGC"
  })
  void theCountRuns(String variable, String options, String collector, @TempDir Path scratch)
      throws IOException {
    String script =
        "echo fig >in; %s='%s -XX:+PrintCommandLineFlags' wordmill wordcount in out 2>&1";

    String printed =
        new Desk(scratch).out(script.formatted(variable, options) + "; cat out/part-*");

    assertThat(printed).contains(collector).endsWith("fig\t1\n");
  }

  /** Only a run that maps a file loads the class that ends a mapping. */
  @ParameterizedTest
  @CsvSource({"'', 1", "-Dwordmill.mapFiles=false, 0"})
  void aLargeFileIsMappedUnlessThatIsTurnedOff(String option, int loads, @TempDir Path scratch)
      throws IOException {
    assumeThat(Path.of("/sys/kernel/mm/transparent_hugepage")).exists();
    Desk desk = new Desk(scratch);
    desk.write("in", "fig yam\n".repeat(400_000));
    // A file that is one group of its own is read whole, and not in splits too small to map.
    String script =
        """
        WORDMILL_JAVA_OPTS='%s -Xlog:class+load:file=loaded' wordmill wordcount -q --by-document in out
        grep -c 'storage.Unmapper ' loaded || true; cat out/part-*""";

    assertThat(desk.out(script.formatted(option)))
        .isEqualTo(loads + "\nfig\tin:1\t400000\nyam\tin:1\t400000\n");
  }
}
