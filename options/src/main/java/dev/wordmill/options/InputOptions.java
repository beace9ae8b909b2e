package dev.wordmill.options;

import dev.wordmill.input.InputSelection;
import dev.wordmill.input.TextFormat;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which files are read, and how their bytes become text. */
public final class InputOptions {
  private enum Malformed {
    ERROR,
    REPLACE
  }

  @Option(
      names = "--include",
      paramLabel = "GLOB",
      description = "In folders and globs, read only files whose name matches. Repeatable.")
  private List<String> includes = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description = "In folders and globs, skip files and folders whose name matches. Repeatable.")
  private List<String> excludes = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description =
          "Of files without a byte-order mark: GBK, Big5, windows-1252... Default: UTF-8.")
  private @Nullable String encoding;

  @Option(
      names = "--malformed",
      paramLabel = "error|replace",
      description = "For invalid bytes and NUL: stop (default), or count as Hadoop does.")
  private Malformed malformed = Malformed.ERROR;

  @Option(
      names = "--json-field",
      paramLabel = "PATH",
      description = "Read JSON Lines, and count this string of each record: text, meta.title.")
  private @Nullable String jsonField;

  @Option(names = "--counts", description = "Read saved results, and add them up.")
  private boolean counts;

  public TextFormat format() {
    TextFormat format = TextFormat.PLAIN;
    try {
      format = encoding == null ? format : format.withEncoding(Charset.forName(encoding));
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          "--encoding "
              + encoding
              + ": unknown encoding; try UTF-8, GBK, Big5, Shift_JIS,"
              + " windows-1252 or UTF-16LE");
    }
    try {
      return format
          .withMalformedReplaced(malformed == Malformed.REPLACE)
          .withJsonField(jsonField)
          .withSavedCounts(counts);
    } catch (IllegalArgumentException e) {
      throw new UsageException(e);
    }
  }

  /** The command's own rules, with {@code --include} and {@code --exclude} added. */
  public InputSelection selection(InputSelection base) {
    InputSelection selection = base;
    try {
      for (String glob : includes) {
        selection = selection.including(glob);
      }
      for (String glob : excludes) {
        selection = selection.excluding(glob);
      }
    } catch (IllegalArgumentException e) {
      throw new UsageException(e);
    }
    return selection;
  }
}
