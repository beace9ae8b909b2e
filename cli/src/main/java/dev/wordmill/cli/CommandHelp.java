package dev.wordmill.cli;

import dev.wordmill.options.GroupedHelp;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/**
 * The help: one screen of commands by purpose, and for each of them examples before its options.
 */
final class CommandHelp extends GroupedHelp {
  private CommandHelp(CommandSpec command, ColorScheme colors) {
    super(command, colors);
  }

  private boolean isOverview() {
    return commandSpec().parent() == null;
  }

  @Override
  public String description(Object... parameters) {
    StringBuilder text = new StringBuilder(super.description(parameters));
    Commands command = Commands.named(commandSpec().name());
    if (command != null && !command.examples.isEmpty()) {
      text.append(createHeading("%nExamples:%n"));
      command.examples.forEach(example -> text.append(String.format("  wordmill %s%n", example)));
      text.append(commandSpec().positionalParameters().isEmpty() ? "" : System.lineSeparator());
    }
    return text.toString();
  }

  @Override
  public String optionList() {
    return isOverview() ? "" : super.optionList();
  }

  @Override
  public String commandListHeading(Object... parameters) {
    return isOverview() || subcommands().isEmpty() ? "" : createHeading("%nCommands:%n");
  }

  @Override
  public String commandList() {
    if (!isOverview()) {
      return super.commandList();
    }
    StringBuilder text = new StringBuilder();
    Commands.Purpose purpose = null;
    for (Commands command : Commands.values()) {
      if (command.purpose != purpose) {
        purpose = command.purpose;
        text.append(createHeading("%s:%n", purpose.heading));
      }
      CommandSpec spec =
          Objects.requireNonNull(subcommands().get(command.toString())).commandSpec();
      text.append(String.format("  %-12s%s%n", command, spec.usageMessage().description()[0]));
    }
    return text
        + String.format(
            "For examples and options: wordmill COMMAND --help. Also: wordmill --version.%n");
  }

  /** A class, as a lambda would cost every start a few milliseconds. */
  static final class Factory implements CommandLine.IHelpFactory {
    @Override
    public CommandLine.Help create(CommandSpec command, ColorScheme colors) {
      return new CommandHelp(command, colors);
    }
  }
}
