package dev.wordmill;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.listing.InputListing;
import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.words.WordRules;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Random files of plain words, whose documents are files, lines or records of two values. Groups
 * alternate from record to record, and the vocabulary outgrows a tiny cache.
 */
final class GroupedDocuments implements Closeable {
  static final List<String> STOP_WORDS = List.of("w1", "w3");

  /** Each value is a list of words. */
  record Document(String group, String file, int number, List<List<String>> values) {
    List<String> keptWords() {
      return values.stream().flatMap(List::stream).filter(w -> !STOP_WORDS.contains(w)).toList();
    }
  }

  final List<Document> documents = new ArrayList<>();

  /** In natural order. */
  final List<String> groups;

  final CountSettings settings;
  final Resources resources;

  private final List<String> inputs = new ArrayList<>();
  private final Folder folder = new Folder();
  private final Random random;
  private final WorkSizes sizes;

  GroupedDocuments(Random random) throws IOException {
    this.random = random;
    sizes = TestSizes.tiny(random);
    resources = Resources.defaults().withTempDir(folder.make("temp"));
    boolean hasRecords = random.nextBoolean();
    boolean hasGroups = random.nextInt(3) > 0;
    boolean byLine = !hasRecords && random.nextBoolean();
    WordRules rules = WordRules.WORDS.toBuilder().stopWords(STOP_WORDS).build();
    CountSettings whole =
        CountSettings.WHITESPACE
            .withWords(rules)
            .withDocument(byLine ? CountSettings.Document.LINE : CountSettings.Document.FILE)
            .withReading(
                hasRecords ? ReadSettings.DEFAULT.withJsonFields("text") : ReadSettings.DEFAULT);
    settings = hasGroups ? whole.withGrouping(Grouping.by(hasRecords ? "g" : "file")) : whole;
    for (int file = 9 + random.nextInt(3); file < 12; file++) {
      String name = file + (hasRecords ? ".jsonl" : ".txt");
      StringBuilder text = new StringBuilder();
      int size = hasRecords || byLine ? 1 + random.nextInt(8) : 1;
      for (int number = 1; number <= size; number++) {
        String group = hasRecords ? String.valueOf(8 + random.nextInt(4)) : folder.at(name);
        List<List<String>> values = hasRecords ? List.of(words(), words()) : List.of(words());
        documents.add(new Document(hasGroups ? group : "", folder.at(name), number, values));
        text.append(hasRecords ? json(group, values) : String.join(" ", values.get(0)));
        text.append('\n');
      }
      inputs.add(folder.write(name, text.toString()));
    }
    groups =
        documents.stream()
            .map(Document::group)
            .distinct()
            .sorted((a, b) -> a.length() != b.length() ? a.length() - b.length() : a.compareTo(b))
            .toList();
  }

  private List<String> words() {
    int length = 1 + random.nextInt(random.nextBoolean() ? 8 : 260);
    return Stream.generate(() -> "w" + random.nextInt(random.nextInt(4) == 0 ? 500 : 12))
        .limit(length)
        .toList();
  }

  private static String json(String group, List<List<String>> values) {
    return values.stream()
        .map(value -> '"' + String.join(" ", value) + '"')
        .collect(Collectors.joining(",", "{\"text\":[", "],\"g\":\"" + group + "\"}"));
  }

  List<Document> of(String group) {
    return documents.stream().filter(document -> document.group.equals(group)).toList();
  }

  /** With tiny pieces or tiny memory. */
  Wordmill wordmill(CountSettings how) {
    return Wordmill.builder().settings(how).resources(resources).sizes(sizes).build();
  }

  InputListing files() throws IOException {
    return wordmill(settings).list(inputs, null);
  }

  List<String> temporaryFiles() throws IOException {
    return folder.names("temp");
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }
}
