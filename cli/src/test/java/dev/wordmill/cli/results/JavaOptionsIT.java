package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Options that are set for every Java program must not clash with the launcher's. */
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
}
