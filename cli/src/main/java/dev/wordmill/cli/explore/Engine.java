package dev.wordmill.cli.explore;

import dev.wordmill.Counts;
import dev.wordmill.Progress;
import dev.wordmill.Resources;
import dev.wordmill.Summary;
import dev.wordmill.Wordmill;
import dev.wordmill.context.Concordance;
import dev.wordmill.corpus.StoredCorpus;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import java.io.IOException;

/** Runs the counts and searches of one question on the stored corpus. */
record Engine(StoredCorpus corpus, Resources resources, Progress progress) {
  Counts count(Plan plan) throws IOException {
    return wordmill(plan.settings()).count(corpus, plan);
  }

  Summary read(CountSettings settings, Concordance search) throws IOException {
    return wordmill(settings).read(corpus, search);
  }

  /** For a second count, while this one is open. */
  Engine beside(Counts open) throws IOException {
    return new Engine(corpus, open.leaveRoom(resources), progress);
  }

  private Wordmill wordmill(CountSettings settings) {
    return Wordmill.builder().settings(settings).resources(resources).progress(progress).build();
  }
}
