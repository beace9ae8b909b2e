package dev.wordmill.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class MainTest {
  @ParameterizedTest
  @CsvSource({
    "--race threads, 2, needs files or folders",
    "--race tiny pom.xml, 2, makes its own input",
    "--race sack pom.xml, 2, --race",
    "--runs 0 pom.xml, 2, at least 1",
    "--race collisions --words 30000001, 2, --words must be",
    "--temp-dir pom.xml pom.xml, 2, not a folder",
    "no-such-file, 1, no-such-file is not a file or folder",
  })
  void refusesBadInputInOneLine(String arguments, int status, String message) {
    StringWriter errors = new StringWriter();

    assertThat(Main.commandLine().setErr(new PrintWriter(errors)).execute(arguments.split(" ")))
        .isEqualTo(status);
    assertThat(errors.toString()).startsWith("bench: ").contains(message).hasLineCount(1);
  }
}
