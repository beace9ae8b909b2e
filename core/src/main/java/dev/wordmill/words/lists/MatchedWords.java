package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Spells and numbers the rows of a list with wildcards. A stretch that several entries match, as
 * {@code tax*} and {@code taxes} do, is one row and counts once. One per thread.
 */
final class MatchedWords {
  final WordIds spellings = new WordIds();

  private final Phrases phrases;
  private final Gaps gaps;
  private final WordFilter filter;
  private final Matches rows = new Matches();

  // The rows of the text's words and of the plain entries, by their ids, or 0 if not yet known.
  private int[] rowOfWord = {};
  private final int[] rowOfEntry;

  /** For each word of the batch, whether it has been counted as its own row. */
  private boolean[] isCounted = {};

  private final Set<Long> countedPhrases = new HashSet<>();

  MatchedWords(Phrases phrases, Gaps gaps, WordFilter filter) {
    this.phrases = phrases;
    this.gaps = gaps;
    this.filter = filter;
    rowOfEntry = new int[phrases.size() + 1];
  }

  Matches of(Matches found, Words words) {
    if (rowOfWord.length < words.spellings.size()) {
      rowOfWord = Arrays.copyOf(rowOfWord, words.spellings.size() * 3 / 2);
    }
    isCounted = isCounted.length < words.size() ? new boolean[words.ids.length] : isCounted;
    Arrays.fill(isCounted, 0, words.size(), false);
    countedPhrases.clear();
    rows.size = 0;
    for (int i = 0; i < found.size; i++) {
      int first = found.firsts[i];
      int last = found.lasts[i];
      int row = rowOf(found.ids[i], words, first, last);
      boolean isNew;
      if (first == last) {
        // Another row than the word's own is an entry that lies inside a guessed name.
        boolean isOwn = row == rowOfWord(words, first);
        isNew = !isOwn || !isCounted[first];
        isCounted[first] |= isOwn;
      } else {
        isNew = row != 0 && countedPhrases.add((long) row << 32 | (long) first << 16 | last);
      }
      if (isNew) {
        rows.add(row, first, last);
      }
    }
    return rows;
  }

  /** It is 0 for a phrase that the filters remove. */
  private int rowOf(int entry, Words words, int first, int last) {
    if (!phrases.hasWildcard(entry)) {
      if (rowOfEntry[entry] == 0) {
        rowOfEntry[entry] = copy(phrases.spellings(), entry);
      }
      return rowOfEntry[entry];
    } else if (first == last) {
      return rowOfWord(words, first);
    }
    String[] terms = phrases.entries().get(entry - 1).split(" ", -1);
    String joined = terms.length > last - first ? null : join(terms, 0, words, first, last);
    byte[] row = (joined != null ? joined : apart(words, first, last)).getBytes(UTF_8);
    return filter.keeps(row, 0, row.length) ? spellings.add(row, 0, row.length) : 0;
  }

  private int rowOfWord(Words words, int word) {
    int id = words.ids[word];
    if (rowOfWord[id] == 0) {
      rowOfWord[id] = copy(words.spellings, id);
    }
    return rowOfWord[id];
  }

  private int copy(WordIds source, int id) {
    return spellings.add(source.text().array(), source.start(id), source.length(id));
  }

  private static String apart(Words words, int first, int last) {
    StringJoiner row = new StringJoiner(" ");
    for (int word = first; word <= last; word++) {
      row.add(words.spellings.string(words.ids[word]));
    }
    return row.toString();
  }

  /**
   * Shares out more words than there are terms, so that {@code covid-* cases} gives {@code covid-19
   * cases}. It is null if the terms from this one on cannot take just these words.
   */
  private @Nullable String join(String[] terms, int term, Words words, int first, int last) {
    StringBuilder taken = new StringBuilder();
    for (int word = first; word <= last; word++) {
      if (word > first) {
        byte[] gap = gaps.between(words.text(), words.end(word - 1), words.start(word));
        if (gap == null) {
          return null;
        }
        taken.append(new String(gap, UTF_8));
      }
      taken.append(words.spellings.string(words.ids[word]));
      boolean isLastTerm = term == terms.length - 1;
      if (isLastTerm == (word == last) && Wildcards.matches(terms[term], taken.toString())) {
        String rest = isLastTerm ? "" : join(terms, term + 1, words, word + 1, last);
        if (rest != null) {
          return isLastTerm ? taken.toString() : taken + " " + rest;
        }
      }
    }
    return null;
  }

  void forgetIds() {
    Arrays.fill(rowOfWord, 0);
  }

  void forgetRows() {
    spellings.clear();
    Arrays.fill(rowOfEntry, 0);
    forgetIds();
  }
}
