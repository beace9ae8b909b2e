package dev.wordmill.cli;

import dev.wordmill.options.GroupOptions;
import dev.wordmill.options.InputOptions;
import dev.wordmill.options.ResourceOptions;
import dev.wordmill.options.SummaryFile;
import dev.wordmill.options.WordOptions;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;

/** The options of a {@link CountingRun}. */
final class CountingOptions {
  static final String INPUTS = "Files, folders, archives, globs, - for standard input, or URIs.";

  @Mixin WordOptions words = new WordOptions();
  @Mixin GroupOptions groups = new GroupOptions();
  @Mixin InputOptions input = new InputOptions();
  @Mixin SummaryFile summary = new SummaryFile();
  @Mixin ResourceOptions resources = new ResourceOptions();

  /** The names of the options that mean nothing where words are read in order, and these too. */
  static List<String> ofCountsAnd(String... more) {
    List<String> names =
        new ArrayList<>(
            List.of("--counts", "--ignore-rules", "--ngram", "--doc-freq", "--min-doc-freq"));
    names.addAll(List.of(more));
    return names;
  }
}
