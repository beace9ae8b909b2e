package dev.wordmill.options;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Rewords the parser's complaints, and suggests the name that was meant. The parser's own guesses
 * look only at a name's first letters.
 */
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

  /**
   * The names that are fewest edits away, up to one edit in four letters. Leaving off the end of a
   * name is one edit.
   */
  private static List<String> nearest(String typed, Collection<String> names) {
    List<String> nearest = new ArrayList<>();
    int fewest = (typed.length() + 1) / 4;
    for (String name : new TreeSet<>(names)) {
      int edits = name.startsWith(typed) ? 1 : editDistance(typed, name);
      if (edits < fewest) {
        nearest.clear();
        fewest = edits;
      }
      if (edits == fewest) {
        nearest.add(name);
      }
    }
    return nearest;
  }

  /**
   * The edit distance: how many letters are added, dropped or changed, or swapped with a neighbour.
   */
  private static int editDistance(String typed, String name) {
    int[][] edits = new int[typed.length() + 1][name.length() + 1];
    for (int i = 0; i <= typed.length(); i++) {
      for (int j = 0; j <= name.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int changed = edits[i - 1][j - 1] + (typed.charAt(i - 1) == name.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(changed, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && typed.charAt(i - 1) == name.charAt(j - 2)
            && typed.charAt(i - 2) == name.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[typed.length()][name.length()];
  }
}
