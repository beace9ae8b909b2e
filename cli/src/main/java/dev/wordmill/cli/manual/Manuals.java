package dev.wordmill.cli.manual;

import dev.wordmill.cli.Main;
import dev.wordmill.cli.manual.Reference.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the manuals. The build runs this. */
public final class Manuals {
  private Manuals() {}

  /** Takes the folder to write into. */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    CommandLine wordmill = Main.withEveryCommand();
    Reference reference = Reference.of(wordmill);
    write(folder.resolve("options.md"), markdown(reference));
    write(folder.resolve("share/man/man1/wordmill.1"), manPage(reference));
    write(
        folder.resolve("share/bash-completion/completions/wordmill"),
        AutoComplete.bash("wordmill", wordmill));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private static String markdown(Reference reference) {
    StringBuilder page =
        new StringBuilder(
            """
            # Commands and options

            <!-- Made from the options' declarations. To update: cp cli/target/manuals/options.md docs/ -->

            Options may stand before or after the paths. Results go to standard output; progress, the summary and errors go
            to standard error. An option works in every command that reads text, unless its row names the commands that have or lack it.
            """);
    table(page, "Commands", "command", reference.commands());
    reference.optionsByTitle().forEach((title, options) -> table(page, title, "option", options));
    table(page, "Environment", "variable", Reference.ENVIRONMENT);
    table(page, "Exit codes", "code", Reference.EXIT_CODES);
    return page.toString();
  }

  private static void table(StringBuilder page, String title, String heading, List<Entry> rows) {
    page.append("\n## ").append(title).append("\n\n| ").append(heading);
    page.append(" | meaning |\n| --- | --- |\n");
    for (Entry row : rows) {
      page.append("| `").append(row.term().replace("|", "\\|")).append("` | ");
      page.append(row.meaning().replaceAll("[|<*]", "\\\\$0")).append(" |\n");
    }
  }

  private static String manPage(Reference reference) {
    StringBuilder page = new StringBuilder(".TH WORDMILL 1\n.SH NAME\nwordmill \\- ");
    page.append(roff(reference.summary())).append('\n');
    page.append(".SH SYNOPSIS\n.B wordmill\n.I COMMAND\n[OPTIONS] [PATHS]\n");
    section(page, "Commands", reference.commands());
    reference.optionsByTitle().forEach((title, options) -> section(page, title, options));
    section(page, "Environment", Reference.ENVIRONMENT);
    section(page, "Exit status", Reference.EXIT_CODES);
    return page.append(".SH SEE ALSO\nThe folder docs of the installation.\n").toString();
  }

  private static void section(StringBuilder page, String title, List<Entry> entries) {
    page.append(".SH ").append(title.toUpperCase(Locale.ROOT)).append('\n');
    for (Entry entry : entries) {
      page.append(".TP\n\\fB").append(roff(entry.term())).append("\\fR\n");
      page.append("\\&").append(roff(entry.meaning())).append('\n');
    }
  }

  private static String roff(String text) {
    return text.replace("\\", "\\e").replace("-", "\\-");
  }
}
