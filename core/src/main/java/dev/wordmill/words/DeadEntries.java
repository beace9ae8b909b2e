package dev.wordmill.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.chinese.ChineseModel;
import dev.wordmill.words.lists.DeadEntry;
import dev.wordmill.words.lists.DeadEntry.Kind;
import dev.wordmill.words.lists.EntryForms;
import dev.wordmill.words.lists.Variants;
import dev.wordmill.words.lists.Wildcards;
import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.WordNormalizer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the entries of the user's lists that can never match, and says why. */
final class DeadEntries {
  private final WordRules rules;
  private final WordNormalizer normalizer;
  private final Variants variants;
  private final EntryForms forms;
  private final Analyzer analyzer;

  /** An entry in Han alone may be meant for runs that hold kana. */
  private final Analyzer japaneseAnalyzer;

  private final List<DeadEntry> dead = new ArrayList<>();

  DeadEntries(
      WordRules rules,
      WordNormalizer normalizer,
      Variants variants,
      EntryForms forms,
      Analyzer analyzer,
      Analyzer japaneseAnalyzer) {
    this.rules = rules;
    this.normalizer = normalizer;
    this.variants = variants;
    this.forms = forms;
    this.analyzer = analyzer;
    this.japaneseAnalyzer = japaneseAnalyzer;
  }

  List<DeadEntry> find() {
    Set<String> shown = variants.shownWords();
    Set<String> stopWords = new HashSet<>();
    if (!variants.isEmpty()) {
      rules.stopWords().forEach(entry -> stopWords.add(normalizer.spellEntry(entry)));
    }
    for (String entry : rules.stopWords()) {
      String merged = variants.isEmpty() ? null : mergedAway(entry, shown);
      if (merged != null && !stopWords.contains(merged)) {
        DeadEntry.note(dead, Kind.STOP_WORD, entry, "it is merged into '" + merged + "' first");
      } else {
        checkSingleWord(entry, Kind.STOP_WORD);
      }
    }
    rules.keptWords().forEach(entry -> checkSingleWord(entry, Kind.KEPT_WORD));
    for (String entry : rules.dictionary()) {
      String word = normalizer.spellEntry(entry);
      if (word.isEmpty()) {
        DeadEntry.note(dead, Kind.DICTIONARY_WORD, entry, "it holds no word");
      } else if (word.chars().anyMatch(Characters::endsRun)) {
        DeadEntry.note(
            dead,
            word.chars().anyMatch(Characters::isSpace)
                ? Kind.DICTIONARY_PHRASE
                : Kind.DICTIONARY_WORD,
            entry,
            "text is always cut at spaces and at 。，、；：！？");
      }
    }
    return dead;
  }

  /** The word that always takes an entry's place before the filters see it, or null. */
  private @Nullable String mergedAway(String entry, Set<String> shown) {
    String word = normalizer.spellEntry(entry);
    byte[] bytes = word.getBytes(UTF_8);
    byte[] merged = variants.shownFor(bytes, 0, bytes.length);
    return merged == null || shown.contains(word) ? null : new String(merged, UTF_8);
  }

  private void checkSingleWord(String entry, Kind kind) {
    if (rules.split() != WordRules.Split.WORDS) {
      if (entry.chars().anyMatch(c -> " \t\r\f".indexOf(c) >= 0)) {
        DeadEntry.note(dead, kind, entry, "it holds white space");
      }
    } else if (forms.hasSymbolWithWildcard(entry)) {
      DeadEntry.note(dead, kind, entry, DeadEntry.SYMBOL_WITH_WILDCARD);
    } else if (Wildcards.areTypedIn(entry)) {
      if (forms.of(entry).stream().anyMatch(Wildcards::spansWords)) {
        DeadEntry.note(dead, kind, entry, "it is read as several words");
      }
    } else {
      try {
        checkPlainWord(entry, kind);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void checkPlainWord(String entry, Kind kind) throws IOException {
    String word = normalizer.spellEntry(entry);
    List<String> whole = Collections.singletonList(word);
    List<String> words = wordsOf(entry, analyzer);
    if (words.isEmpty()) {
      DeadEntry.note(dead, kind, entry, "it holds no word");
    } else if (!words.equals(whole)
        && !isMorpheme(word, words)
        && !wordsOf(entry, japaneseAnalyzer).equals(whole)
        && !isChineseWord(word)) {
      DeadEntry.note(dead, kind, entry, "it is read as '" + String.join("', '", words) + "'");
    }
  }

  /**
   * A Japanese or Korean ending, stem or lemma may be cut apart alone, and yet be a word in text.
   */
  private static boolean isMorpheme(String entry, List<String> words) {
    return words.size() == 2
        && entry.codePoints().allMatch(c -> Characters.isKana(c) || Characters.isHangul(c));
  }

  /** A listed word that is cut in two when it stands alone may still be whole in a sentence. */
  private boolean isChineseWord(String word) throws IOException {
    return !rules.language().equals("ja")
        && Characters.isAllHan(word)
        && ChineseModel.shared().lists(word);
  }

  private static List<String> wordsOf(String entry, Analyzer analyzer) throws IOException {
    List<String> words = new ArrayList<>();
    WordSink sink =
        new WordSink() {
          @Override
          public void word(byte[] bytes, int offset, int length) {
            words.add(new String(bytes, offset, length, UTF_8));
          }

          @Override
          public void leftOut() {
            throw new IllegalStateException("these analyzers filter nothing");
          }
        };
    byte[] text = entry.getBytes(UTF_8);
    analyzer.analyze(text, 0, text.length, sink);
    return words;
  }
}
