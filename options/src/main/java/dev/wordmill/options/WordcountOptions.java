package dev.wordmill.options;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.InputSelection;
import dev.wordmill.listing.Output;
import dev.wordmill.output.OutputSettings;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.Storage;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Everything that {@code wordcount} takes on both engines. */
public final class WordcountOptions {
  @Parameters(
      paramLabel = "IN... OUT",
      hideParamSyntax = true,
      description =
          "Files, folders, archives, globs, URIs or, except in a job, - for standard input;"
              + " then the folder to create.")
  private List<String> paths = new ArrayList<>();

  @Option(names = "--overwrite", description = "Replace OUT if it is an earlier result, or empty.")
  private boolean overwrite;

  @Option(names = "--reducers", paramLabel = "N", description = "The number of parts. Default: 1.")
  private @Nullable Integer reducers;

  @Mixin private GenericOptions generic = new GenericOptions();
  @Mixin private InputOptions input = new InputOptions();
  @Mixin private WordOptions words = new WordOptions();

  @Mixin private GroupOptions groups = new GroupOptions();
  @Mixin private SummaryFile summary = new SummaryFile();

  /** See {@link SummaryFile#prepare}. */
  public List<Output> prepareSummary() throws IOException {
    List<Path> others = words.listFiles();
    others.addAll(groups.files());
    String scheme = LocalLocation.schemeOf(out());
    if (scheme == null || scheme.equals("file")) {
      others.add(((LocalLocation) Storage.LOCAL.resolve(out())).path());
    }
    return summary.prepare(others);
  }

  public GenericOptions generic() {
    return generic;
  }

  /** The named inputs, and those that the properties add. */
  public List<String> inputs(JobProperties properties) {
    int outIndex = outIndex();
    List<String> inputs = properties.inputs();
    inputs.addAll(paths.subList(0, outIndex));
    return inputs;
  }

  public String out() {
    String out = paths.get(outIndex());
    if (out.equals("-")) {
      throw new UsageException(
          "OUT is a folder, so it cannot be -; to print counts, use top --all --format tsv");
    }
    return out;
  }

  private int outIndex() {
    if (paths.size() < 2) {
      throw new UsageException("wordcount needs at least one input and then OUT: IN... OUT");
    }
    return paths.size() - 1;
  }

  /** Reads the word lists, and so must be called only once. */
  public CountSettings settings(Consumer<String> warnings) throws IOException {
    return groups.addTo(words.settings(input.settings(), WordRules.Split.WHITESPACE, warnings));
  }

  public InputSelection selection(JobProperties properties) {
    return input.selection(InputSelection.HADOOP.withSubfolders(properties.subfolders()));
  }

  /** The result's layout, but for its compression, which each engine finds in its own way. */
  public OutputSettings output(JobProperties properties) {
    properties.checkSupported();
    if (reducers != null && reducers < 1) {
      throw new UsageException("--reducers must be at least 1");
    }
    return properties
        .output()
        .withReducers(reducers != null ? reducers : properties.reducers())
        .withOverwrite(overwrite);
  }
}
