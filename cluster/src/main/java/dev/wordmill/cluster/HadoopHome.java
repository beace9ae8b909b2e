package dev.wordmill.cluster;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The {@code hadoop} folder of an installation. Users see it through a {@link LastingHome}. */
public final class HadoopHome {
  private static final List<String> JAR_FOLDERS = List.of("common", "common/lib", "hdfs", "yarn");

  private final Path root;

  HadoopHome(Path root) {
    this.root = root;
  }

  /** The Hadoop of the installation that the launcher named in {@code wordmill.home}. */
  public static HadoopHome installed() throws IOException {
    String installation = System.getProperty("wordmill.home");
    if (installation == null) {
      throw new IOException("cannot tell where wordmill is installed. Run it as bin/wordmill.");
    }
    return in(Path.of(installation));
  }

  /** The Hadoop of the installation in the given folder. */
  public static HadoopHome in(Path installation) throws IOException {
    Path root = installation.resolve("hadoop");
    if (!Files.isDirectory(root.resolve("share/hadoop"))) {
      throw new IOException(root + ": Hadoop is missing from this installation. Install it again.");
    }
    return new HadoopHome(root.toRealPath());
  }

  public Path root() {
    return root;
  }

  /**
   * Whether a folder is {@code $HADOOP_HOME/etc/hadoop}. Installation guides have people export
   * that as {@code HADOOP_CONF_DIR}, but it names no cluster.
   */
  public boolean isOwnConfiguration(Path folder) throws IOException {
    Path real = folder.toFile().getCanonicalFile().toPath();
    Path home = real.resolve("../..").normalize();
    return real.endsWith("etc/hadoop") && (home.equals(root) || LastingHome.isAt(home));
  }

  /** The {@code etc/hadoop} that the user edits. HADOOP_HOME may name some other Hadoop. */
  Path usersConfiguration() throws IOException {
    String variable = System.getenv().getOrDefault("HADOOP_HOME", "");
    Path named = Path.of(variable).resolve("etc/hadoop");
    return !variable.isEmpty() && isOwnConfiguration(named)
        ? named
        : LastingHome.fromEnvironment().root().resolve("etc/hadoop");
  }

  /**
   * What a Hadoop client needs, for a class loader: the folder with the logging settings, then
   * every jar. Put a configuration folder in front to name a cluster.
   */
  public List<Path> clientClassPath() throws IOException {
    List<Path> entries = new ArrayList<>(List.of(clientDefaults()));
    for (String folder : JAR_FOLDERS) {
      entries.addAll(list(folder, "*.jar"));
    }
    entries.addAll(mapReduceJars());
    return entries;
  }

  /** The log settings of Hadoop's commands. */
  public Path clientLogSettings() {
    return clientDefaults().resolve("log4j.properties");
  }

  /** The jars of {@link #clientClassPath}, in the short form that the JVM's launcher expands. */
  List<String> classPath() throws IOException {
    List<String> entries = new ArrayList<>();
    JAR_FOLDERS.forEach(folder -> entries.add(share(folder) + "/*"));
    mapReduceJars().forEach(jar -> entries.add(jar.toString()));
    return entries;
  }

  /** The class path entry under which HDFS finds its web pages. */
  Path webPages() {
    return share("hdfs");
  }

  Path insideJar() {
    return root.resolve("libexec/wordmill-inside.jar");
  }

  /** The JVM option that keeps other machines, users and sites out. See SandboxAgent. */
  String agentOption() throws IOException {
    return "-javaagent:" + insideJar() + Callers.onThisSystem().agentArgument;
  }

  Path jvmOptions() {
    return root.resolve("libexec/jvm.options");
  }

  Path daemonLogSettings() {
    return root.resolve("libexec/daemon-log4j.properties");
  }

  // Not etc/hadoop, whose settings would reach any cluster that leaves them at their defaults.
  Path clientDefaults() {
    return root.resolve("libexec/defaults");
  }

  // Not the examples jar, which would hide a user's own org.apache.hadoop.examples.WordCount.
  private List<Path> mapReduceJars() throws IOException {
    return list("mapreduce", "hadoop-mapreduce-client-*.jar");
  }

  private List<Path> list(String folder, String glob) throws IOException {
    List<Path> jars = new ArrayList<>();
    try (DirectoryStream<Path> found = Files.newDirectoryStream(share(folder), glob)) {
      found.forEach(jars::add);
    }
    Collections.sort(jars);
    return jars;
  }

  private Path share(String folder) {
    return root.resolve("share/hadoop").resolve(folder);
  }
}
