package dev.wordmill.corpus;

import dev.wordmill.block.Block;
import dev.wordmill.tokenize.ClassTally;
import dev.wordmill.tokenize.StoredWords;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.WordRules;
import dev.wordmill.work.IntList;
import java.io.IOException;
import java.util.Arrays;

/**
 * Finds the words of a block and packs each into one int. One per thread.
 *
 * <p>From the top, a code has 22 bits for the word's number, 5 for the bytes between it and the
 * word before, and 5 for its length as it was written. If {@code tea} is word 7 and {@code for}
 * word 9, the text {@code Tea, for} has the codes {@code 7|0|3} and {@code 9|2|3}. Where a figure
 * does not fit, all ten low bits are set, and the word's start and end follow as two more ints.
 * Each value is measured from its own start, so that any can be passed over.
 */
final class WordCodes implements Tokenizer.Sink {
  private static final int FIGURE_BITS = 5;
  private static final int FIGURE_MASK = (1 << FIGURE_BITS) - 1;
  private static final int ID_SHIFT = 2 * FIGURE_BITS;
  private static final int PLACE_FOLLOWS = (1 << ID_SHIFT) - 1;
  static final int MOST_WORDS = 1 << (Integer.SIZE - ID_SHIFT);

  final IntList codes = new IntList();

  /** For each end of the block, the number of codes before it. */
  final IntList codesBeforeEnds = new IntList();

  private final Tokenizer tokenizer;
  private final SharedVocabulary vocabulary;
  private final boolean hasClasses;

  /** For each of the tokenizer's numbers that of the vocabulary, or 0 if it has not been asked. */
  private int[] shared = {};

  private Block block = new Block();
  private ClassTally ownWords = new ClassTally();
  private boolean isComplete;
  private int lastStart;
  private int lastEnd;

  WordCodes(WordRules rules, SharedVocabulary vocabulary, long cacheBytes) {
    this.tokenizer =
        new Tokenizer(rules.tokens(), rules.compiled().newAnalyzer(false), 0, cacheBytes);
    this.vocabulary = vocabulary;
    this.hasClasses = !rules.wordClasses().isEmpty();
  }

  /** Returns the tally of the block's own words. */
  ClassTally pack(Block text) throws IOException {
    block = text;
    codes.size = 0;
    codesBeforeEnds.size = 0;
    ownWords = new ClassTally();
    isComplete = true;
    lastStart = 0;
    lastEnd = 0;
    tokenizer.restart();
    tokenizer.tokenize(text, 0, text.length(), this);
    return ownWords;
  }

  /**
   * False if a word has found no room in the vocabulary, or starts before the one before it, as the
   * group of a pattern may. The codes are then of no use.
   */
  boolean isComplete() {
    return isComplete;
  }

  @Override
  public void take(Words words) {
    if (shared.length < words.spellings.size()) {
      shared = Arrays.copyOf(shared, 2 * words.spellings.size());
    }
    int[] items = codes.reserve(3 * (words.size() - words.from()));
    int size = codes.size;
    for (int word = words.from(); word < words.size(); word++) {
      int id = shared[words.ids[word]];
      id = id > 0 ? id : share(words.spellings, words.ids[word]);
      int start = words.start(word);
      int gap = start - lastEnd;
      lastEnd = words.end(word);
      int length = lastEnd - start;
      if ((gap | length) >= 0 && Math.max(gap, length) < FIGURE_MASK) {
        items[size++] = id << ID_SHIFT | gap << FIGURE_BITS | length;
      } else {
        isComplete &= start >= lastStart;
        items[size++] = id << ID_SHIFT | PLACE_FOLLOWS;
        items[size++] = start;
        items[size++] = lastEnd;
      }
      lastStart = start;
    }
    codes.size = size;
    tallyOwn(words);
  }

  private int share(WordIds spellings, int id) {
    if (shared[id] == 0) {
      shared[id] = vocabulary.numberOf(spellings, id);
    }
    isComplete &= shared[id] != SharedVocabulary.NO_ROOM;
    return shared[id];
  }

  private void tallyOwn(Words words) {
    int first = words.from();
    int last = words.size();
    while (first < last && words.start(first) < block.ownStart()) {
      first++;
    }
    while (first < last && words.start(last - 1) >= block.ownEnd()) {
      last--;
    }
    ownWords.addWords(last - first);
    for (int word = first; hasClasses && word < last; word++) {
      int marks = words.spellings.marks(words.ids[word]);
      ownWords.addWithoutClass((marks & WordSink.UNKNOWN_CLASS) != 0 ? 1 : 0);
    }
  }

  @Override
  public void endValue(int end) {
    while (codesBeforeEnds.size <= end) {
      codesBeforeEnds.add(codes.size);
    }
    lastEnd = block.end(end);
  }

  @Override
  public void forgetIds() {
    Arrays.fill(shared, 0);
  }

  /** Adds the words of the value that starts at {@code valueStart} and has these codes. */
  static void unpack(int[] codes, int from, int to, int valueStart, StoredWords words) {
    int[] ids = words.ids;
    int[] starts = words.starts;
    int[] ends = words.ends;
    int size = words.size;
    int end = valueStart;
    int at = from;
    while (at < to) {
      // This loop does nearly all the work, and is fastest without the rare case in it.
      int shift = size - at;
      for (; at < to && (codes[at] & PLACE_FOLLOWS) != PLACE_FOLLOWS; at++) {
        int code = codes[at];
        int start = end + (code >>> FIGURE_BITS & FIGURE_MASK);
        end = start + (code & FIGURE_MASK);
        ids[at + shift] = code >>> ID_SHIFT;
        starts[at + shift] = start;
        ends[at + shift] = end;
      }
      size = at + shift;
      if (at < to) {
        ids[size] = codes[at] >>> ID_SHIFT;
        starts[size] = codes[at + 1];
        end = codes[at + 2];
        ends[size++] = end;
        at += 3;
      }
    }
    words.size = size;
  }
}
