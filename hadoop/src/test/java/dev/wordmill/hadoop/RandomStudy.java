package dev.wordmill.hadoop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * A random corpus, a question about a part of it, and the answer. The text is written from its
 * sections, paragraphs, sentences and words, so the answer needs nothing of wordmill's.
 */
final class RandomStudy {
  /** What a question may have. Sentences win over paragraphs, and categories over wildcards. */
  enum Feature {
    WHERE,
    METADATA,
    SEVERAL_GROUPS,
    BY_DOCUMENT,
    PARAGRAPHS,
    SENTENCES,
    SECTIONS,
    CATEGORIES,
    WILDCARDS,
    DOCUMENT_FREQUENCY
  }

  private static final List<String> WORDS = List.of("tax", "taxes", "hot", "shot", "fig", "fig");
  private static final List<String> TERMS = List.of("tax", "tax*", "*ot", "h*t", "fig", "fig");

  /** The content of each file that the question needs, by its path. */
  final Map<String, String> files = new TreeMap<>();

  /** The arguments of {@code wordcount}, but for the output. */
  final List<String> arguments = new ArrayList<>(List.of("--split=words"));

  private final Random random;
  private final Set<Feature> features;
  private final String folder;
  private final List<String> by = new ArrayList<>();

  /** The value that each of these fields must not have. */
  private final Map<String, String> excluded = new TreeMap<>();

  /** The entries of each category, or those of the one list under the empty name. */
  private final Map<String, List<String>> lists = new TreeMap<>();

  /** By row, the count and the documents. */
  private final Map<String, long[]> expected = new TreeMap<>();

  private final Set<String> fieldsWithValue = new HashSet<>();
  private int documentNumber;

  RandomStudy(Random random, Set<Feature> features, boolean hasRecords, String folder) {
    this.random = random;
    this.features = features;
    this.folder = folder;
    chooseFields(hasRecords);
    chooseOptions();
    StringBuilder table = new StringBuilder("name,party\n");
    for (int number = 0; number < 4; number++) {
      String party = pick(List.of("Whig", "Green"));
      table.append('f').append(number).append(',').append(party).append('\n');
      String lang = pick(List.of("en", "de"));
      String suffix = hasRecords ? pick(List.of(".csv", ".jsonl")) : ".txt";
      String path = folder + "/lang=" + lang + "/f" + number + suffix;
      addFile(new HashMap<>(Map.of("file", path, "lang", lang, "party", party)));
    }
    if (has(Feature.METADATA)) {
      addList("metadata", "about.csv", table.toString());
    }
  }

  /** Whether something is counted, and every column has a name. If not, the question is refused. */
  boolean hasAnswer() {
    return !expected.isEmpty() && fieldsWithValue.containsAll(by);
  }

  /** The lines of the result, in no order. */
  List<String> rows() {
    List<String> rows = new ArrayList<>();
    expected.forEach(
        (row, sums) ->
            rows.add(
                row + "\t" + sums[0] + (has(Feature.DOCUMENT_FREQUENCY) ? "\t" + sums[1] : "")));
    return rows;
  }

  private boolean has(Feature feature) {
    return features.contains(feature);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void chooseFields(boolean hasRecords) {
    Map<String, String> someValues = new TreeMap<>(Map.of("lang", "de"));
    if (hasRecords) {
      arguments.add("--column=text");
      someValues.put("stars", "2");
    }
    if (has(Feature.METADATA)) {
      someValues.put("party", "Whig");
      by.add("party");
    }
    if (has(Feature.SECTIONS)) {
      someValues.put("section", "Part1");
      by.add("section");
    }
    if (has(Feature.SEVERAL_GROUPS)) {
      by.addAll(List.of("lang", hasRecords ? "stars" : "file"));
    }
    Collections.shuffle(by, random);
    for (int left = has(Feature.WHERE) ? 2 : 0; left > 0; left--) {
      String field = pick(List.copyOf(someValues.keySet()));
      excluded.put(field, someValues.get(field));
    }
  }

  private void chooseOptions() {
    by.forEach(field -> arguments.add("--by=" + field));
    excluded.forEach(
        (field, value) ->
            arguments.add("--where=" + (field.equals("stars") ? "stars<" : field + "!=") + value));
    addIf(has(Feature.BY_DOCUMENT), "--by-document");
    addIf(has(Feature.SECTIONS), "--section=^# (\\w+)");
    addIf(has(Feature.SENTENCES), "--document=sentence");
    addIf(has(Feature.PARAGRAPHS) && !has(Feature.SENTENCES), "--document=paragraph");
    addIf(has(Feature.DOCUMENT_FREQUENCY), "--doc-freq");
    if (has(Feature.CATEGORIES)) {
      StringJoiner lines = new StringJoiner("\n");
      for (String name : List.of("A", "B")) {
        lines.add(name + ": " + String.join(", ", newEntries(name)));
      }
      addList("categories", "categories.txt", lines.toString());
    } else if (has(Feature.WILDCARDS)) {
      addList("only", "only.txt", String.join("\n", newEntries("")));
    }
  }

  private void addIf(boolean isAsked, String option) {
    if (isAsked) {
      arguments.add(option);
    }
  }

  private void addList(String option, String name, String content) {
    files.put(folder + "/" + name, content);
    arguments.add("--" + option + "=" + folder + "/" + name);
  }

  private List<String> newEntries(String name) {
    List<String> entries = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      entries.add(pick(TERMS) + pick(List.of("", " " + pick(TERMS), " * " + pick(TERMS))));
    }
    lists.put(name, entries);
    return entries;
  }

  private void addFile(Map<String, String> fields) {
    String path = requireNonNull(fields.get("file"));
    StringBuilder content = new StringBuilder(path.endsWith(".csv") ? "text,stars\n" : "");
    documentNumber = 0;
    for (int left = path.endsWith(".txt") ? 1 : 5; left > 0; left--) {
      String stars = pick(List.of("0", "1", "2"));
      fields.put("stars", stars);
      String text = newRecord(fields);
      if (path.endsWith(".csv")) {
        content.append("\"%s\",%s\n".formatted(text, stars));
      } else if (path.endsWith(".jsonl")) {
        String member = "\"text\": \"" + text.replace("\n", "\\n") + "\"";
        content.append(
            pick(List.of("{%s, \"stars\": %s}\n", "{\"stars\": %2$s, %1$s}\n"))
                .formatted(member, stars));
      } else {
        content.append(text);
      }
    }
    files.put(path, content.toString());
    arguments.add(path);
  }

  /** Returns the text of a record or of a plain file, and counts its documents. */
  private String newRecord(Map<String, String> fields) {
    StringBuilder text = new StringBuilder();
    List<String> open = new ArrayList<>();
    fields.put("section", "");
    for (int left = 1 + random.nextInt(5); left > 0; left--) {
      if (!text.isEmpty() && random.nextInt(3) == 0) {
        endDocumentIf(has(Feature.SECTIONS), open, fields);
        int part = random.nextInt(3);
        fields.put("section", "Part" + part);
        text.append("# Part").append(part).append("\n\n");
        open.add("part" + part);
        endDocumentIf(hasSmallUnits(), open, fields);
      }
      for (int sentences = 1 + random.nextInt(3); sentences > 0; sentences--) {
        text.append(newSentence(open)).append(sentences > 1 ? pick(List.of(" ", "\n")) : "\n\n");
        endDocumentIf(has(Feature.SENTENCES), open, fields);
      }
      endDocumentIf(hasSmallUnits(), open, fields);
    }
    endDocumentIf(true, open, fields);
    return text.toString();
  }

  private boolean hasSmallUnits() {
    return has(Feature.PARAGRAPHS) || has(Feature.SENTENCES);
  }

  private String newSentence(List<String> words) {
    StringBuilder sentence = new StringBuilder();
    for (int left = 1 + random.nextInt(6); left > 0; left--) {
      String word = pick(WORDS);
      words.add(word);
      sentence.append(word);
      sentence.append(pick(left > 1 ? List.of(" ", " ", ", ", "\n") : List.of(".", "?", "!")));
    }
    sentence.setCharAt(0, Character.toUpperCase(sentence.charAt(0)));
    return sentence.toString();
  }

  private void endDocumentIf(boolean ends, List<String> words, Map<String, String> fields) {
    if (!ends || words.isEmpty()) {
      return;
    }
    boolean passes =
        excluded.keySet().stream()
            .noneMatch(field -> excluded.get(field).equals(fields.get(field)));
    // Without sections, a record that fails is never divided, and so its parts take no numbers.
    documentNumber += passes || has(Feature.SECTIONS) || !hasSmallUnits() ? 1 : 0;
    if (passes) {
      StringBuilder groups = new StringBuilder();
      by.forEach(field -> groups.append('\t').append(fields.get(field)));
      by.stream().filter(field -> !"".equals(fields.get(field))).forEach(fieldsWithValue::add);
      if (has(Feature.BY_DOCUMENT)) {
        groups.append('\t').append(fields.get("file")).append(':').append(documentNumber);
      }
      List<String> rows = lists.isEmpty() ? words : matchesIn(words);
      for (String row : new HashSet<>(rows)) {
        long[] sums = expected.computeIfAbsent(row + groups, unseen -> new long[2]);
        sums[0] += Collections.frequency(rows, row);
        sums[1]++;
      }
    }
    words.clear();
  }

  /** A list counts every match. A category tries longer ones first, and uses each word once. */
  private List<String> matchesIn(List<String> words) {
    List<String> rows = new ArrayList<>();
    lists.forEach(
        (name, entries) -> {
          String pattern = String.join("|", entries).replace("*", "[^ ]*");
          boolean[] isUsed = new boolean[words.size()];
          for (int length = 3; length > 0; length--) {
            for (int first = 0; first + length <= words.size(); first++) {
              String stretch = String.join(" ", words.subList(first, first + length));
              // No used stretch is shorter than this one, so it would hold one of its two ends.
              if (stretch.matches(pattern) && !isUsed[first] && !isUsed[first + length - 1]) {
                rows.add(name.isEmpty() ? stretch : name);
                Arrays.fill(isUsed, first, first + length, !name.isEmpty());
              }
            }
          }
        });
    return rows;
  }
}
