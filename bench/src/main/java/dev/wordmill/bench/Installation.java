package dev.wordmill.bench;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The wordmill under test, and the Hadoop inside it. Its sandbox lives in the scratch folder, so
 * the user's own is never touched, and jobs run in local mode until {@link #startYarn}. Closing
 * stops the sandbox.
 */
final class Installation implements AutoCloseable {
  private final Path launcher;
  private final Scratch scratch;
  private boolean sandboxStarted;

  Installation(Path launcher, Scratch scratch) throws IOException {
    this.launcher = launcher.toRealPath();
    this.scratch = scratch;
  }

  Command command(String... arguments) {
    return Command.of(launcher.toString())
        .with(arguments)
        // Or the sandbox would take the properties that the user has edited.
        .withVariable("HADOOP_HOME", launcher.resolveSibling("../hadoop").normalize().toString())
        .withVariable("WORDMILL_CLUSTER_DIR", scratch.resolve("sandbox").toString());
  }

  String jobJar() throws IOException, InterruptedException {
    return scratch.ask(command("job-jar"));
  }

  String examplesJar() throws IOException {
    Path folder = launcher.resolveSibling("../hadoop/share/hadoop/mapreduce").normalize();
    try (DirectoryStream<Path> jars =
        Files.newDirectoryStream(folder, "hadoop-mapreduce-examples*.jar")) {
      Iterator<Path> found = jars.iterator();
      if (!found.hasNext()) {
        throw new IOException(folder + " has no examples jar. Build the installation again.");
      }
      return found.next().toString();
    }
  }

  /** Starts HDFS and YARN, copies the corpus in, and returns its paths there. */
  List<String> startYarn(Corpus corpus) throws IOException, InterruptedException {
    // Set first: a start that fails or is interrupted may leave daemons behind.
    sandboxStarted = true;
    scratch.ask(command("cluster", "start", "--yarn"));
    List<String> copies = new ArrayList<>();
    for (Path path : corpus.paths()) {
      // The name stays, since its suffix tells the codec.
      String copy = "hdfs:///in" + copies.size() + "-" + path.normalize().getFileName();
      scratch.ask(command("hdfs", "dfs", "-put", path.toString(), copy));
      copies.add(copy);
    }
    return copies;
  }

  @Override
  public void close() throws IOException {
    if (!sandboxStarted) {
      return;
    }
    // An interrupt is one of the reasons to be here, and must not cut the stop short.
    Thread.interrupted();
    try {
      scratch.ask(command("cluster", "stop"));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted while stopping the sandbox", e);
    }
  }
}
