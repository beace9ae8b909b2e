package dev.wordmill.options;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words the parser's complaints. Its own guesses look only at a name's first letters. */
final class Typos {
  private Typos() {}

  static String problem(ParameterException failure) {
    return String.valueOf(failure.getMessage())
        .replaceFirst("is not (a long|an int)$", "is not a whole number");
  }

  static String hint(ParameterException failure) {
    CommandSpec command = failure.getCommandLine().getCommandSpec();
    List<String> meant = meant(failure, command);
    return (meant.isEmpty() ? "" : "Did you mean " + String.join(" or ", meant) + "? ")
        + ("See " + command.qualifiedName() + " --help.");
  }

  private static List<String> meant(ParameterException failure, CommandSpec command) {
    if (failure instanceof UnmatchedArgumentException) {
      List<String> unmatched = ((UnmatchedArgumentException) failure).getUnmatched();
      String typed = unmatched.isEmpty() ? "" : unmatched.get(0).split("=", 2)[0];
      return nearest(
          typed,
          typed.startsWith("-") ? command.optionsMap().keySet() : command.subcommands().keySet());
    }
    boolean asksForAll = "all".equals(failure.getValue()) && command.findOption("--all") != null;
    return asksForAll ? Collections.singletonList("--all") : Collections.emptyList();
  }

  /** The names that are fewest slips away, up to one in four letters. A cut name has one slip. */
  private static List<String> nearest(String typed, Collection<String> names) {
    List<String> nearest = new ArrayList<>();
    int fewest = (typed.length() + 1) / 4;
    for (String name : new TreeSet<>(names)) {
      int slips = name.startsWith(typed) ? 1 : slips(typed, name);
      if (slips < fewest) {
        nearest.clear();
        fewest = slips;
      }
      if (slips == fewest) {
        nearest.add(name);
      }
    }
    return nearest;
  }

  /** How many letters are added, dropped or changed, or swapped with a neighbour. */
  private static int slips(String typed, String name) {
    int[][] slips = new int[typed.length() + 1][name.length() + 1];
    for (int i = 0; i <= typed.length(); i++) {
      for (int j = 0; j <= name.length(); j++) {
        if (i == 0 || j == 0) {
          slips[i][j] = i + j;
          continue;
        }
        int changed = slips[i - 1][j - 1] + (typed.charAt(i - 1) == name.charAt(j - 1) ? 0 : 1);
        slips[i][j] = Math.min(changed, Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && typed.charAt(i - 1) == name.charAt(j - 2)
            && typed.charAt(i - 2) == name.charAt(j - 1)) {
          slips[i][j] = Math.min(slips[i][j], slips[i - 2][j - 2] + 1);
        }
      }
    }
    return slips[typed.length()][name.length()];
  }
}
