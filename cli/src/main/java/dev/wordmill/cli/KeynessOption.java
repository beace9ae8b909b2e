package dev.wordmill.cli;

import dev.wordmill.options.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How strong the evidence for a keyword must be. */
final class KeynessOption {
  /** This is p < 0.05. A chart would make a weaker difference look like a finding. */
  private static final double LEAST_IN_PAGE = 3.84;

  @Option(
      names = "--min-keyness",
      paramLabel = "X",
      description =
          "Keep only keywords with a log-likelihood of at least X. Default: 0, or in a page 3.84.")
  private @Nullable Double least;

  boolean isGiven() {
    return least != null;
  }

  double least(boolean isForPage) {
    if (least == null) {
      return isForPage ? LEAST_IN_PAGE : 0;
    }
    if (!Double.isFinite(least) || least < 0) {
      throw new UsageException("--min-keyness must be a number of at least 0, such as 3.84");
    }
    return least;
  }
}
