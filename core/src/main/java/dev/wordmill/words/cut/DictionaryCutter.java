package dev.wordmill.words.cut;

import dev.wordmill.words.lists.UserDictionary;
import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.PieceSink;
import dev.wordmill.words.text.Utf8;
import dev.wordmill.words.text.WordClass;
import dev.wordmill.words.text.WordNormalizer;
import dev.wordmill.words.text.WordSet;
import java.io.IOException;
import java.util.BitSet;

/**
 * Keeps the entries of the user's dictionary whole, and cuts the text between them as usual.
 *
 * <p>A first cut, without these entries, shows where one may start and end: not within a word.
 * Scripts without spaces are the exception, because there the first cut is often wrong just where
 * the dictionary is needed. An entry may take part of such a word if that leaves fewer words than
 * before: 奈雪の茶 is found in 奈|雪|の|茶店, but not 京都 in 東京|都.
 */
final class DictionaryCutter implements Cutter {
  private static final int LONGEST_RUN_REMEMBERED = 1 << 16;

  private final UserDictionary dictionary;
  private final Cutter cutter;
  private final WordNormalizer normalizer;
  private final byte[] candidate;
  private final PieceSink firstCut = this::markWord;

  /** The byte positions, from the start of the run, that are within a word of the first cut. */
  private BitSet withinWord = new BitSet();

  private int runStart;

  DictionaryCutter(UserDictionary dictionary, Cutter cutter, WordNormalizer normalizer) {
    this.dictionary = dictionary;
    this.cutter = cutter;
    this.normalizer = normalizer;
    candidate = new byte[dictionary.all.longestLength()];
  }

  @Override
  public void cut(byte[] text, int start, int end, boolean japanese, PieceSink sink)
      throws IOException {
    WordSet entries = japanese ? dictionary.all : dictionary.others;
    if (entries.isEmpty()) {
      cutter.cut(text, start, end, japanese, sink);
      return;
    }
    runStart = start;
    withinWord.clear();
    cutter.cut(text, start, end, japanese, firstCut);
    int reached = start;
    int at = start;
    while (at < end) {
      int matchEnd = longestMatch(entries, text, at, end);
      if (matchEnd > at) {
        cutter.cut(text, reached, at, japanese, sink);
        sink.piece(text, at, matchEnd, entryMorpheme(text, at, matchEnd, japanese));
        reached = matchEnd;
        at = matchEnd;
      } else {
        at = nextEdge(text, at, end);
      }
    }
    cutter.cut(text, reached, end, japanese, sink);
    if (end - start > LONGEST_RUN_REMEMBERED) {
      withinWord = new BitSet();
    }
  }

  /** An entry that is one word anyway keeps its class and lemma. Any other is taken for a noun. */
  private Morpheme entryMorpheme(byte[] text, int start, int end, boolean japanese)
      throws IOException {
    Morpheme[] whole = {WordClass.NOUN};
    cutter.cut(
        text,
        start,
        end,
        japanese,
        (same, wordStart, wordEnd, morpheme) -> {
          if (wordStart == start && wordEnd == end) {
            whole[0] = morpheme;
          }
        });
    return whole[0];
  }

  /** Spells the text from edge to edge for as long as some entry starts that way. */
  private int longestMatch(WordSet entries, byte[] text, int start, int end) {
    int matchEnd = start;
    int length = 0;
    int at = start;
    while (at < end) {
      int edge = nextEdge(text, at, end);
      normalizer.normalize(text, at, edge);
      int added = normalizer.length();
      if (length + added == 0 || added > candidate.length - length) {
        break;
      }
      System.arraycopy(normalizer.bytes(), normalizer.offset(), candidate, length, added);
      length += added;
      int entryLength = entries.lengthOfFirstWithPrefix(candidate, 0, length);
      if (entryLength < 0) {
        break;
      }
      if (entryLength == length && sparesItsNeighbours(text, start, edge)) {
        matchEnd = edge;
      }
      at = edge;
    }
    return matchEnd;
  }

  /** The next place at which an entry may start or end. */
  private int nextEdge(byte[] text, int from, int end) {
    for (int at = from + Utf8.width(text[from]); at < end; at += Utf8.width(text[at])) {
      int c = Utf8.codePointAt(text, at);
      if (!Characters.isAttached(c) && (!isWithinWord(at) || Characters.isUnspaced(c))) {
        return at;
      }
    }
    return end;
  }

  private boolean sparesItsNeighbours(byte[] text, int start, int end) {
    int broken = (isWithinWord(start) ? 1 : 0) + (isWithinWord(end) ? 1 : 0);
    int joined = 0;
    for (int at = start + Utf8.width(text[start]); at < end; at += Utf8.width(text[at])) {
      joined += isWithinWord(at) ? 0 : 1;
    }
    return broken == 0 || joined > broken;
  }

  private boolean isWithinWord(int at) {
    return withinWord.get(at - runStart);
  }

  private void markWord(byte[] text, int start, int end, Morpheme morpheme) {
    // The user's dictionary knows better than a guess.
    if (!(morpheme instanceof Morpheme.Guess)) {
      withinWord.set(start + 1 - runStart, end - runStart);
    }
  }
}
