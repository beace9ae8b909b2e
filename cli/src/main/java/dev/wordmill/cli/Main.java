package dev.wordmill.cli;

import dev.wordmill.cluster.ClusterCommand;
import dev.wordmill.cluster.EnvCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code wordmill} command. */
@Command(
    name = "wordmill",
    mixinStandardHelpOptions = true,
    subcommands = {ClusterCommand.class, EnvCommand.class})
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new Main()).setExpandAtFiles(false).execute(args));
  }
}
