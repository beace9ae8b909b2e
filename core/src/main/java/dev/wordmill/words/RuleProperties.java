package dev.wordmill.words;

import java.io.Serializable;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The text form of {@link WordRules}. A list is its entries, joined by line feeds. */
final class RuleProperties {
  private static final String PREFIX = "words.";
  private static final String SPLIT = "words.split";
  private static final String CASE = "words.case";
  private static final String LANGUAGE = "words.language";
  private static final String LEMMAS = "words.lemmas";
  private static final String STEMS = "words.stems";
  private static final String CLASSES = "words.pos";
  private static final String DICTIONARY = "words.dictionary";
  private static final String STOP_WORDS = "words.stop-words";
  private static final String BUILT_IN_STOP_WORDS = "words.built-in-stop-words";
  private static final String PATTERN = "words.pattern";
  private static final String MERGE = "words.merge";
  private static final String ONLY = "words.only";
  private static final String CATEGORIES = "words.categories";
  private static final String KEEP_WORDS = "words.keep-words";
  private static final String MIN_LENGTH = "words.min-length";
  private static final String NO_NUMBERS = "words.no-numbers";
  private static final String HAN_WINDOWS = "words.han-windows";

  private RuleProperties() {}

  static Map<String, String> write(WordRules rules) {
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put(SPLIT, rules.split().name().toLowerCase(Locale.ROOT));
    properties.put(CASE, rules.letterCase().name().toLowerCase(Locale.ROOT));
    properties.put(LANGUAGE, rules.language());
    properties.put(LEMMAS, rules.lemmas());
    properties.put(STEMS, rules.stems());
    properties.put(CLASSES, String.join("\n", rules.wordClasses()));
    properties.put(DICTIONARY, String.join("\n", rules.dictionary()));
    properties.put(STOP_WORDS, String.join("\n", rules.stopWords()));
    properties.put(BUILT_IN_STOP_WORDS, String.join("\n", rules.builtInStopWords()));
    properties.put(PATTERN, rules.pattern());
    properties.put(MERGE, String.join("\n", rules.merged()));
    properties.put(ONLY, rules.categories().isEmpty() ? String.join("\n", rules.only()) : "");
    properties.put(CATEGORIES, Categories.toText(rules.categories()));
    properties.put(KEEP_WORDS, String.join("\n", rules.keptWords()));
    properties.put(MIN_LENGTH, Integer.toString(rules.minLength()));
    properties.put(NO_NUMBERS, Boolean.toString(rules.noNumbers()));
    properties.put(HAN_WINDOWS, rules.hanWindows() ? "true" : "");
    // Hadoop drops empty values when it saves a configuration.
    properties.values().removeAll(Arrays.asList(""));
    return properties;
  }

  static WordRules read(Map<String, String> properties) {
    WordRules.Builder builder = WordRules.builder();
    for (Map.Entry<String, String> property : properties.entrySet()) {
      if (property.getKey().startsWith(PREFIX)) {
        try {
          set(builder, property.getKey(), property.getValue());
        } catch (IllegalArgumentException e) {
          throw new IllegalArgumentException(property.getKey() + ": " + e.getMessage(), e);
        }
      }
    }
    return builder.build();
  }

  private static void set(WordRules.Builder builder, String key, String value) {
    switch (key) {
      case SPLIT:
        builder.split(WordRules.Split.valueOf(value.toUpperCase(Locale.ROOT)));
        break;
      case CASE:
        builder.letterCase(WordRules.Case.valueOf(value.toUpperCase(Locale.ROOT)));
        break;
      case LANGUAGE:
        builder.language(value);
        break;
      case LEMMAS:
        builder.lemmas(value);
        break;
      case STEMS:
        builder.stems(value);
        break;
      case CLASSES:
        builder.wordClasses(entries(value));
        break;
      case DICTIONARY:
        builder.dictionary(entries(value));
        break;
      case STOP_WORDS:
        builder.stopWords(entries(value));
        break;
      case BUILT_IN_STOP_WORDS:
        entries(value).forEach(builder::builtInStopWords);
        break;
      case PATTERN:
        builder.pattern(value);
        break;
      case MERGE:
        builder.merge(entries(value));
        break;
      case ONLY:
        builder.only(entries(value));
        break;
      case CATEGORIES:
        builder.categories(Categories.fromText(value));
        break;
      case KEEP_WORDS:
        builder.keepWords(entries(value));
        break;
      case MIN_LENGTH:
        builder.minLength(Integer.parseInt(value));
        break;
      case NO_NUMBERS:
        builder.noNumbers(flag(value));
        break;
      case HAN_WINDOWS:
        builder.hanWindows(flag(value));
        break;
      default:
        throw new IllegalArgumentException("unknown property");
    }
  }

  private static boolean flag(String value) {
    if (!value.equals("true") && !value.equals("false")) {
      throw new IllegalArgumentException("'" + value + "' is neither true nor false");
    }
    return value.equals("true");
  }

  private static List<String> entries(String value) {
    return Arrays.asList(value.split("\n", -1));
  }

  /**
   * What stands for the rules in a stream, so that reading them checks them as the builder does.
   */
  static final class Serialized implements Serializable {
    private static final long serialVersionUID = 1L;

    @SuppressWarnings("NonApiType") // A Map might not be serialisable.
    private final TreeMap<String, String> properties;

    Serialized(WordRules rules) {
      properties = new TreeMap<>(write(rules));
    }

    private Object readResolve() {
      return read(properties);
    }
  }
}
