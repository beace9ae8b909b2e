package dev.wordmill.cli.explore;

import dev.wordmill.count.CountSettings;
import dev.wordmill.words.WordRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * The command line of {@code explore}, from which those of the views are made.
 *
 * @param stopWordFiles the values of {@code --stop-words} that name no built-in list
 */
public record Invocation(
    List<String> inputs, CountSettings settings, ParseResult parsed, List<String> stopWordFiles) {
  /** The options that each view sets for itself, or that only the server has. */
  private static final Set<String> NOT_PASSED_ON =
      Set.of(
          "--no-open",
          "--quiet",
          "--debug",
          "--by",
          "--by-pattern",
          "--ngram",
          "--stop-words",
          "--min-length",
          "--document");

  /** The options that choose among the words, which a search ignores, and their properties. */
  private static final Map<String, String> CHOICES =
      Map.of(
          "--only", "words.only",
          "--categories", "words.categories",
          "--keep-words", "words.keep-words",
          "--min-length", "words.min-length",
          "--no-numbers", "words.no-numbers");

  /**
   * A command on the same input, with the options that still hold.
   *
   * @param query null for a command that has none
   * @param hasFilters whether the lists and filters are among those options
   */
  ShellLine line(String command, @Nullable String query, boolean hasFilters) {
    List<String> operands = new ArrayList<>(query == null ? List.of() : List.of(query));
    operands.addAll(inputs);
    ShellLine line = new ShellLine(command, operands);
    for (OptionSpec option : parsed.matchedOptionsSet()) {
      String name = option.longestName();
      if (NOT_PASSED_ON.contains(name) || (!hasFilters && CHOICES.containsKey(name))) {
        continue;
      }
      if (option.arity().max() == 0) {
        line.flag(name);
      } else {
        option.originalStringValues().forEach(value -> line.option(name, value));
      }
    }
    return line;
  }

  /** The rules that such a command has. They have no built-in stop words. */
  WordRules rules(boolean hasFilters, boolean hasOwnStopWords) {
    Map<String, String> properties = new HashMap<>(settings.words().toProperties());
    properties.remove("words.built-in-stop-words");
    if (!hasOwnStopWords) {
      properties.remove("words.stop-words");
    }
    if (!hasFilters) {
      properties.keySet().removeAll(CHOICES.values());
    }
    return WordRules.fromProperties(properties);
  }
}
