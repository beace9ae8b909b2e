package dev.wordmill.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code wordmill job-jar}. */
@Command(
    name = "job-jar",
    description = "Print the path of the jar that counts on a Hadoop cluster.",
    footer = "%nUse it as: hadoop jar \"$(wordmill job-jar)\" wordcount IN... OUT")
final class JobJarCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  static Path jobJar() throws IOException {
    Path jar = Path.of(System.getProperty("wordmill.home", ""), "lib", "wordmill-job.jar");
    if (!Files.isRegularFile(jar)) {
      throw new IOException(jar + ": is missing from this installation; install it again");
    }
    return jar.toRealPath();
  }

  @Override
  public Integer call() throws IOException {
    spec.commandLine().getOut().println(jobJar());
    return 0;
  }
}
