package dev.wordmill.cli;

import dev.wordmill.Resources;
import dev.wordmill.Wordmill;
import dev.wordmill.cli.destination.Destination;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.InputSelection;
import dev.wordmill.options.InputOptions;
import dev.wordmill.options.ResourceOptions;
import dev.wordmill.options.WordOptions;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Mixin;

/** The options of counting that {@code top}, {@code compare} and {@code report} share. */
final class CountingOptions {
  static final String INPUTS = "Files, folders, globs, - for standard input, or URIs.";

  @Mixin private WordOptions words = new WordOptions();
  @Mixin private InputOptions input = new InputOptions();
  @Mixin private ResourceOptions resources = new ResourceOptions();

  Resources resources() {
    return resources.resources();
  }

  /** Reads the word lists, and so must be called only once. */
  CountSettings settings(Session session, List<String> inputs, Destination destination)
      throws IOException {
    NamedFiles.check(inputs, words.listFiles(), destination.file());
    return words.settings(input.format(), WordRules.Split.WORDS, session.messages()::warn);
  }

  /** An engine for one count. */
  Wordmill engine(Session session, CountSettings settings, Resources share) {
    return Wordmill.builder()
        .settings(settings)
        .selection(input.selection(InputSelection.DEFAULT))
        .resources(share)
        .storage(session.storage())
        .progress(session.progress())
        .build();
  }
}
