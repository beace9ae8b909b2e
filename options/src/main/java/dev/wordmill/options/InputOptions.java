package dev.wordmill.options;

import dev.wordmill.input.Encoding;
import dev.wordmill.input.InputSelection;
import dev.wordmill.input.Markup;
import dev.wordmill.input.ReadSettings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which files are read, and how their bytes become text. */
@Heading("Input")
public final class InputOptions {
  private enum Malformed {
    ERROR,
    REPLACE
  }

  /** The choices of {@link Markup} that a user can name. */
  private enum NamedMarkup {
    HTML,
    MARKDOWN,
    NONE
  }

  @Option(
      names = "--include",
      paramLabel = "GLOB",
      description =
          "In folders, archives and globs, read only files whose name matches. Repeatable.")
  private List<String> includes = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description =
          "In folders, archives and globs, skip files and folders whose name matches. Repeatable.")
  private List<String> excludes = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "[GLOB=]NAME",
      description =
          "The text's encoding, such as GBK, Big5 or windows-1252. Default: UTF-8."
              + " With a GLOB, only of the files whose name matches. Repeatable.")
  private List<String> encodings = new ArrayList<>();

  @Option(
      names = "--malformed",
      paramLabel = "error|replace",
      description = "Stop at invalid bytes and NUL (default), or count them as Hadoop does.")
  private Malformed malformed = Malformed.ERROR;

  @Option(
      names = "--input-format",
      paramLabel = "NAME",
      description = "Read files as if this were their suffix: text, csv, json, html, pdf...")
  private @Nullable String format;

  @Option(
      names = "--json-field",
      paramLabel = "PATH",
      description = "Count this field of JSON, such as text or messages.content. Repeatable.")
  private List<String> jsonFields = new ArrayList<>();

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "Count this column of a table. Without a header, give its number. Repeatable.")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--markup",
      paramLabel = "html|markdown|none",
      description = "Count only the visible text of cells or fields that hold this markup.")
  private @Nullable NamedMarkup markup;

  @Option(
      names = "--skip-bad",
      paramLabel = "N|all",
      description = "Go on past at most N bad records or files, and name the first.")
  private @Nullable String mostBad;

  @Option(names = "--counts", description = "Read saved counts in place of text, and add them up.")
  private boolean counts;

  public ReadSettings settings() {
    ReadSettings settings =
        withEncodings()
            .withMalformedReplaced(malformed == Malformed.REPLACE)
            .withMostBad(mostBad())
            .withSavedCounts(counts);
    String option = counts ? " with --counts" : "";
    try {
      if (!jsonFields.isEmpty()) {
        option = "--json-field" + option;
        settings = settings.withJsonFields(jsonFields.toArray(new String[0]));
      }
      if (!columns.isEmpty()) {
        option = "--column" + (jsonFields.isEmpty() ? option : " with " + option);
        settings = settings.withColumns(columns.toArray(new String[0]));
      }
      if (markup != null) {
        option = "--markup with --counts";
        settings = settings.withMarkup(Markup.valueOf(markup.name()));
      }
      option = "--input-format " + format;
      return format == null ? settings : settings.withFormat(format);
    } catch (IllegalArgumentException e) {
      throw new UsageException(option, e);
    }
  }

  private ReadSettings withEncodings() {
    ReadSettings settings = ReadSettings.DEFAULT;
    for (String given : encodings) {
      int equals = given.lastIndexOf('=');
      Encoding encoding = encodingNamed(given.substring(equals + 1), given);
      String glob = given.substring(0, Math.max(0, equals));
      if (equals == 0 || glob.contains("/")) {
        throw new UsageException(
            "--encoding " + given + ": the glob is for a file's name, without its folder");
      }
      try {
        settings =
            equals < 0 ? settings.withEncoding(encoding) : settings.withEncoding(glob, encoding);
      } catch (IllegalArgumentException e) {
        throw new UsageException("--encoding " + given, e);
      }
    }
    return settings;
  }

  private static Encoding encodingNamed(String name, String given) {
    try {
      return Encoding.named(name);
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          "--encoding "
              + given
              + ": unknown encoding; try UTF-8, GBK, Big5, Shift_JIS,"
              + " windows-1252 or UTF-16LE");
    }
  }

  private long mostBad() {
    if (mostBad == null || mostBad.equalsIgnoreCase("all")) {
      return mostBad == null ? 0 : ReadSettings.ALL;
    }
    if (!mostBad.matches("[0-9]{1,18}")) {
      throw new UsageException("--skip-bad " + mostBad + ": write a number, or all");
    }
    return Long.parseLong(mostBad);
  }

  /** The command's own rules, with {@code --include} and {@code --exclude} added. */
  public InputSelection selection(InputSelection base) {
    InputSelection selection = base;
    String option = "";
    try {
      for (String glob : includes) {
        option = "--include " + glob;
        selection = selection.including(glob);
      }
      for (String glob : excludes) {
        option = "--exclude " + glob;
        selection = selection.excluding(glob);
      }
    } catch (IllegalArgumentException e) {
      throw new UsageException(option, e);
    }
    return selection;
  }
}
