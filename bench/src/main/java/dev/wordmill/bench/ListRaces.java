package dev.wordmill.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The line-up that shows what a large list of categories costs. */
final class ListRaces {
  private static final int ENTRIES = 5000;
  private static final int CATEGORIES = 70;
  private static final int PHRASES = 100;
  private static final int SAMPLE_BYTES = 8 << 20;

  private ListRaces() {}

  /** On one English file that is not compressed. */
  static List<Contender> categories(Contenders make, Corpus corpus) throws IOException {
    Path file = Path.of(corpus.arguments().get(0));
    List<String> entries = entriesFor(file);
    String words = write(make, "categories.txt", entries);
    for (int i = 0; i < Math.min(PHRASES, entries.size() / 2); i++) {
      entries.set(entries.size() - 1 - i, entries.get(i) + " " + entries.get(i % 10));
    }
    String phrases = write(make, "categories-with-phrases.txt", entries);
    List<String> top = new ArrayList<>(List.of("top"));
    top.addAll(file.toString().endsWith(".jsonl") ? List.of("--json-field", "text") : List.of());
    return List.of(
        make.table("top", corpus, top.toArray(String[]::new)),
        make.table("categories", corpus, with(top, words))
            .noting(
                "The 5,000 commonest words, half with a wildcard, each in two of 70 categories."),
        make.table("with-phrases", corpus, with(top, phrases))
            .noting("The rarest 100 entries are replaced by pairs of the commonest words."));
  }

  private static String[] with(List<String> command, String categories) {
    List<String> words = new ArrayList<>(command);
    words.addAll(List.of("--categories", categories));
    return words.toArray(String[]::new);
  }

  /** The commonest words at the start of a file, so that nearly all of its text is matched. */
  private static List<String> entriesFor(Path file) throws IOException {
    String sample;
    try (InputStream in = Files.newInputStream(file)) {
      sample = new String(in.readNBytes(SAMPLE_BYTES), ISO_8859_1).toLowerCase(Locale.ROOT);
    }
    List<String> entries = new ArrayList<>();
    Pattern.compile("[a-z]+")
        .matcher(sample)
        .results()
        .collect(groupingBy(MatchResult::group, counting()))
        .entrySet()
        .stream()
        .sorted(
            Map.Entry.<String, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(ENTRIES)
        .forEachOrdered(word -> entries.add(word.getKey() + (entries.size() % 2 == 1 ? "*" : "")));
    return entries;
  }

  private static String write(Contenders make, String name, List<String> entries)
      throws IOException {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      lines.add("c" + i % CATEGORIES + ": " + entries.get(i));
      lines.add(
          "c" + (i + 1 + i / CATEGORIES % (CATEGORIES - 1)) % CATEGORIES + ": " + entries.get(i));
    }
    return Files.write(make.scratch().resolve(name), lines).toString();
  }
}
