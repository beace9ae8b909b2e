package dev.wordmill.count;

import dev.wordmill.input.Condition;
import dev.wordmill.input.Encoding;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.Markup;
import dev.wordmill.input.Metadata;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.words.WordRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The one text form of {@link CountSettings}. It is what a job's client sends to its tasks, what a
 * result's manifest records, and what the summary shows. A setting that is empty is left out, a
 * repeatable one is numbered, and word lists are given by their entries.
 */
final class SettingsText {
  static final String NGRAM = "ngram";
  static final String WHERE = "where";
  static final String MIN_COUNT = "min-count";
  static final String MIN_DOCUMENTS = "min-doc-freq";

  /** In the order in which they are set. Adding a setting takes one entry here. */
  private static final List<Setting> ALL =
      Arrays.asList(
          ofReading(
              "encoding",
              r -> one(r.encoding()),
              (r, v) -> r.withEncoding(Encoding.named(v.get(0)))),
          ofReading("encoding-of", ReadSettings::encodingsByName, SettingsText::withEncodings),
          ofReading(
              "malformed-replaced",
              r -> flag(r.replacesMalformed()),
              (r, v) -> r.withMalformedReplaced(true)),
          ofReading("format", r -> one(r.format()), (r, v) -> r.withFormat(v.get(0))),
          ofReading(
              "json-field",
              r -> r.namesColumns() ? one("") : r.fields(),
              (r, v) -> r.withJsonFields(v.toArray(new String[0]))),
          ofReading(
              "column",
              r -> r.namesColumns() ? r.fields() : one(""),
              (r, v) -> r.withColumns(v.toArray(new String[0]))),
          ofReading(
              "markup",
              r -> r.markup() == Markup.UNSTATED ? one("") : named(r.markup()),
              (r, v) -> r.withMarkup(valueOf(Markup.class, v))),
          ofReading("counts", r -> flag(r.isSavedCounts()), (r, v) -> r.withSavedCounts(true)),
          ofReading(
              "most-bad",
              r -> one(r.skipsBad() ? r.mostBad() : ""),
              (r, v) -> r.withMostBad(number(v))),
          ofReading("by", r -> r.grouping().fields(), SettingsText::withFields),
          ofReading(
              "by-pattern",
              r -> r.grouping().pattern().isEmpty() ? one("") : r.grouping().patterns(),
              SettingsText::withPatterns),
          ofReading(
              "by-document",
              r -> flag(r.grouping().isByDocument()),
              (r, v) -> r.withGrouping(r.grouping().andByDocument())),
          ofReading(
              WHERE,
              r ->
                  one(
                      r.conditions().stream()
                          .map(Condition::toString)
                          .collect(Collectors.joining("\n"))),
              SettingsText::withConditions),
          ofReading("metadata", SettingsText::nameAndKey, SettingsText::withMetadata),
          ofReading(
              "section",
              r -> one(Objects.toString(r.section(), "")),
              (r, v) -> r.withSection(v.get(0))),
          new Setting(
              NGRAM, s -> one(s.ngram()), (s, v) -> s.withNgram(Integer.parseInt(v.get(0)))),
          new Setting(
              "document",
              s -> named(s.document()),
              (s, v) -> s.withDocument(valueOf(CountSettings.Document.class, v))),
          new Setting(MIN_COUNT, s -> one(s.minCount()), (s, v) -> s.withMinCount(number(v))),
          new Setting(
              "doc-freq",
              s -> flag(s.aggregation().columns().hasDocuments()),
              (s, v) -> s.withDocumentFrequency(true)),
          new Setting(
              MIN_DOCUMENTS, s -> one(s.minDocuments()), (s, v) -> s.withMinDocuments(number(v))));

  private SettingsText() {}

  static Map<String, String> write(CountSettings settings) {
    Map<String, String> text = new TreeMap<>(settings.words().toProperties());
    for (Setting setting : ALL) {
      List<String> values = setting.get.apply(settings);
      for (int i = 0; i < values.size(); i++) {
        text.put(setting.key(i), values.get(i));
      }
    }
    return text;
  }

  /** Passes over keys that it does not know, unless they are those of word rules. */
  static CountSettings read(Map<String, String> text) {
    CountSettings settings = CountSettings.WHITESPACE;
    for (Setting setting : ALL) {
      List<String> values = new ArrayList<>();
      while (text.containsKey(setting.key(values.size()))) {
        values.add(text.get(setting.key(values.size())));
      }
      settings = values.isEmpty() ? settings : setting.set.apply(settings, values);
    }
    return settings.withWords(WordRules.fromProperties(text));
  }

  private static Setting ofReading(
      String name,
      Function<ReadSettings, List<String>> get,
      BiFunction<ReadSettings, List<String>, ReadSettings> set) {
    return new Setting(
        name, s -> get.apply(s.reading()), (s, v) -> s.withReading(set.apply(s.reading(), v)));
  }

  private static ReadSettings withEncodings(ReadSettings reading, List<String> rules) {
    ReadSettings changed = reading;
    for (String rule : rules) {
      int equals = rule.lastIndexOf('=');
      changed =
          changed.withEncoding(
              rule.substring(0, Math.max(0, equals)), Encoding.named(rule.substring(equals + 1)));
    }
    return changed;
  }

  private static ReadSettings withFields(ReadSettings reading, List<String> fields) {
    Grouping grouping = Grouping.NONE;
    for (String field : fields) {
      grouping = grouping.andBy(field);
    }
    return reading.withGrouping(grouping);
  }

  private static ReadSettings withPatterns(ReadSettings reading, List<String> patterns) {
    Grouping grouping = reading.grouping();
    for (int i = 0; i < patterns.size(); i++) {
      grouping = patterns.get(i).isEmpty() ? grouping : grouping.withPattern(i, patterns.get(i));
    }
    return reading.withGrouping(grouping);
  }

  private static ReadSettings withConditions(ReadSettings reading, List<String> lines) {
    ReadSettings changed = reading;
    for (String condition : lines.get(0).split("\n", -1)) {
      changed = changed.withCondition(condition);
    }
    return changed;
  }

  /** The cells of the metadata are input, and no setting. The {@link Plan} sends them to tasks. */
  private static List<String> nameAndKey(ReadSettings reading) {
    Metadata table = reading.metadata();
    return one(table == null ? "" : table.name() + "\n" + table.key());
  }

  private static ReadSettings withMetadata(ReadSettings reading, List<String> values) {
    String both = values.get(0);
    int end = both.lastIndexOf('\n');
    return reading.withMetadata(
        new Metadata(
            both.substring(0, Math.max(0, end)), both.substring(end + 1), Collections.emptyList()));
  }

  private static List<String> one(Object value) {
    return value.toString().isEmpty()
        ? Collections.emptyList()
        : Collections.singletonList(value.toString());
  }

  private static List<String> flag(boolean isSet) {
    return one(isSet ? "true" : "");
  }

  private static List<String> named(Enum<?> choice) {
    return one(choice.name().toLowerCase(Locale.ROOT));
  }

  private static <E extends Enum<E>> E valueOf(Class<E> type, List<String> values) {
    return Enum.valueOf(type, values.get(0).toUpperCase(Locale.ROOT));
  }

  private static long number(List<String> values) {
    return Long.parseLong(values.get(0));
  }

  /** A name, with the ways to get its values from settings and to set them. */
  private static final class Setting {
    private final String name;
    final Function<CountSettings, List<String>> get;
    final BiFunction<CountSettings, List<String>, CountSettings> set;

    Setting(
        String name,
        Function<CountSettings, List<String>> get,
        BiFunction<CountSettings, List<String>, CountSettings> set) {
      this.name = name;
      this.get = get;
      this.set = set;
    }

    String key(int index) {
      return index == 0 ? name : name + "." + (index + 1);
    }
  }
}
