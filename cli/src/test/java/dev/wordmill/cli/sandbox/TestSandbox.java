package dev.wordmill.cli.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A sandbox in a test's own folder, run by the built installation. Starting one takes seconds, so
 * share it between the cases of a class, and close it after the last.
 */
public final class TestSandbox implements AutoCloseable {
  static final Path INSTALLATION = Path.of(System.getProperty("wordmill.home"));

  private final Path folder;
  private final Shell shell;

  /** A sandbox under {@code scratch} that has not been started. */
  TestSandbox(Path installation, Path scratch) throws IOException {
    Path hadoop = installation.resolve("hadoop");
    Path java = Path.of(System.getProperty("java.home"));
    String path =
        String.join(
            ":",
            installation.resolve("bin").toString(),
            hadoop.resolve("bin").toString(),
            hadoop.resolve("sbin").toString(),
            java.resolve("bin").toString(),
            System.getenv("PATH"));
    Path work = Files.createDirectories(scratch.resolve("work"));
    folder = scratch.toRealPath().resolve("sandbox");
    shell =
        new Shell(
            work,
            Map.of(
                "PATH", path,
                "JAVA_HOME", java.toString(),
                "HADOOP_HOME", hadoop.toString(),
                "WORDMILL_CLUSTER_DIR", folder.toString()));
  }

  /** A sandbox that is down, so that {@code hadoop jar} runs in local mode on local files. */
  public static TestSandbox down(Path scratch) throws IOException {
    return new TestSandbox(INSTALLATION, scratch);
  }

  /** HDFS alone: jobs run inside the client, on the files in HDFS. */
  public static TestSandbox withHdfs(Path scratch) throws IOException {
    TestSandbox sandbox = down(scratch);
    sandbox.run("wordmill cluster start").ok();
    return sandbox;
  }

  public static TestSandbox withYarn(Path scratch) throws IOException {
    TestSandbox sandbox = down(scratch);
    sandbox.run("wordmill cluster start --yarn").ok();
    return sandbox;
  }

  /** A terminal in an empty folder, as it is after {@code eval "$(wordmill env)"}. */
  public Shell shell() {
    return shell;
  }

  public Shell.Result run(String lines) {
    return shell.run(lines);
  }

  /** What {@code WORDMILL_CLUSTER_DIR} names. */
  public Path folder() {
    return folder;
  }

  /** The folder to give as {@code HADOOP_CONF_DIR}. */
  public Path conf() {
    return folder.resolve("conf");
  }

  @Override
  public void close() {
    run("wordmill cluster delete --yes").ok();
  }
}
