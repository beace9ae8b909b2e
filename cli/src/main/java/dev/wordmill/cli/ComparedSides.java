package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.listing.InputListing;
import dev.wordmill.options.UsageException;
import java.io.IOException;
import java.util.List;

/**
 * Lists and counts the TARGET and the REFERENCE of {@code compare}, within one budget of memory.
 */
final class ComparedSides {
  private final CountingRun run;
  private final Side target;
  private final Side reference;
  private final Plan targetPlan;
  private final Plan referencePlan;

  /**
   * What one side is to read.
   *
   * @param name what messages and pages call it
   */
  record Source(String name, List<String> paths, CountSettings settings) {}

  /** Lists both, so that a missing one is known before either is counted. */
  ComparedSides(CountingRun run, Source target, Source reference) throws IOException {
    this.run = run;
    this.target = new Side("TARGET", target, run);
    this.reference = new Side("REFERENCE", reference, run);
    this.targetPlan = Plan.of(this.target.settings, this.target.files, this.reference.files);
    this.referencePlan = Plan.of(reference.settings(), this.reference.files, this.target.files);
  }

  static CountSettings forReference(CountSettings ofTarget, boolean isSaved, boolean isForPage) {
    // Only a page lists the reference's own keywords, and so needs to know of its documents.
    CountSettings settings = isForPage ? ofTarget : ofTarget.withMinDocuments(1);
    ReadSettings reading = ofTarget.reading();
    if (!isSaved || reading.isSavedCounts()) {
      return settings;
    }
    if (settings.minDocuments() > 1) {
      throw new UsageException(
          "in a page, --min-doc-freq tests both sides, so it cannot be used with --reference-counts");
    }

    // Results are saved as UTF-8, whatever the encoding and format of the target.
    return settings.withReading(
        ReadSettings.DEFAULT
            .withSavedCounts(true)
            .withMalformedReplaced(reading.replacesMalformed())
            .withMostBad(reading.mostBad()));
  }

  boolean hasPipe() {
    return target.files.bytes() == InputFile.UNKNOWN_SIZE;
  }

  SharedFiles sharedFiles() throws IOException {
    return SharedFiles.of(target.files, reference.files, run.resources());
  }

  Counts countTarget() throws IOException {
    return target.count(targetPlan, run.resources());
  }

  Counts countReferenceBeside(Counts ofTarget) throws IOException {
    return reference.count(referencePlan, ofTarget.leaveRoom(run.resources()));
  }

  /**
   * No manifest can show that one list holds pairs and the other words. Every pair would be a
   * keyword.
   */
  void checkSameKind(Counts ofTarget, Counts ofReference) throws IOException {
    long one = ofTarget.summary().report().entryLengths();
    long other = ofReference.summary().report().entryLengths();
    boolean isChecked =
        targetPlan.hasUnknownCut()
            && run.settings().words().only().isEmpty()
            && !run.settings().ignoresRules();
    if (isChecked && (one & other) == 0) {
      throw new WordmillException(
          reference.path
              + ": holds counts of "
              + kind(Long.numberOfTrailingZeros(other))
              + ", but TARGET has "
              + kind(Long.numberOfTrailingZeros(one)),
          Remedy.NAME_NGRAM);
    }
  }

  private static String kind(int words) {
    return words == 1 ? "single words" : words + "-grams";
  }

  /** TARGET or REFERENCE, listed. */
  private static final class Side {
    private final String role;
    private final String path;
    private final CountSettings settings;
    private final CountingRun run;
    private final InputListing files;

    Side(String role, Source source, CountingRun run) throws IOException {
      this.role = role;
      this.path = source.name();
      this.settings = source.settings();
      this.run = run;
      try {
        files = run.list(source.paths(), settings);
      } catch (WordmillException e) {
        throw withHint(e);
      }
      if (files.files() == 0) {
        throw empty("has no files to read");
      }
    }

    Counts count(Plan plan, Resources resources) throws IOException {
      Counts counts;
      try {
        counts = run.count(files, plan, resources);
      } catch (WordmillException e) {
        throw withHint(e);
      }
      if (counts.summary().words() == 0) {
        counts.close();
        int ngram = plan.settings().ngram();
        throw empty(ngram == 1 ? "has no words" : "has no " + ngram + " words in a row");
      }
      return counts;
    }

    private WordmillException withHint(WordmillException failure) {
      boolean isCounts =
          failure.remedy() == Remedy.READ_COUNTS || failure.remedy() == Remedy.READ_LIST;
      return isCounts && role.equals("REFERENCE")
          ? new WordmillException(
              String.valueOf(failure.getMessage()),
              failure.remedy(),
              List.of("If TARGET is text, use --reference-counts in place of --counts."))
          : failure;
    }

    private IOException empty(String how) {
      String name = path.equals("-") ? "standard input" : path;
      return new IOException(
          name + ": " + role + " is empty: it " + how + ", so there is nothing to compare");
    }
  }
}
