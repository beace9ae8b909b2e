package dev.wordmill.options;

import dev.wordmill.count.CountSettings;
import dev.wordmill.format.table.MetadataTable;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.PathFields;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.storage.LocalLocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which documents are read, which are counted together, and whether they are counted too. */
@Heading("Groups")
public final class GroupOptions {
  private final List<String> by = new ArrayList<>();
  private final List<String> patterns = new ArrayList<>();

  private @Nullable String parts;
  private boolean holdsAllMetadata;

  /** For each pattern, the place of the last field that was named before it, or -1. */
  private final List<Integer> fieldOfPattern = new ArrayList<>();

  @Option(
      names = "--where",
      paramLabel = "'FIELD OP VALUE'",
      description =
          "Read only the documents that pass. OP is = != < <= > >= ~ (a pattern is found) or !~. Repeatable.")
  private List<String> conditions = new ArrayList<>();

  @Option(
      names = "--metadata",
      paramLabel = "TABLE",
      description =
          "Give documents the columns of this table as fields. Its first column holds the keys.")
  private @Nullable Path metadata;

  @Option(
      names = "--metadata-key",
      paramLabel = "FIELD",
      description = "The field to look up in that first column. Default: the file's path or name.")
  private @Nullable String metadataKey;

  @Option(
      names = "--section",
      paramLabel = "REGEX",
      description =
          "Start a section, such as a chapter, at each line that matches. For --by section.")
  private @Nullable String section;

  @Option(names = "--by-document", description = "Make each document a group, named path:number.")
  private boolean byDocument;

  @Option(names = "--doc-freq", description = "Add the number of documents that hold each word.")
  private boolean documentFrequency;

  @Option(
      names = "--min-doc-freq",
      paramLabel = "N",
      description = "Keep only words that at least N documents hold.")
  private long minDocuments = 1;

  @Option(
      names = "--by",
      paramLabel = "file|folder|FIELD",
      description =
          "Count each group on its own: by file, by folder, or by a field. Repeatable, with a column for each.")
  void setFields(@Nullable List<String> soFar) {
    by.clear();
    by.addAll(soFar == null ? Collections.emptyList() : soFar);
  }

  /**
   * The parser calls these two methods in the order of the command line, which fields would lose.
   */
  @Option(
      names = "--by-pattern",
      paramLabel = "REGEX",
      description =
          "Take from the --by before it only what this pattern, or its first group, matches.")
  void setPatterns(@Nullable List<String> soFar) {
    while (soFar != null && patterns.size() < soFar.size()) {
      patterns.add(soFar.get(patterns.size()));
      fieldOfPattern.add(by.size() - 1);
    }
  }

  public boolean hasGroups() {
    return !by.isEmpty() || byDocument;
  }

  /** Has each group counted in the parts that this field names, as a further column. */
  public void addParts(String field) {
    if (byDocument) {
      throw new UsageException(
          "--dispersion divides groups, and --by-document leaves nothing to divide");
    }
    parts = field;
  }

  /** Keeps every column of the metadata, and not just those that these options name. */
  public void holdAllMetadata() {
    holdsAllMetadata = true;
  }

  /** The table of metadata, if there is one. No output may replace it. */
  public List<Path> files() {
    return metadata == null ? Collections.emptyList() : Collections.singletonList(metadata);
  }

  /** The settings, with these options added. This reads the metadata, which may be a pipe. */
  public CountSettings addTo(CountSettings settings) throws IOException {
    if (by.isEmpty() && !patterns.isEmpty()) {
      throw new UsageException("--by-pattern needs --by");
    } else if (metadata == null && metadataKey != null) {
      throw new UsageException("--metadata-key needs --metadata");
    }
    String option = byDocument && by.isEmpty() ? "--by-document" : "--by";
    try {
      ReadSettings reading =
          hasGroups() ? settings.reading().withGrouping(grouping()) : settings.reading();
      if (parts != null) {
        option = "--dispersion";
        reading = reading.withGrouping(grouping().andBy(parts));
      }
      for (String condition : conditions) {
        option = "--where " + condition;
        reading = reading.withCondition(condition);
      }
      option = "--section";
      reading = section == null ? reading : reading.withSection(section);
      option = "--metadata-key";
      if (metadata != null) {
        String key = metadataKey == null ? PathFields.FILE : metadataKey;
        reading =
            reading.withMetadata(
                MetadataTable.read(
                    new LocalLocation(metadata),
                    key,
                    holdsAllMetadata ? settings.reading() : reading));
      }
      option = "--by";
      CountSettings grouped = settings.withReading(reading);
      option = "--min-doc-freq";
      return grouped.withDocumentFrequency(documentFrequency).withMinDocuments(minDocuments);
    } catch (IllegalArgumentException e) {
      throw new UsageException(option, e);
    }
  }

  /** The groups that the user has asked for, without any {@linkplain #addParts parts}. */
  public Grouping grouping() {
    Grouping grouping = Grouping.NONE;
    for (String field : by) {
      grouping = grouping.andBy(field);
    }
    for (int i = 0; i < patterns.size(); i++) {
      int field = by.size() == 1 ? 0 : fieldOfPattern.get(i);
      if (field < 0 || !grouping.patterns().get(field).isEmpty()) {
        throw new UsageException(
            "--by-pattern " + patterns.get(i) + ": each pattern must follow a --by of its own");
      }
      try {
        grouping = grouping.withPattern(field, patterns.get(i));
      } catch (PatternSyntaxException e) {
        throw new UsageException("--by-pattern", e);
      }
    }
    return byDocument ? grouping.andByDocument() : grouping;
  }
}
