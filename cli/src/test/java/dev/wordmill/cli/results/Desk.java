package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An empty folder in which a test writes files and runs the real {@code wordmill}. */
public final class Desk {
  private final Shell shell;

  public Desk(Path scratch) throws IOException {
    shell = TestSandbox.down(scratch).shell();
  }

  public Path path(String name) {
    return shell.directory().resolve(name);
  }

  public void write(String name, String text) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.writeString(path(name), text);
  }

  public Shell.Result run(String lines) {
    return shell.run(lines);
  }

  /** What lines that must succeed print. */
  public String out(String lines) {
    return shell.run(lines).ok().out();
  }

  /** Checks for the exit code, no result, and a short message that has all the fragments. */
  public void fails(String lines, int exitCode, String... fragments) {
    Shell.Result result = shell.run(lines);
    assertThat(result.err()).as(lines).startsWith("wordmill: ").contains(fragments);
    assertThat(result.err().lines()).as(lines).hasSizeLessThanOrEqualTo(2);
    assertThat(result.out()).as(lines).isEmpty();
    assertThat(result.exitCode()).as(lines).isEqualTo(exitCode);
  }
}
