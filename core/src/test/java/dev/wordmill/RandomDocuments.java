package dev.wordmill;

import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.words.WordRules;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Files of text and of records, with what they hold as {@link NaiveText}. */
final class RandomDocuments implements Closeable {
  /** {@code number} is that of the record, or of the line on which the values start. */
  record Document(String file, boolean isRecord, int number, List<NaiveText> values) {}

  final WordRules rules;
  final CountSettings settings;
  final List<String> inputs = new ArrayList<>();
  final List<Document> documents = new ArrayList<>();
  final Resources resources;

  private final Folder folder = new Folder();
  private final Random random;
  private final WorkSizes sizes;

  RandomDocuments(Random random) throws IOException {
    this.random = random;
    rules = NaiveText.randomRules(random);
    sizes = TestSizes.tiny(random);
    resources = Resources.defaults().withTempDir(folder.make("temp"));
    boolean hasRecords = random.nextInt(3) == 0;
    boolean byLine = random.nextInt(4) == 0;
    settings =
        CountSettings.WHITESPACE
            .withWords(rules)
            .withDocument(byLine ? CountSettings.Document.LINE : CountSettings.Document.FILE)
            .withReading(
                hasRecords ? ReadSettings.DEFAULT.withJsonFields("text") : ReadSettings.DEFAULT);
    for (int file = random.nextInt(3); file >= 0; file--) {
      if (hasRecords) {
        addRecords(file + ".json");
      } else {
        addText(file + ".txt", byLine);
      }
    }
  }

  private void addText(String name, boolean byLine) throws IOException {
    String text = "a " + NaiveText.random(random, random.nextInt(200));
    inputs.add(folder.write(name, text));
    int number = 1;
    for (String document : byLine ? text.lines().toList() : List.of(text)) {
      documents.add(new Document(folder.at(name), false, number++, List.of(naive(document))));
    }
  }

  private void addRecords(String name) throws IOException {
    StringJoiner json =
        random.nextBoolean() ? new StringJoiner("\n") : new StringJoiner(",\n", "[\n", "]");
    for (int number = 1, records = 2 + random.nextInt(10); number <= records; number++) {
      String one = NaiveText.random(random, random.nextInt(40));
      String other = NaiveText.random(random, random.nextInt(3));
      boolean isEmpty = number > 1 && random.nextInt(6) == 0;
      json.add(isEmpty ? "{}" : "{\"text\":[" + quoted(one) + "," + quoted(other) + "]}");
      List<NaiveText> values = isEmpty ? List.of() : List.of(naive(one), naive(other));
      documents.add(new Document(folder.at(name), true, number, values));
    }
    inputs.add(folder.write(name, json.toString()));
  }

  private NaiveText naive(String value) throws IOException {
    return new NaiveText(value, rules, new Plan(settings).blocks().joinsLines());
  }

  private static String quoted(String text) {
    return '"' + text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + '"';
  }

  /** With tiny pieces or tiny memory. */
  Wordmill wordmill(CountSettings how) {
    return Wordmill.builder().settings(how).resources(resources).sizes(sizes).build();
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }
}
