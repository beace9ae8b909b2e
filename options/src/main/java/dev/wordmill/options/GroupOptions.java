package dev.wordmill.options;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Grouping;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which documents are counted together, and whether they are counted too. */
@Heading("Groups")
public final class GroupOptions {
  @Option(
      names = "--by",
      paramLabel = "file|folder|FIELD",
      description = "Count each group on its own: by file, by folder, or by a column or JSON path.")
  private @Nullable String by;

  @Option(
      names = "--by-pattern",
      paramLabel = "REGEX",
      description = "Name a group by the first capturing group of this pattern in its value.")
  private @Nullable String pattern;

  @Option(names = "--doc-freq", description = "Add the number of documents that hold each word.")
  private boolean documentFrequency;

  @Option(
      names = "--min-doc-freq",
      paramLabel = "N",
      description = "Keep only words that at least N documents hold.")
  private long minDocuments = 1;

  public boolean hasGroups() {
    return by != null;
  }

  /** The settings, with these options added. */
  public CountSettings addTo(CountSettings settings) {
    if (by == null && pattern != null) {
      throw new UsageException("--by-pattern needs --by");
    }
    String option = "--by";
    try {
      CountSettings grouped =
          by == null ? settings : settings.withGrouping(withPattern(Grouping.by(by)));
      option = "--min-doc-freq";
      return grouped.withDocumentFrequency(documentFrequency).withMinDocuments(minDocuments);
    } catch (IllegalArgumentException e) {
      throw new UsageException(option, e);
    }
  }

  private Grouping withPattern(Grouping grouping) {
    try {
      return pattern == null ? grouping : grouping.withPattern(pattern);
    } catch (PatternSyntaxException e) {
      throw UsageException.badPattern("--by-pattern", e);
    }
  }
}
