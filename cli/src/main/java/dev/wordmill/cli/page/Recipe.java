package dev.wordmill.cli.page;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.words.WordRules;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/**
 * What was counted and how, in words for the page's reader.
 *
 * @param command the command line, once it has been parsed
 */
public record Recipe(List<String> inputs, CountSettings counting, CommandSpec command) {
  private static final int MOST_IN_TITLE = 3;
  private static final int MOST_LISTED = 30;

  public String title() {
    return listed(inputs.stream().map(Recipe::shortName).toList(), MOST_IN_TITLE);
  }

  /** The last part of a path, or the whole of a glob. */
  static String shortName(String input) {
    if (input.equals("-")) {
      return "Standard input";
    }
    String name = new File(input.equals(".") ? new File("").getAbsolutePath() : input).getName();
    return name.isEmpty() || name.contains("*") ? input : name;
  }

  /** Every setting that bears on the result. Those that are rarely used appear only if they are. */
  Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>();
    WordRules words = counting.words();
    ReadSettings reading = counting.reading();
    settings.put(
        "Input", inputs.equals(List.of("-")) ? "standard input" : listed(inputs, MOST_LISTED));
    settings.put("Include", listed("--include"));
    settings.put("Exclude", listed("--exclude"));
    settings.put("Read as", readAs(reading));
    settings.put("Reference", isGiven("--reference-counts") ? "saved counts" : "");
    settings.put("Where", listed("--where"));
    settings.put("Metadata", listed("--metadata"));
    settings.put("Metadata key", listed("--metadata-key"));
    settings.put("Sections", listed("--section"));
    settings.put("Groups", reading.grouping().hasGroups() ? "by " + reading.grouping().name() : "");
    settings.put("Group pattern", reading.grouping().pattern());
    settings.put("Encoding", reading.encoding().toString());
    settings.put("Encodings by name", String.join(", ", reading.encodingsByName()));
    settings.put("Markup", reading.markup().isRendered() ? lowerCase(reading.markup()) : "");
    settings.put("Malformed bytes", reading.replacesMalformed() ? "replaced" : "");
    settings.put("Skip bad", listed("--skip-bad"));
    settings.put("Split", words.tokensAreLines() ? "" : lowerCase(words.split()));
    settings.put("Pattern", words.pattern());
    settings.put("Case", lowerCase(words.letterCase()));
    settings.put("Language", words.language());
    settings.put("Lemmas", listed("--lemmas"));
    settings.put("Stems", listed("--stems"));
    settings.put("Word classes", listed("--pos"));
    settings.put("Dictionary", listed("--dictionary"));
    settings.put("Merge", listed("--merge"));
    settings.put("Only", listed("--only"));
    settings.put("Categories", listed("--categories"));
    settings.put("Kept words", listed("--keep-words"));
    settings.put("Stop words", listed("--stop-words").isEmpty() ? "none" : listed("--stop-words"));
    settings.put("Minimum length", words.minLength() > 1 ? "" + words.minLength() : "");
    settings.put("Numbers", words.noNumbers() ? "left out" : "kept");
    settings.put("Minimum count", counting.minCount() > 1 ? "" + counting.minCount() : "");
    settings.put("Documents", listed("--document"));
    String document = documentUnit();
    if (counting.minDocuments() > 1) {
      settings.put("Minimum documents", counting.minDocuments() + ", each a " + document);
    }
    if (counting.ngram() > 1) {
      settings.put("N-grams", counting.ngram() + " words of one " + document);
    }
    settings.values().removeIf(String::isEmpty);
    return settings;
  }

  /** What has been left out of the counts, each as the end of a sentence. */
  List<String> filters() {
    WordRules words = counting.words();
    return Stream.of(
            countsOnlyAList()
                ? "all that is not in " + listed("--only") + listed("--categories")
                : "",
            isGiven("--stop-words") ? "stop words (" + listed("--stop-words") + ")" : "",
            words.minLength() > 1 ? "words of fewer than " + words.minLength() + " characters" : "",
            words.noNumbers() ? "words without a letter" : "",
            isGiven("--pos") ? "word classes other than " + listed("--pos") : "",
            counting.minCount() > 1 ? "counts below " + counting.minCount() : "",
            counting.minDocuments() > 1
                ? "what is in fewer than " + counting.minDocuments() + " documents"
                : "")
        .filter(filter -> !filter.isEmpty())
        .toList();
  }

  private String documentUnit() {
    return switch (counting.document()) {
      case PARAGRAPH, SENTENCE -> lowerCase(counting.document());
      default -> counting.reading().fields().isEmpty() ? lowerCase(counting.document()) : "record";
    };
  }

  boolean countsOnlyAList() {
    return !counting.words().only().isEmpty();
  }

  private boolean isGiven(String option) {
    return command.commandLine().getParseResult().hasMatchedOption(option);
  }

  private static String readAs(ReadSettings reading) {
    if (reading.isSavedCounts()) {
      return "saved counts";
    }
    String format = reading.format().isEmpty() ? "each file's suffix says" : reading.format();
    String fields = listed(reading.fields(), MOST_LISTED);
    return fields.isEmpty() ? format : (reading.namesColumns() ? "column " : "field ") + fields;
  }

  private String listed(String option) {
    return isGiven(option) ? listed(command.findOption(option).stringValues(), MOST_LISTED) : "";
  }

  private static String listed(List<String> names, int most) {
    if (names.size() <= most) {
      return String.join(", ", names);
    }
    int shown = most - 1;
    return String.join(", ", names.subList(0, shown)) + " and " + (names.size() - shown) + " more";
  }

  private static String lowerCase(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT);
  }
}
