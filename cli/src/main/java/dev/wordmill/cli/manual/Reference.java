package dev.wordmill.cli.manual;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * What the manuals say, before it is written in any format. The options are arranged by purpose,
 * and each says which commands have it.
 */
record Reference(String summary, List<Entry> commands, Map<String, List<Entry>> optionsByTitle) {
  static final List<Entry> ENVIRONMENT =
      List.of(
          new Entry("JAVA_HOME", "The Java to run on, 17 or later. Default: java on the PATH."),
          new Entry("WORDMILL_JAVA_OPTS", "Further options for the JVM."),
          new Entry("TMPDIR", "The default of --temp-dir."),
          new Entry("HADOOP_CONF_DIR", "The cluster to use, in place of the sandbox."),
          new Entry("HADOOP_CLASSPATH", "The jars of other file systems than HDFS and S3."),
          new Entry("WORDMILL_CLUSTER_DIR", "Where the sandbox keeps its files."));

  static final List<Entry> EXIT_CODES =
      List.of(
          new Entry("0", "Done, or the reader of standard output has stopped reading."),
          new Entry("1", "Any failure but the following."),
          new Entry("2", "A fault in the options or properties."));

  /** Something that a user types or sees, and what it means. */
  record Entry(String term, String meaning) {}

  static Reference of(CommandLine wordmill) {
    List<Entry> commands = new ArrayList<>();
    Map<Entry, List<String>> users = new LinkedHashMap<>();
    List<String> readers = new ArrayList<>();
    wordmill.getCommandSpec().options().forEach(option -> users.put(entry(option), List.of()));
    for (CommandSpec command : leaves(wordmill.getCommandSpec())) {
      String name = command.qualifiedName().substring("wordmill ".length());
      commands.add(new Entry(synopsis(command), text(command.usageMessage().description())));
      if (command.findOption("--include") != null) {
        readers.add(name);
      }
      for (OptionSpec option : command.options()) {
        if (!option.hidden()
            && wordmill.getCommandSpec().findOption(option.longestName()) == null) {
          users.computeIfAbsent(entry(option), unseen -> new ArrayList<>()).add(name);
        }
      }
    }
    Map<String, List<Entry>> sections = new LinkedHashMap<>();
    for (Section section : Section.values()) {
      users.keySet().stream()
          .filter(option -> Section.of(nameOf(option)) == section)
          .sorted(Comparator.comparingInt(option -> section.placeOf(nameOf(option))))
          .map(option -> withCommands(option, users.getOrDefault(option, List.of()), readers))
          .forEach(row -> sections.computeIfAbsent(section.title, t -> new ArrayList<>()).add(row));
    }
    return new Reference(
        text(wordmill.getCommandSpec().usageMessage().description()), commands, sections);
  }

  /** The last name in a term such as {@code -o, --output FILE}. */
  private static String nameOf(Entry option) {
    return option.term().replaceFirst("^(-\\S+, )*(\\S+).*", "$2");
  }

  /** Names the commands that have an option, or those that lack it if they are fewer. */
  private static Entry withCommands(Entry option, List<String> having, List<String> readers) {
    List<String> lacking = new ArrayList<>(readers);
    lacking.removeAll(having);
    if (having.isEmpty() || lacking.isEmpty()) {
      return option;
    }
    String note =
        lacking.size() < having.size()
            ? " Not in " + String.join(", ", lacking)
            : " In " + String.join(", ", having);
    return new Entry(option.term(), option.meaning() + note + ".");
  }

  private static List<CommandSpec> leaves(CommandSpec command) {
    return command.subcommands().isEmpty()
        ? List.of(command)
        : command.subcommands().values().stream()
            .flatMap(child -> leaves(child.getCommandSpec()).stream())
            .toList();
  }

  private static String synopsis(CommandSpec command) {
    return command.qualifiedName()
        + command.positionalParameters().stream()
            .map(
                parameter -> {
                  boolean repeats = parameter.isMultiValue() && !parameter.hideParamSyntax();
                  return " " + parameter.paramLabel() + (repeats ? "..." : "");
                })
            .collect(Collectors.joining());
  }

  private static Entry entry(OptionSpec option) {
    String value = option.arity().max() > 0 ? " " + option.paramLabel() : "";
    return new Entry(String.join(", ", option.names()) + value, text(option.description()));
  }

  /** Descriptions are format strings, as in {@code --help}. */
  private static String text(String[] lines) {
    return String.join(" ", lines).replace("%n", " ").replace("%%", "%").strip();
  }
}
