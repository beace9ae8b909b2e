package dev.wordmill.words.chinese;

import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.PieceSink;
import dev.wordmill.words.text.Segmenter;
import dev.wordmill.words.text.Utf8;
import dev.wordmill.words.text.WordClass;
import dev.wordmill.words.text.WordSet;
import java.io.IOException;

/**
 * Cuts a stretch of Han characters into its likeliest sequence of words. The candidates are the
 * lexicon's words, the user's, single characters, numerals and personal names. Each character is
 * looked up both as written and in its Simplified form, so that one lexicon serves both scripts;
 * the words themselves stay as written. No name is guessed where it would take part of an entry of
 * the user's.
 */
public final class ChineseSegmenter implements Segmenter {
  /** The most characters of one stretch. This bounds the memory for weighing its readings. */
  public static final int LONGEST_STRETCH = 10_000;

  /** Longer stretches are rare, and get arrays of their own that are not kept. */
  private static final int USUAL_CAPACITY = 256;

  private static final String NUMERALS = "〇零一二两三四五六七八九十百千万亿";

  /** The part of all numbers that a given unlisted one is taken to be. */
  private static final int NUMBER = Costs.of(0.01);

  private static final int UNLISTED_CHARACTER = Costs.of(1e-8);

  /** The user's words are taken to be as likely as a word among the first few thousand. */
  private static final int ENTRY = Costs.of(5e-5);

  private final ChineseModel model;
  private final WordSet dictionary;
  private final HanEntries entries;
  private final Lattice lattice;
  private final int[] written;
  private final int[] simplified;
  private final int[] offsets;
  private final int[] endByStart;
  private final int[] wordByStart;
  private final int[] nameCosts = new int[NameModel.LONGEST + 1];
  private int length;

  /** {@code dictionary} holds the user's entries that are all Han. */
  public ChineseSegmenter(ChineseModel model, WordSet dictionary) {
    this(model, dictionary, USUAL_CAPACITY);
  }

  private ChineseSegmenter(ChineseModel model, WordSet dictionary, int capacity) {
    this.model = model;
    this.dictionary = dictionary;
    entries = new HanEntries(dictionary, capacity);
    lattice = new Lattice(model, capacity);
    written = new int[capacity];
    simplified = new int[capacity];
    offsets = new int[capacity + 1];
    endByStart = new int[capacity];
    wordByStart = new int[capacity];
  }

  /** The stretch starts with Han. Marks and invisible characters stay with the one before them. */
  @Override
  public void cut(byte[] text, int start, int end, PieceSink sink) throws IOException {
    if (!read(text, start, end)) {
      int capacity = Utf8.codePointCount(text, start, end);
      new ChineseSegmenter(model, dictionary, Math.min(capacity, LONGEST_STRETCH))
          .cut(text, start, end, sink);
      return;
    }
    entries.find(written, length);
    addCandidates();
    lattice.bestPath(endByStart, wordByStart);
    int at = 0;
    while (at < length) {
      int wordEnd = endOfJoinedWords(at);
      if (Characters.holdsLetterOrDigit(text, offsets[at], offsets[wordEnd])) {
        sink.piece(text, offsets[at], offsets[wordEnd], morpheme(at, wordEnd));
      }
      at = wordEnd;
    }
  }

  private Morpheme morpheme(int start, int end) {
    if (end - start == 1 || !entries.has(start, end)) {
      return model.morpheme(end == endByStart[start] ? wordByStart[start] : Lexicon.NONE);
    }
    // An entry of the user's is no guess. It has the lexicon's class, or is taken for a noun.
    int node = model.words.first(simplified[start]);
    for (int at = start + 1; at < end; at++) {
      node = model.words.next(node, simplified[at]);
    }
    WordClass listed = model.morpheme(node).wordClass();
    return listed == WordClass.UNKNOWN ? WordClass.NOUN : listed;
  }

  /** Whole words that spell an entry become one, however likely they are apart. */
  private int endOfJoinedWords(int start) {
    int joinedEnd = endByStart[start];
    int edge = joinedEnd;
    for (int entry = entries.firstAt(start); entry < entries.firstAt(start + 1); entry++) {
      while (edge < entries.end(entry)) {
        edge = endByStart[edge];
      }
      joinedEnd = edge == entries.end(entry) ? edge : joinedEnd;
    }
    return joinedEnd;
  }

  /** Returns whether the stretch fits. */
  private boolean read(byte[] text, int start, int end) {
    length = 0;
    for (int at = start; at < end; at += Utf8.width(text[at])) {
      int c = Utf8.codePointAt(text, at);
      if (!Characters.isAttached(c)) {
        if (length == written.length) {
          return false;
        }
        written[length] = Characters.canonicalHan(c);
        simplified[length] = model.simplify(written[length]);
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
      int first = model.words.first(simplified[start]);
      if (model.words.cost(first) == Costs.NEVER) {
        lattice.add(start, start + 1, Lexicon.NONE, UNLISTED_CHARACTER);
      }
      addListed(first, start, start + 1);
      if (written[start] != simplified[start]) {
        addListed(model.words.first(written[start]), start, start + 1);
      }
      for (int entry = entries.firstAt(start); entry < entries.firstAt(start + 1); entry++) {
        lattice.add(start, entries.end(entry), Lexicon.NONE, ENTRY);
      }
      addNames(start);
      numeralsEnd = endOfNumerals(Math.max(start, numeralsEnd));
      if (numeralsEnd - start > 1) {
        lattice.add(start, numeralsEnd, model.anyNumber, NUMBER);
      }
    }
  }

  /** Adds the words that end at, or go on from, the node of the characters from start to at. */
  private void addListed(int node, int start, int at) {
    if (node == Lexicon.NONE) {
      return;
    }
    if (model.words.cost(node) != Costs.NEVER
        && !(entries.overlap(start, at) && model.morpheme(node) == Morpheme.Guess.NAME)) {
      lattice.add(start, at, node, 0);
    }
    if (at < length) {
      addListed(model.words.next(node, simplified[at]), start, at + 1);
      if (written[at] != simplified[at]) {
        addListed(model.words.next(node, written[at]), start, at + 1);
      }
    }
  }

  private void addNames(int start) {
    model.names.weigh(simplified, start, length, nameCosts);
    for (int size = 2; size < nameCosts.length; size++) {
      if (nameCosts[size] < Costs.NEVER && !entries.overlap(start, start + size)) {
        lattice.add(start, start + size, model.anyName, nameCosts[size]);
      }
    }
  }

  static boolean isNumeral(int simplified) {
    return NUMERALS.indexOf(simplified) >= 0;
  }

  private int endOfNumerals(int start) {
    int at = start;
    while (at < length && isNumeral(simplified[at])) {
      at++;
    }
    return at;
  }
}
