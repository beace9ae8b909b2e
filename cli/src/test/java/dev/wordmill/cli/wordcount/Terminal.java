package dev.wordmill.cli.wordcount;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.IOException;
import java.nio.file.Path;
import org.assertj.core.api.AbstractStringAssert;

/** A shell in a folder that holds {@code in/a.txt}, and {@code temp} as its TMPDIR. */
final class Terminal {
  /** The result for {@code in}. */
  static final String COUNTS = "fig\t2\nyam\t1\n";

  /** Every name below the folder, and every file's checksum. */
  static final String SNAPSHOT = "find . | sort; find . -type f -exec cksum {} + | sort";

  private Terminal() {}

  static Shell in(Path scratch) throws IOException {
    Shell shell = TestSandbox.down(scratch).shell();
    shell.run("mkdir in temp; echo fig fig yam >in/a.txt").ok();
    return shell.with("TMPDIR", shell.directory().resolve("temp").toString());
  }

  /** Runs lines that must fail with a plain message and change nothing. Returns the message. */
  static AbstractStringAssert<?> assertRefusal(Shell shell, int exitCode, String lines) {
    String before = shell.run(SNAPSHOT).ok().out();
    Shell.Result result = shell.run(lines);
    assertThat(result.exitCode()).as(result.err()).isEqualTo(exitCode);
    assertThat(result.out()).isEmpty();
    assertThat(result.err().lines()).hasSizeBetween(1, 2);
    assertThat(shell.run(SNAPSHOT).ok().out()).isEqualTo(before);
    return assertThat(result.err())
        .startsWith("wordmill: ")
        .doesNotContain("Exception", "internal error");
  }
}
