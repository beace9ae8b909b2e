package dev.wordmill.cli.manual;

import java.util.List;

/** What an option is for. The reference has a section for each purpose, in this order. */
enum Section {
  FILES(
      "Choosing and reading files",
      "--include --exclude --encoding --malformed --input-format --json-field --column --markup"
          + " --skip-bad"),
  DOCUMENTS(
      "Choosing and grouping documents",
      "--where --target-where --reference-where --metadata --metadata-key --by --by-pattern --by-document --document --section"),
  WORDS(
      "Cutting text into words",
      "--split --pattern --case --language --dictionary --lemmas --stems --merge --ngram"),
  FILTERS(
      "Choosing which words count",
      "--stop-words --keep-words --pos --min-length --no-numbers --only --categories --words"
          + " --min-count --min-doc-freq"),
  SAVED("Reading saved counts", "--counts --reference-counts --ignore-rules"),
  MEASURES("Measuring and ranking", "--rank --doc-freq --dispersion --diversity --min-keyness"),
  CONTEXT("Looking at contexts", "--context --window --sort --sample --seed"),
  OUTPUT("Writing the result", "-n --all --format --output --overwrite --reducers --no-open"),
  RESOURCES("Threads, memory and disk", "--threads --memory --temp-dir"),
  MESSAGES("Messages and help", "--summary --quiet --debug --help --version"),
  HADOOP("Hadoop's own options", "-D -conf -fs -jt -libjars -files -archives -tokenCacheFile"),
  SANDBOX("Running the sandbox", "--yarn --yes --trust-local-users"),
  /** An option that is not named above is still listed. */
  OTHER("Other options", "");

  final String title;

  /** The longest name of each option, with spaces between them. */
  private final String options;

  Section(String title, String options) {
    this.title = title;
    this.options = options;
  }

  static Section of(String option) {
    for (Section section : values()) {
      if (section.placeOf(option) >= 0) {
        return section;
      }
    }
    return OTHER;
  }

  /** Where in this section an option stands, or -1. */
  int placeOf(String option) {
    return List.of(options.split(" ", -1)).indexOf(option);
  }
}
