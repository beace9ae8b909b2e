package dev.wordmill.cli.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.Main;
import dev.wordmill.cli.results.Desk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

final class HelpIT {
  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
  }

  @Test
  void theOverviewFitsOneScreenAndNamesEveryCommand() {
    String help = desk.out("wordmill --help");
    assertThat(help.lines()).hasSizeLessThan(24).allMatch(line -> line.length() <= 80);
    assertThat(Main.withEveryCommand().getSubcommands().keySet())
        .allMatch(name -> help.contains("\n  " + name + " "));
  }

  @Test
  void eachCommandHasTwoExamplesThatParse() {
    Set<String> names = new HashSet<>(Main.withEveryCommand().getSubcommands().keySet());
    names.removeAll(List.of("hadoop", "hdfs"));
    for (String name : names) {
      String help =
          Main.withEveryCommand()
              .getSubcommands()
              .get(name)
              .getUsageMessage(CommandLine.Help.Ansi.OFF);
      List<String> examples =
          help.lines()
              .dropWhile(line -> !line.equals("Examples:"))
              .skip(1)
              .takeWhile(line -> !line.isEmpty())
              .toList();
      assertThat(examples).as(name).hasSize(2);
      for (String example : examples) {
        // The shell takes the line apart, and runs nothing of ours.
        String[] arguments =
            desk.out(
                    "wordmill() { printf '%s\\n' \"$@\" >&3; }; exec 3>&1; "
                        + example.replaceAll(" >>.*|\"\\$\\(.*\\)\"", ""))
                .split("\n");
        assertThat(Main.withEveryCommand().parseArgs(arguments).hasSubcommand())
            .as(example)
            .isTrue();
      }
    }
  }

  @Test
  void optionsStandUnderHeadings() {
    assertThat(desk.out("wordmill top --help"))
        .containsSubsequence(
            "Examples:",
            "Options:",
            "--format",
            "Words:",
            "--stop-words",
            "Groups:",
            "--by=",
            "Input:",
            "--column=",
            "Resources:",
            "--memory",
            "General:",
            "--quiet");
  }

  @Test
  void commonSlipsSayWhatToType() {
    desk.out("echo fig fig yam | tee a.txt b.txt c.txt");
    desk.fails("wordmill compare a.txt *.txt", 2, "put a glob in quotes");
    desk.fails("wordmill top a.txt --stopwords en", 2, "Did you mean --stop-words?");
    desk.fails("wordmill top a.txt --treads=2", 2, "Did you mean --threads?");
    desk.fails("wordmill tpo a.txt", 2, "Did you mean top?");
    desk.fails("wordmill top a.txt -n all", 2, "is not a whole number\nDid you mean --all?");
    desk.fails(
        "wordmill report a.txt -o a.html --doc-freq", 2, "'--doc-freq'\nSee wordmill report");
    assertThat(desk.run("wordmill top a.txt --ngram 2").ok().err())
        .contains(" 2 2-grams, 2 distinct");
  }
}
