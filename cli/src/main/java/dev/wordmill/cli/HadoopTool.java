package dev.wordmill.cli;

import dev.wordmill.options.UsageException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Lists one of Hadoop's commands in the help. The launcher runs them, without coming here. */
final class HadoopTool {
  private HadoopTool() {}

  static CommandSpec named(String name, String description) {
    Callable<Integer> refusal =
        () -> {
          throw new UsageException(name + " must come first, and needs the launcher bin/wordmill");
        };
    CommandSpec spec = CommandSpec.wrapWithoutInspection(refusal).name(name);
    spec.usageMessage().description(description);
    return spec.addPositional(
        PositionalParamSpec.builder().paramLabel("ARGS").type(String[].class).build());
  }
}
