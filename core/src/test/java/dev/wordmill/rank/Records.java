package dev.wordmill.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.Wordmill;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;

/** Documents in named parts, which are counted both by the engine and in the obvious way. */
final class Records {
  record Figures(long count, long documents) {
    static final Figures NONE = new Figures(0, 0);

    Figures plus(Figures other) {
      return new Figures(count + other.count, documents + other.documents);
    }
  }

  private record Document(String part, List<String> words) {}

  private final List<Document> documents = new ArrayList<>();

  /** Parts of unequal sizes, with words that are a prefix of others. */
  static Records random(long seed, int parts) {
    Random random = new Random(seed);
    List<String> words =
        Saved.random(seed, 150).keySet().stream().map(word -> word.replace('\0', 'z')).toList();
    Records records = new Records();
    for (int i = 0; i < parts + 300; i++) {
      StringBuilder text = new StringBuilder();
      for (int left = 1 + random.nextInt(12); left > 0; left--) {
        text.append(words.get(random.nextInt(1 + random.nextInt(words.size())))).append(' ');
      }
      records.add(
          "p" + (i < parts ? i : random.nextInt(1 + random.nextInt(parts))), text.toString());
    }
    return records;
  }

  /** Puts the parts in three groups. One has no name, and one's name is the start of another's. */
  static String kindOf(String part) {
    return "k".repeat(Math.floorMod(part.hashCode(), 3));
  }

  void add(String part, String text) {
    documents.add(new Document(part, List.of(text.split(" ", 0))));
  }

  /**
   * Counts the chosen parts, with document frequencies, by any of {@code kind} and {@code part}.
   */
  Counts count(Predicate<String> isChosen, Resources resources, String... by) throws IOException {
    StringBuilder lines = new StringBuilder();
    for (Document document : documents) {
      if (isChosen.test(document.part)) {
        String text = String.join(" ", document.words);
        lines.append(
            "{\"kind\":\""
                + kindOf(document.part)
                + "\",\"part\":\""
                + document.part
                + "\",\"text\":\""
                + text
                + "\"}\n");
      }
    }
    Grouping grouping = Grouping.NONE;
    for (String field : by) {
      grouping = grouping.andBy(field);
    }
    return Wordmill.builder()
        .settings(
            CountSettings.WHITESPACE
                .withReading(ReadSettings.DEFAULT.withJsonFields("text"))
                .withGrouping(grouping)
                .withDocumentFrequency(true))
        .resources(resources)
        .standardInput(new ByteArrayInputStream(lines.toString().getBytes(UTF_8)))
        .build()
        .count(List.of("-"));
  }

  /** The figures of each word in the chosen parts together. */
  Map<String, Figures> figures(Predicate<String> isChosen) {
    Map<String, Figures> figures = new HashMap<>();
    documents.stream().filter(one -> isChosen.test(one.part)).forEach(one -> add(one, figures));
    return figures;
  }

  Map<String, Map<String, Figures>> byPart() {
    Map<String, Map<String, Figures>> parts = new HashMap<>();
    documents.forEach(one -> add(one, parts.computeIfAbsent(one.part, part -> new HashMap<>())));
    return parts;
  }

  private static void add(Document document, Map<String, Figures> figures) {
    document.words.forEach(word -> figures.merge(word, new Figures(1, 0), Figures::plus));
    document.words.stream()
        .distinct()
        .forEach(word -> figures.merge(word, new Figures(0, 1), Figures::plus));
  }

  static long total(Map<String, Figures> figures) {
    return figures.values().stream().mapToLong(Figures::count).sum();
  }
}
