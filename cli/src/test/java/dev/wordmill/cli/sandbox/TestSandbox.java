package dev.wordmill.cli.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * A sandbox in a test's own folder, run by the built installation. Starting one takes seconds, so
 * share it between the cases of a class, and close it after the last.
 */
public final class TestSandbox implements AutoCloseable {
  static final Path INSTALLATION = Path.of(System.getProperty("wordmill.home"));

  static final Path EXAMPLE = INSTALLATION.resolve("examples/wordcount");

  private static final Path PROGRAMS =
      Path.of(System.getProperty("wordmill.checkout"), "cli/src/test/resources/sandbox");

  /** What any word count makes of the example's input. */
  static final String EXAMPLE_COUNTS = "mill\t1\nstone\t1\nthe\t4\nturns\t2\nwheel\t2\n";

  /** What the tests' JVMs get. They are many, and none lives long enough to gain from more. */
  public static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms128m";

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
    // The tests also run where the sandbox asks for this. Elsewhere it must change nothing.
    Path data = Files.createDirectories(folder.resolveSibling("data/wordmill"));
    Files.writeString(data.resolve("trust-local-users"), "");
    shell =
        new Shell(
            work,
            Map.of(
                "PATH", path,
                "JAVA_HOME", java.toString(),
                "EXAMPLE", EXAMPLE.toString(),
                "PROGRAMS", PROGRAMS.toString(),
                "HADOOP_HOME", hadoop.toString(),
                "HADOOP_OPTS", QUICK_JVM,
                "XDG_DATA_HOME", folder.resolveSibling("data").toString(),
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
    sandbox.start("start-all.sh");
    return sandbox;
  }

  /** Adds {@code name=value} properties to a file in {@code $HADOOP_HOME/etc/hadoop}. */
  void edit(String fileName, String... properties) throws IOException {
    Path file = folder.resolveSibling("data/wordmill/hadoop/etc/hadoop/" + fileName);
    if (!Files.exists(file)) {
      run("wordmill env").ok();
    }
    StringBuilder added = new StringBuilder();
    for (String property : properties) {
      added.append(
          property.replaceFirst(
              "([^=]*)=(.*)", "<property><name>$1</name><value>$2</value></property>\n"));
    }
    String end = "</configuration>";
    Files.writeString(file, Files.readString(file).replace(end, added + end));
  }

  /** Runs a command that starts daemons, with the edits, and with tasks that are quick to start. */
  Shell.Result start(String command) throws IOException {
    edit("mapred-site.xml", "mapred.child.java.opts=" + QUICK_JVM);
    return run("eval \"$(wordmill env)\"; " + command).ok();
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

  /**
   * The live processes that work in the sandbox's folder, as daemons and containers do. This asks
   * Linux, and owes nothing to the way in which the sandbox finds its own.
   */
  List<ProcessHandle> processes() {
    return ProcessHandle.allProcesses().filter(this::worksInFolder).toList();
  }

  /** The one process that runs the given main class, such as {@code NameNode}. */
  ProcessHandle process(String simpleName) {
    List<ProcessHandle> found =
        processes().stream()
            .filter(process -> process.info().command().orElse("").endsWith("/java"))
            .filter(process -> process.info().commandLine().orElse("").contains("." + simpleName))
            .toList();
    assertThat(found).as(simpleName).hasSize(1);
    return found.get(0);
  }

  /** Sends {@code kill -9}, and waits until it has taken effect. */
  void crash(List<ProcessHandle> victims) {
    victims.forEach(ProcessHandle::destroyForcibly);
    Shell.waitUntil("the processes are dead", () -> Collections.disjoint(processes(), victims));
  }

  private boolean worksInFolder(ProcessHandle process) {
    try {
      return Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/cwd")).startsWith(folder);
    } catch (IOException deadOrNotOurs) {
      return false;
    }
  }

  @Override
  public void close() {
    run("wordmill cluster delete --yes").ok();
  }
}
