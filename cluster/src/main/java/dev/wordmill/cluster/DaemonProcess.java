package dev.wordmill.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A daemon that this command launched, and its log. */
final class DaemonProcess {
  /** Keeps Ctrl-C and a closing terminal away from the daemon. macOS has no setsid. */
  private static final String DETACH = "trap '' INT HUP; exec $(command -v setsid) \"$@\"";

  /** The daemons are mostly idle, so what counts is how soon they are up. */
  private static final List<String> QUICK_START =
      List.of("-Xms128m", "-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

  /** JAVA_TOOL_OPTIONS may name another collector, and a JVM does not start with two. */
  private static final List<String> NO_OTHER_COLLECTOR =
      List.of("-XX:-UseG1GC", "-XX:-UseParallelGC", "-XX:-UseZGC", "-XX:-UseShenandoahGC");

  private static final Pattern EXCEPTION =
      Pattern.compile("(Caused by: )?[\\w.$]+(Exception|Error).*");

  private final Daemon daemon;
  private final Process process;
  private final Path log;

  private DaemonProcess(Daemon daemon, Process process, Path log) {
    this.daemon = daemon;
    this.process = process;
    this.log = log;
  }

  static DaemonProcess launch(
      Daemon daemon, String tag, SandboxFolder folder, HadoopHome home, Path java, String... args)
      throws IOException {
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", DETACH, "sh"));
    command.add(java.resolve("bin/java").toString());
    command.add(tag);
    command.add("@" + home.jvmOptions());
    command.addAll(QUICK_START);
    command.addAll(NO_OTHER_COLLECTOR);
    command.add(home.agentOption());
    command.add("-Dlog4j.configuration=" + home.daemonLogSettings().toUri());
    command.add("-Dhadoop.log.dir=" + folder.logs());
    command.add("-Djava.io.tmpdir=" + folder.tmp());
    command.add(daemon.mainClass);
    command.addAll(List.of(args));

    List<String> classPath = new ArrayList<>(List.of(folder.conf().toString()));
    classPath.addAll(home.classPath());
    classPath.add(home.webPages().toString());
    classPath.add(home.insideJar().toString());

    Path log = folder.logs().toRealPath().resolve(daemon.lowerCaseName() + ".log");
    if (Files.exists(log)) {
      Files.move(log, Path.of(log + ".1"), StandardCopyOption.REPLACE_EXISTING);
    }
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.root().toFile())
            .redirectInput(new File("/dev/null"))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    Map<String, String> environment = builder.environment();
    // These describe whatever other Hadoop the user works with.
    environment.keySet().removeIf(name -> name.startsWith("HADOOP_") || name.startsWith("YARN_"));
    environment.put("CLASSPATH", String.join(":", classPath));
    environment.put("JAVA_HOME", java.toString());
    environment.put("HADOOP_HOME", home.root().toString());
    environment.put("HADOOP_CONF_DIR", folder.conf().toString());
    return new DaemonProcess(daemon, builder.start(), log);
  }

  long pid() {
    return process.pid();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  boolean succeeded() {
    return !process.isAlive() && process.exitValue() == 0;
  }

  boolean isReady() throws IOException {
    return hasLogged(daemon.readyLine);
  }

  boolean hasLogged(String text) throws IOException {
    return logText().contains(text);
  }

  /** Why the daemon died: a {@link BindException} if someone took one of its ports. */
  IOException death() throws IOException {
    List<String> lines = logText().lines().toList();
    String cause =
        lines.stream()
            .filter(EXCEPTION.asMatchPredicate())
            .reduce((earlier, later) -> later)
            .orElse("exit code " + process.exitValue());
    String message =
        "the " + daemon.title() + " did not start. See " + log + ", which ends: " + cause;
    return hasLogged("Address already in use")
        ? new BindException(message)
        : new IOException(message);
  }

  IOException lateness() {
    return new IOException("the " + daemon.title() + " is taking too long to start. See " + log);
  }

  private String logText() throws IOException {
    return new String(Files.readAllBytes(log), UTF_8);
  }
}
