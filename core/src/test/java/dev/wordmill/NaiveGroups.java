package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.SavedColumns;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Counts by group in the obvious way: each document with a {@link NaiveCounter} of its own. */
final class NaiveGroups {
  static final Comparator<String> BY_BYTES =
      Comparator.comparing(text -> text.getBytes(UTF_8), Arrays::compareUnsigned);

  private final CountSettings settings;
  private final Map<String, Map<String, Figures>> byWord = new TreeMap<>(BY_BYTES);
  private final Map<String, Figures> totals = new HashMap<>();

  record Figures(long count, long documents) {
    Figures plus(Figures other) {
      return new Figures(count + other.count, documents + other.documents);
    }
  }

  record Row(String word, String group, Figures figures, long countInAll, int groupsWithWord) {}

  NaiveGroups(CountSettings settings) {
    this.settings = settings;
  }

  /** Adds one document, of these values. */
  void add(String group, String... values) throws IOException {
    NaiveCounter document = new NaiveCounter(settings);
    for (String value : values) {
      document.addDocument(value, 1);
    }
    // NUL parts the columns of a group, so in a value it is replaced like a bad byte.
    String name = settings.aggregation().columns().hasGroups() ? group.replace('\0', '\uFFFD') : "";
    totals.merge(name, new Figures(document.total(), 1), Figures::plus);
    document
        .counts()
        .forEach(
            (word, count) ->
                byWord
                    .computeIfAbsent(word, unused -> new TreeMap<>(BY_BYTES))
                    .merge(name, new Figures(count, 1), Figures::plus));
  }

  /** Adds a record, which is a document only if it has some text. */
  void addRecord(String group, String... values) throws IOException {
    if (!String.join("", values).matches("[ \\t\\n\\r\\f]*")) {
      add(group, values);
    }
  }

  Map<String, Figures> totals() {
    return totals;
  }

  /** Of the words that are kept, by word and then by group. */
  List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    byWord.forEach(
        (word, groups) -> {
          Figures all = groups.values().stream().reduce(Figures::plus).orElseThrow();
          if (all.count >= settings.minCount() && all.documents >= settings.minDocuments()) {
            groups.forEach(
                (group, figures) ->
                    rows.add(new Row(word, group, figures, all.count, groups.size())));
          }
        });
    return rows;
  }

  /** The text of one of so many parts. */
  String part(int part, int parts) {
    SavedColumns columns = settings.aggregation().columns();
    StringBuilder text = new StringBuilder();
    for (Row row : rows()) {
      if ((Arrays.hashCode(row.word.getBytes(UTF_8)) & Integer.MAX_VALUE) % parts == part) {
        String group =
            row.group
                .replace("\\", "\\\\")
                .replace("\t", "\\t")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
        text.append(row.word)
            .append(columns.hasGroups() ? "\t" + group : "")
            .append('\t')
            .append(row.figures.count);
        text.append(columns.hasDocuments() ? "\t" + row.figures.documents : "").append('\n');
      }
    }
    return text.toString();
  }

  /** Runs of digits compare as numbers, and then by their leading zeros. */
  static int naturally(String one, String other) {
    Pattern piece = Pattern.compile("(?s)[0-9]+|.");
    Iterator<String> others = piece.matcher(other).results().map(MatchResult::group).iterator();
    for (String own : piece.matcher(one).results().map(MatchResult::group).toList()) {
      if (!others.hasNext()) {
        return 1;
      }
      String rival = others.next();
      Comparator<String> asNumbers =
          Comparator.<String, BigInteger>comparing(BigInteger::new).thenComparing(String::length);
      int order = ((own + rival).matches("[0-9]+") ? asNumbers : BY_BYTES).compare(own, rival);
      if (order != 0) {
        return order;
      }
    }
    return others.hasNext() ? -1 : 0;
  }
}
