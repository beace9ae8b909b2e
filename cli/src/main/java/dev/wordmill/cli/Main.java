package dev.wordmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.options.Advice;
import dev.wordmill.options.ArgumentBytes;
import dev.wordmill.options.Messages;
import dev.wordmill.options.ReportingOptions;
import dev.wordmill.options.UsageException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The {@code wordmill} command. It only wires the subcommands up. */
@Command(
    name = "wordmill",
    description = "Counts words: exactly, in any language, on a laptop or a Hadoop cluster.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    scope = ScopeType.INHERIT)
public final class Main implements Callable<Integer> {

  @Mixin private ReportingOptions reporting = new ReportingOptions();
  @Spec private CommandSpec spec;

  private final PrintStream err =
      new PrintStream(new FileOutputStream(FileDescriptor.err), false, UTF_8);
  private final Messages messages = new Messages(err, reporting, Advice.COMMAND_LINE);

  Main() {}

  public static void main(String[] args) {
    System.exit(run(args));
  }

  static int run(String... args) {
    new AnnotationReader().start();
    // Or else picocli looks for Groovy, which opens every jar on the class path.
    System.setProperty("picocli.disable.closures", "true");
    // No option is a date or a database, whose classes picocli would load to convert them.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    Main main = new Main();
    // Reading a command's annotations takes milliseconds, so load only the one that was asked for.
    Commands asked = args.length > 0 ? Commands.named(args[0]) : null;
    try {
      ArgumentBytes.check(args);
      return main.commandLine(asked != null ? List.of(asked) : List.of(Commands.values()))
          .execute(args);
    } catch (UsageException | Error e) {
      return main.messages.fail(e);
    }
  }

  /** With every command, for the man page and shell completion. */
  public static CommandLine withEveryCommand() {
    return new Main().commandLine(List.of(Commands.values()));
  }

  private CommandLine commandLine(List<Commands> commands) {
    Session session = new Session(messages, err);
    CommandLine commandLine = new CommandLine(this);
    for (Commands command : commands) {
      commandLine.addSubcommand(command.toString(), command.create(session));
    }
    return messages.configure(commandLine).setHelpFactory(new CommandHelp.Factory());
  }

  /** Without a command. */
  @Override
  public Integer call() {
    spec.commandLine().usage(err);
    return CommandLine.ExitCode.USAGE;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"wordmill " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
