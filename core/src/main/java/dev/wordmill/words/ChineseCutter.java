package dev.wordmill.words;

import java.io.IOException;

/**
 * Cuts a stretch of Han characters into its likeliest sequence of words. The candidates are the
 * dictionaries' words, single characters, numerals, and runs of the syllables of foreign names.
 * Each character is looked up both as written and in its Simplified form, so that one dictionary
 * serves both scripts; the words themselves stay as written.
 */
final class ChineseCutter {
  /** Longer stretches are rare, and get arrays of their own that are not kept. */
  private static final int USUAL_CAPACITY = 256;

  private static final String NUMERALS = "〇零一二两三四五六七八九十百千万亿";

  /** The part of all numbers that a given unlisted one is taken to be. */
  private static final double NUMBER_SHARE = 0.01;

  /** The part of all personal names that are foreign. */
  private static final double FOREIGN_SHARE = 0.2;

  /** The dictionary lists about 300 syllables, which are taken to be equally likely. */
  private static final double SYLLABLE_SHARE = 1.0 / 300;

  private static final int LONGEST_NAME = 8;

  private final ChineseModel model;
  private final Lattice lattice;
  private final int[] characters;
  private final int[] offsets;
  private final int[] endByStart;
  private final int[] wordByStart;
  private int length;

  ChineseCutter(ChineseModel model) {
    this(model, USUAL_CAPACITY);
  }

  private ChineseCutter(ChineseModel model, int capacity) {
    this.model = model;
    lattice = new Lattice(model, capacity);
    characters = new int[capacity];
    offsets = new int[capacity + 1];
    endByStart = new int[capacity];
    wordByStart = new int[capacity];
  }

  /** The stretch starts with Han. Marks and invisible characters stay with the one before them. */
  void cut(byte[] text, int start, int end, PieceSink sink) throws IOException {
    if (!read(text, start, end)) {
      new ChineseCutter(model, WordAnalyzer.LONGEST_UNBROKEN_HAN).cut(text, start, end, sink);
      return;
    }
    addCandidates();
    lattice.bestPath(endByStart, wordByStart);
    for (int at = 0; at < length; at = endByStart[at]) {
      int from = offsets[at];
      int to = offsets[endByStart[at]];
      if (wordByStart[at] == model.anyName || wordByStart[at] == model.anyNumber) {
        sink.guessedPiece(text, from, to);
      } else if (Characters.holdsLetterOrDigit(text, from, to)) {
        sink.piece(text, from, to);
      }
    }
  }

  /** Returns whether the stretch fits. */
  private boolean read(byte[] text, int start, int end) {
    length = 0;
    for (int at = start; at < end; at += Utf8.width(text[at])) {
      int c = Utf8.codePointAt(text, at);
      if (!Characters.isAttached(c)) {
        if (length == characters.length) {
          return false;
        }
        characters[length] = Characters.canonicalHan(c);
        offsets[length++] = at;
      }
    }
    offsets[length] = end;
    return true;
  }

  private void addCandidates() {
    lattice.reset(length);
    int numeralsEnd = 0;
    for (int start = 0; start < length; start++) {
      lattice.add(start, start + 1, Lexicon.NONE, 1);
      addListed(model.words, model.words.root(), start, start);
      addListed(model.rareWords, model.rareWords.root(), start, start);
      addForeignNames(start);
      numeralsEnd = endOfNumerals(Math.max(start, numeralsEnd));
      if (numeralsEnd - start > 1) {
        lattice.add(start, numeralsEnd, model.anyNumber, NUMBER_SHARE);
      }
    }
  }

  /** Adds the words that go on from the state reached by the characters from start to at. */
  private void addListed(Lexicon lexicon, int state, int start, int at) {
    if (state == Lexicon.NONE) {
      return;
    }
    int word = lexicon.wordAt(state);
    if (word != Lexicon.NONE && at > start) {
      lattice.add(start, at, lexicon == model.words ? word : Lexicon.NONE, 1);
    }
    if (at < length) {
      int written = characters[at];
      int simplified = model.simplify(written);
      addListed(lexicon, lexicon.next(state, simplified), start, at + 1);
      if (written != simplified) {
        addListed(lexicon, lexicon.next(state, written), start, at + 1);
      }
    }
  }

  private void addForeignNames(int start) {
    double share = FOREIGN_SHARE;
    int limit = Math.min(length, start + LONGEST_NAME);
    for (int at = start; at < limit && isSyllable(characters[at]); at++) {
      share *= SYLLABLE_SHARE;
      if (at > start) {
        lattice.add(start, at + 1, model.anyName, share);
      }
    }
  }

  private boolean isSyllable(int c) {
    Lexicon names = model.foreignNames;
    int state = names.next(names.root(), model.simplify(c));
    return state != Lexicon.NONE && names.wordAt(state) != Lexicon.NONE;
  }

  private int endOfNumerals(int start) {
    int at = start;
    while (at < length && NUMERALS.indexOf(model.simplify(characters[at])) >= 0) {
      at++;
    }
    return at;
  }
}
