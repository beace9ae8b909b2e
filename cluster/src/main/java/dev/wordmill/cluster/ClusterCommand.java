package dev.wordmill.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.wordmill.cluster.Sandbox.State;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code wordmill cluster}. */
@Command(
    name = "cluster",
    description = "Run a private one-machine Hadoop: the sandbox.",
    synopsisSubcommandLabel = "start|status|stop|delete",
    footer =
        "%nIts files are in $WORDMILL_CLUSTER_DIR, or else in%n~/.local/share/wordmill/cluster.")
public final class ClusterCommand implements Callable<Integer> {
  /** HDFS sets a whole block of 128 MB aside for each file that is being written. */
  private static final long MEGABYTES_TO_WORK = 1024;

  @Spec private CommandSpec spec;

  @Override
  public Integer call() {
    throw new ParameterException(spec.commandLine(), "say start, status, stop or delete.");
  }

  @Command(name = "start", description = "Start HDFS, and return when it is ready.")
  int start(
      @Option(names = "--yarn", description = "Start YARN and the job history server too.")
          boolean yarn,
      @Option(
              names = "--trust-local-users",
              description = "On macOS and WSL: agree that others who can log in here can get in.")
          boolean trust)
      throws IOException {
    SandboxFolder folder = folder();
    Sandbox sandbox = new Sandbox(folder);
    HadoopHome home = HadoopHome.installed();
    UserSettings user = UserSettings.read(home.usersConfiguration());
    requireTrust(trust);
    boolean started = sandbox.start(home, user, yarn);
    Notices notices = new Notices(spec);
    notices.say(started ? "The sandbox is up." : "The sandbox is already up.");
    if (!notices.quiet()) {
      describe(folder, sandbox);
    }
    warnOfLimits(sandbox, notices);
    warnOfUnusedSettings(folder, user, notices);
    notices.warnOfOtherCluster(home);
    return 0;
  }

  /** Where the sandbox cannot keep other users out, its owner must have agreed to that once. */
  private void requireTrust(boolean given) throws IOException {
    if (Callers.areTrusted() || Callers.onThisSystem() == Callers.KNOWN) {
      return;
    }
    String question =
        """
        Here the sandbox cannot tell which user connects. Anyone who can log in to this computer
        could read and change the files in HDFS and, while YARN is up, run programs as you.
        Do you trust everyone who can log in?\
        """;
    if (!given && !confirm(question)) {
      throw new IOException(
          "the sandbox was not started. If you trust them, answer y or run"
              + " 'wordmill cluster start --trust-local-users' once.");
    }
    Callers.trust();
  }

  private static void warnOfUnusedSettings(SandboxFolder folder, UserSettings user, Notices notices)
      throws IOException {
    if (!user.ignored().isEmpty()) {
      notices.say(
          "The sandbox sets these itself, and ignores your values in " + user.folder() + ":");
      user.ignored().forEach(name -> notices.say("  " + name.replaceAll("\\p{Cc}", "?")));
    }
    SiteFiles sites = new SiteFiles(folder, user);
    boolean yarn = new Sandbox(folder).state(Layer.YARN) == State.UP;
    String advice = "Your properties have changed since %s started. To apply them, run '%s'.";
    if (!sites.isCurrent(Layer.HDFS)) {
      notices.say(
          advice.formatted(
              "HDFS", yarn ? "stop-all.sh; start-all.sh" : "stop-dfs.sh; start-dfs.sh"));
    } else if (yarn && !sites.isCurrent(Layer.YARN)) {
      notices.say(advice.formatted("YARN", "stop-yarn.sh; start-yarn.sh"));
    }
  }

  private static void warnOfLimits(Sandbox sandbox, Notices notices) throws IOException {
    String port = sandbox.ports(Layer.HDFS).number(Port.NAMENODE);
    if (Integer.parseInt(port) != Port.NAMENODE.usual) {
      notices.say(
          "Port 9000 was taken, so programs that name hdfs://localhost:9000 will miss this sandbox."
              + " Write hdfs://localhost:"
              + port
              + " in them, or free the port and run 'stop-dfs.sh; start-dfs.sh'.");
    }
    if (sandbox.freeMegabytes() < MEGABYTES_TO_WORK) {
      notices.say(
          "The disk has only "
              + sandbox.freeMegabytes()
              + " MB free. HDFS needs 128 MB for each file that is being written.");
    }
  }

  @Command(name = "status", description = "Show what is running. Exit 0 only if the sandbox is up.")
  int status() throws IOException {
    SandboxFolder folder = folder();
    return describe(folder, new Sandbox(folder)) ? 0 : 1;
  }

  @Command(
      name = "stop",
      description = "Stop the daemons and any running job. HDFS keeps its files.")
  int stop(
      @Option(names = "--yarn", description = "Stop only YARN and the job history server.")
          boolean yarn)
      throws IOException {
    boolean stopped = new Sandbox(folder()).stop(yarn ? Layer.YARN : Layer.HDFS);
    String subject = yarn ? "YARN" : "The sandbox";
    new Notices(spec).say(subject + (stopped ? " has stopped." : " was not running."));
    return 0;
  }

  @Command(name = "delete", description = "Stop the sandbox and erase every file in its HDFS.")
  int delete(@Option(names = "--yes", description = "Do not ask first.") boolean yes)
      throws IOException {
    SandboxFolder folder = folder();
    if (!folder.exists()) {
      new Notices(spec).say("There is no sandbox in " + folder.root() + ". Nothing was deleted.");
      return 0;
    }
    if (!yes && !confirm("Erase every file in the HDFS in " + folder.root() + "?")) {
      throw new IOException("nothing was deleted. To delete the sandbox, answer y or add --yes.");
    }
    new Sandbox(folder).delete();
    new Notices(spec).say("Deleted the sandbox in " + folder.root() + ".");
    return 0;
  }

  private boolean confirm(String question) throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    err.print(question + " [y/N] ");
    err.flush();
    String answer = new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine();
    if (answer == null) {
      err.println();
    }
    return answer != null && answer.strip().matches("(?i)y|yes");
  }

  /** Prints the state of each layer, and returns whether the sandbox is up. */
  private boolean describe(SandboxFolder folder, Sandbox sandbox) throws IOException {
    State hdfs = sandbox.state(Layer.HDFS);
    State yarn = sandbox.state(Layer.YARN);
    if (hdfs == State.UP) {
      Ports ports = sandbox.ports(Layer.HDFS);
      row("HDFS", "hdfs://localhost:" + ports.number(Port.NAMENODE));
      row("HDFS web", "http://localhost:" + ports.number(Port.NAMENODE_WEB));
    } else {
      row("HDFS", trouble(sandbox, Layer.HDFS, hdfs));
    }
    if (yarn == State.UP) {
      Ports ports = sandbox.ports(Layer.YARN);
      row("YARN web", "http://localhost:" + ports.number(Port.RESOURCEMANAGER_WEB));
      row("Job history", "http://localhost:" + ports.number(Port.HISTORY_WEB));
    } else {
      row("YARN", trouble(sandbox, Layer.YARN, yarn));
    }
    if (hdfs == State.UP) {
      // Courses have people count the names that jps prints.
      String running = sandbox.runningDaemons().stream().map(Daemon::title).collect(joining(", "));
      row("Daemons", running + " (no SecondaryNameNode is needed)");
    }
    row("Folder", folder.root().toString());
    return hdfs == State.UP && yarn != State.PARTLY_UP;
  }

  private static String trouble(Sandbox sandbox, Layer layer, State state) {
    if (state == State.DOWN) {
      return "not running";
    }
    List<Daemon> stopped = sandbox.stoppedDaemons(layer);
    String cause =
        stopped.isEmpty()
            ? "not ready"
            : stopped.stream().map(Daemon::title).collect(joining(" or ", "no ", " is running"));
    return cause + "; run 'wordmill cluster start'";
  }

  private void row(String label, String value) {
    PrintWriter out = spec.commandLine().getOut();
    out.printf("%-12s %s%n", label, value);
    out.flush();
  }

  private static SandboxFolder folder() throws IOException {
    if (System.getProperty("os.name").startsWith("Windows")) {
      throw new IOException("the sandbox needs Linux or macOS. On Windows, run it in WSL.");
    }
    return SandboxFolder.fromEnvironment();
  }
}
