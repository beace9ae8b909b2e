package dev.wordmill.options;

import dev.wordmill.count.CountSettings;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.format.table.SideTable;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.CategoryLines;
import dev.wordmill.words.lists.DeadEntry;
import dev.wordmill.words.lists.ListRoom;
import dev.wordmill.words.lists.WordLists;
import dev.wordmill.words.morphology.HunspellDictionary;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a word is, and which words are kept. */
@Heading("Words")
public final class WordOptions {
  private static final int MOST_WARNINGS = 5;

  @Option(
      names = "--split",
      paramLabel = "whitespace|words",
      description =
          "Cut at white space, as Hadoop does (default of wordcount), or into the real words of"
              + " any language (default elsewhere).")
  private WordRules.@Nullable Split split;

  @Option(
      names = "--pattern",
      paramLabel = "REGEX",
      description =
          "Count the matches of a regular expression, or of its first group, in place of words.")
  private @Nullable String pattern;

  @Option(
      names = "--case",
      paramLabel = "keep|lower",
      description =
          "Keep capitals, or put words in lower case. Default: lower with --split words, else keep.")
  private WordRules.@Nullable Case letterCase;

  @Option(
      names = "--language",
      paramLabel = "TAG",
      description =
          "Needed only for --pos (en, de), to read kanji as Japanese (ja), and for a language's"
              + " own lower case (tr) or abbreviations.")
  private @Nullable String language;

  @Option(
      names = "--lemmas",
      paramLabel = "TAG|FILE.dic",
      description =
          "Count dictionary forms, such as go for went: en, de, ja, ko, or a Hunspell dictionary.")
  private @Nullable String lemmas;

  @Option(
      names = "--stems",
      paramLabel = "TAG",
      description = "Count words without their endings, in a language such as en, fr or ru.")
  private @Nullable String stems;

  @Option(
      names = "--pos",
      paramLabel = "CLASS",
      split = ",",
      description =
          "Keep only these word classes: noun, name, verb, adj, adv. For Chinese, Japanese and"
              + " Korean, and with --language or --lemmas for English and German.")
  private List<String> classes = new ArrayList<>();

  @Option(
      names = "--dictionary",
      paramLabel = "FILE",
      description = "Words to keep whole, such as names and terms, one a line. Repeatable.")
  private List<Path> dictionaries = new ArrayList<>();

  @Option(
      names = "--stop-words",
      paramLabel = "TAG|FILE",
      description =
          "Words to leave out: the list of a language such as en, zh or fr, or a file with one a line. Repeatable.")
  private List<String> stopWords = new ArrayList<>();

  @Option(
      names = "--keep-words",
      paramLabel = "FILE",
      description = "Words that no list of stop words removes, one a line. Repeatable.")
  private List<Path> keptWords = new ArrayList<>();

  @Option(
      names = "--only",
      paramLabel = "FILE",
      description =
          "Count just these words and phrases, one a line; tax* is any word that starts so. Repeatable.")
  private List<Path> only = new ArrayList<>();

  @Option(
      names = "--categories",
      paramLabel = "FILE",
      description =
          "Count categories in place of words: lines of 'name: entry, entry', a table of two"
              + " columns, or LIWC's .dic. Repeatable.")
  private List<Path> categories = new ArrayList<>();

  @Option(
      names = "--merge",
      paramLabel = "FILE",
      description =
          "Count variants as one word: a line is the word, then its variants, which may be phrases. Repeatable.")
  private List<Path> merged = new ArrayList<>();

  @Option(
      names = "--min-length",
      paramLabel = "N",
      description = "Leave out words of fewer than N characters.")
  private @Nullable Integer minLength;

  @Option(names = "--no-numbers", description = "Leave out words without a letter.")
  private boolean noNumbers;

  @Option(names = "--ngram", paramLabel = "N", description = "Count N words in a row, up to 100.")
  private @Nullable Integer ngram;

  @Option(
      names = "--ignore-rules",
      description = "Add or compare saved counts even if they were made by different rules.")
  private boolean ignoresRules;

  @Option(
      names = "--document",
      paramLabel = "file|line|paragraph|sentence",
      description =
          "Take each of these for a document, which no n-gram spans. Default: file, or a record.")
  private CountSettings.Document document = CountSettings.Document.FILE;

  @Option(
      names = "--min-count",
      paramLabel = "N",
      description = "Keep only words that occur at least N times.")
  private @Nullable Long minCount;

  /**
   * Reads the word lists, and so must be called only once: they may be pipes.
   *
   * @param usualSplit the command's default for text. Saved counts are cut only on request.
   * @param warnings hears of list entries that can never match
   */
  public CountSettings settings(
      ReadSettings reading, WordRules.Split usualSplit, Consumer<String> warnings)
      throws IOException {
    if (pattern != null && split != null) {
      throw new UsageException("--pattern replaces --split; drop one or the other");
    }
    WordRules.Split fallback =
        reading.isSavedCounts() || pattern != null ? WordRules.Split.WHITESPACE : usualSplit;
    if (minCountOr(1) < 0) {
      throw new UsageException("--min-count cannot be negative");
    }
    CountSettings settings =
        CountSettings.WHITESPACE
            .withReading(reading)
            .withRulesIgnored(ignoresRules)
            .withDocument(document)
            .withMinCount(minCountOr(1));
    try {
      settings = ngram == null ? settings : settings.withNgram(ngram).insistingOn("ngram");
    } catch (IllegalArgumentException e) {
      throw new UsageException("--ngram " + ngram, e);
    }
    settings =
        split == null ? settings : settings.insistingOn("words.split").insistingOn("words.pattern");
    settings = letterCase == null ? settings : settings.insistingOn("words.case");
    WordRules rules = rules(split != null ? split : fallback);
    String option = categories.isEmpty() ? "--only" : "--categories";
    try {
      // This compiles the rules, so that a fault in them is found here, where its option is known.
      warn(rules.deadEntries(), warnings);
      option += " with --ngram";
      return settings.withWords(rules);
    } catch (IllegalArgumentException e) {
      throw new UsageException(option, e);
    } catch (UncheckedIOException e) {
      // The only file that the rules read for themselves is a dictionary of lemmas.
      throw new WordmillException("cannot read --lemmas " + e.getMessage(), Remedy.NONE, e);
    }
  }

  public long minCountOr(long usual) {
    return minCount != null ? minCount : usual;
  }

  public boolean hasOnly() {
    return !only.isEmpty() || !categories.isEmpty();
  }

  /** The files of all word lists. */
  public List<Path> listFiles() {
    List<Path> files = new ArrayList<>(dictionaries);
    files.addAll(only);
    files.addAll(categories);
    files.addAll(keptWords);
    files.addAll(merged);
    if (lemmas != null && lemmas.endsWith(".dic")) {
      files.add(Paths.get(lemmas));
      files.add(HunspellDictionary.affixesOf(Paths.get(lemmas)));
    }
    stopWordFiles().forEach(list -> files.add(Paths.get(list)));
    return files;
  }

  /** The values of {@code --stop-words} that name no built-in list. */
  public List<String> stopWordFiles() {
    List<String> files = stopLists();
    files.removeIf(list -> languageOf(list) != null);
    return files;
  }

  /** Commas part a value into several lists, unless it is the name of a file. */
  private List<String> stopLists() {
    List<String> lists = new ArrayList<>();
    for (String value : stopWords) {
      boolean areSeveral = value.matches("[^,]+(,[^,]+)+") && !new File(value).exists();
      Collections.addAll(lists, areSeveral ? value.split(",", -1) : new String[] {value});
    }
    return lists;
  }

  private WordRules rules(WordRules.Split chosen) throws IOException {
    if (!dictionaries.isEmpty() && chosen != WordRules.Split.WORDS) {
      throw new UsageException("--dictionary needs --split words");
    }
    WordRules.Builder rules = WordRules.builder().split(chosen).noNumbers(noNumbers);
    if (letterCase != null) {
      rules.letterCase(letterCase);
    }
    if (language != null) {
      try {
        rules.language(language);
      } catch (IllegalArgumentException e) {
        throw new UsageException("--language", e);
      }
    }
    if (minLength != null) {
      if (minLength < 0) {
        throw new UsageException("--min-length cannot be negative: " + minLength);
      }
      rules.minLength(minLength);
    }
    if (pattern != null) {
      try {
        rules.pattern(pattern);
      } catch (IllegalArgumentException e) {
        throw new UsageException("--pattern", e);
      }
    }
    addMorphology(rules, chosen);
    addLists(rules, chosen);
    return rules.build();
  }

  private void addMorphology(WordRules.Builder rules, WordRules.Split chosen) {
    String option = "";
    try {
      if (!classes.isEmpty()) {
        option = "--pos";
        rules.wordClasses(classes);
      }
      if (stems != null) {
        option = "--stems";
        rules.stems(stems);
      }
      if (lemmas != null) {
        option = "--lemmas";
        rules.lemmas(lemmas);
      }
    } catch (IllegalArgumentException e) {
      throw new UsageException(option, e);
    }
    if (!option.isEmpty() && chosen != WordRules.Split.WORDS) {
      throw new UsageException(option + " needs --split words");
    }
  }

  private void addLists(WordRules.Builder rules, WordRules.Split chosen) throws IOException {
    if (!only.isEmpty() && !categories.isEmpty()) {
      throw new UsageException("--categories replaces --only; drop one or the other");
    }
    ListRoom room = ListRoom.usual();
    String option = "";
    String list = "";
    try {
      for (Path file : dictionaries) {
        option = "--dictionary";
        list = " " + file;
        rules.dictionary(WordLists.readDictionary(file, room));
      }
      for (Path file : only) {
        option = "--only";
        list = " " + file;
        rules.only(WordLists.readPhrases(file, room));
      }
      for (Path file : merged) {
        option = "--merge";
        list = " " + file;
        rules.merge(WordLists.readVariants(file, room, chosen == WordRules.Split.WORDS));
      }
      for (Path file : categories) {
        option = "--categories";
        list = " " + file;
        rules.categories(categoriesIn(file, room));
      }
      for (Path file : keptWords) {
        option = "--keep-words";
        list = " " + file;
        rules.keepWords(WordLists.readStopWords(file, room));
      }
      list = "";
      for (String name : stopLists()) {
        option = "--stop-words";
        String tag = languageOf(name);
        if (tag != null) {
          rules.builtInStopWords(tag);
        } else {
          rules.stopWords(WordLists.readStopWords(Paths.get(name), room));
        }
      }
    } catch (IllegalArgumentException e) {
      throw new UsageException(option + list, e);
    } catch (IOException e) {
      // Advice for the input, such as to skip or exclude it, does not apply to a list.
      boolean isTooLarge =
          e instanceof WordmillException && ((WordmillException) e).remedy() == Remedy.LARGER_HEAP;
      Remedy remedy = isTooLarge ? Remedy.LARGER_HEAP : Remedy.NONE;
      throw new WordmillException("cannot read " + option + " " + e.getMessage(), remedy, e);
    }
  }

  private static Map<String, List<String>> categoriesIn(Path file, ListRoom room)
      throws IOException {
    if (!SideTable.isWorkbook(WordLists.suffixOf(file))) {
      return WordLists.readCategories(file, room);
    }
    List<List<String>> rows = new ArrayList<>();
    SideTable.readRows(
        new LocalLocation(file),
        cells -> {
          room.take(ListRoom.bytesOf(cells, ListRoom.BYTES_PER_CHAR_OF_VARIANTS));
          rows.add(cells);
        });
    return CategoryLines.parseRows(rows);
  }

  /** The language that a value of {@code --stop-words} names, or null if it names a file. */
  private static @Nullable String languageOf(String list) {
    if (WordRules.BUILT_IN_STOP_WORDS.contains(list)) {
      return list;
    }
    // Strict, so that a missing file such as no-list is not taken for Norwegian.
    boolean isTag =
        list.matches("[A-Za-z]{2,3}([-_]Han[st])?([-_][A-Z]{2})?")
            && !Files.exists(Paths.get(list));
    return isTag ? list.split("[-_]", -1)[0].toLowerCase(Locale.ROOT) : null;
  }

  private static void warn(List<DeadEntry> all, Consumer<String> warnings) {
    for (DeadEntry entry : all.subList(0, Math.min(MOST_WARNINGS, all.size()))) {
      warnings.accept(
          optionOf(entry.kind())
              + ": "
              + entry
              + (entry.kind() == DeadEntry.Kind.DICTIONARY_PHRASE
                  ? "; count phrases with --only"
                  : ""));
    }
    if (all.size() > MOST_WARNINGS) {
      warnings.accept((all.size() - MOST_WARNINGS) + " more entries can never match");
    }
  }

  private static String optionOf(DeadEntry.Kind kind) {
    switch (kind) {
      case STOP_WORD:
        return "--stop-words";
      case KEPT_WORD:
        return "--keep-words";
      case CATEGORY:
        return "--categories";
      case PHRASE:
        return "--only";
      case VARIANT:
        return "--merge";
      default:
        return "--dictionary";
    }
  }
}
