package dev.wordmill.corpus;

import dev.wordmill.block.Block;
import dev.wordmill.tokenize.ClassTally;
import dev.wordmill.tokenize.StoredWords;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.Tokens;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.WordRules;
import dev.wordmill.work.IntList;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Finds the words of blocks, and packs them under the numbers of the corpus. One per thread. */
final class WordPacker implements Tokenizer.Sink {
  final WordCodes packed = new WordCodes();

  /** For each end of the block, the number of words before it. */
  final IntList wordsBeforeEnds = new IntList();

  // The numbers of words before the block's own text, and before the overlap that follows that.
  int ownStart;
  int ownEnd;

  private final Tokenizer tokenizer;
  private final SharedVocabulary vocabulary;
  private final boolean hasClasses;

  /** For each of the tokenizer's numbers that of the vocabulary, or 0 if it has not been asked. */
  private int[] shared = {};

  /** The same for each word of a batch. */
  private final int[] numbers;

  private Block block = new Block();
  private ClassTally ownWords = new ClassTally();
  private boolean isComplete;
  private int lastEnd;

  WordPacker(WordRules rules, SharedVocabulary vocabulary, long cacheBytes) {
    this.tokenizer =
        new Tokenizer(rules.tokens(), rules.compiled().newAnalyzer(false), 0, cacheBytes);
    this.numbers = new int[tokenizer.words().ids.length];
    this.vocabulary = vocabulary;
    this.hasClasses = !rules.wordClasses().isEmpty();
  }

  /** Returns the tally of the block's own words. */
  ClassTally pack(Block text) throws IOException {
    block = text;
    packed.codes.size = 0;
    packed.exceptions.size = 0;
    wordsBeforeEnds.size = 0;
    ownWords = new ClassTally();
    isComplete = true;
    lastEnd = 0;
    tokenizer.restart();
    ownStart = pack(0, text.ownStart());
    ownEnd = pack(text.ownStart(), text.ownEnd());
    pack(text.ownEnd(), text.length());
    ownWords.addWords(ownEnd - ownStart);
    isComplete = isComplete && (tokenizer.tokens() != Tokens.LINES || areInOrder());
    return ownWords;
  }

  private int pack(int from, int to) throws IOException {
    tokenizer.tokenize(block, from, to, this);
    return packed.codes.size;
  }

  /** The group of a pattern may look behind, and so start before the word before it. */
  private boolean areInOrder() {
    StoredWords words = new StoredWords(tokenizer.words().spellings);
    words.reset(packed.codes.size);
    for (int value = 0; value <= wordsBeforeEnds.size; value++) {
      int to = value < wordsBeforeEnds.size ? wordsBeforeEnds.items[value] : packed.codes.size;
      packed.unpack(words.size, to, value == 0 ? 0 : block.end(value - 1), words);
    }
    return IntStream.range(1, words.size)
        .allMatch(word -> words.start(word - 1) <= words.start(word));
  }

  /**
   * False if a word has found no room in the vocabulary, or is out of order. The codes are then of
   * no use.
   */
  boolean isComplete() {
    return isComplete;
  }

  @Override
  public void take(Words words) {
    if (shared.length < words.spellings.size()) {
      shared = Arrays.copyOf(shared, 2 * words.spellings.size());
    }
    int unknown = 0;
    for (int word = words.from(); word < words.size(); word++) {
      numbers[word] = shared[words.ids[word]];
      unknown |= numbers[word] - 1;
    }
    for (int word = words.from(); unknown < 0 && word < words.size(); word++) {
      numbers[word] = numbers[word] > 0 ? numbers[word] : share(words.spellings, words.ids[word]);
    }
    packed.pack(words, numbers, lastEnd);
    lastEnd = words.end(words.size() - 1);
    for (int word = words.from(); hasClasses && word < words.size(); word++) {
      boolean isOwn = words.start(word) >= block.ownStart() && words.start(word) < block.ownEnd();
      if (isOwn && (words.spellings.marks(words.ids[word]) & WordSink.UNKNOWN_CLASS) != 0) {
        ownWords.addWithoutClass(1);
      }
    }
  }

  private int share(WordIds spellings, int id) {
    if (shared[id] == 0) {
      shared[id] = vocabulary.numberOf(spellings, id);
    }
    isComplete &= shared[id] != SharedVocabulary.NO_ROOM;
    return shared[id];
  }

  @Override
  public void endValue(int end) {
    while (wordsBeforeEnds.size <= end) {
      wordsBeforeEnds.add(packed.codes.size);
    }
    lastEnd = block.end(end);
  }

  @Override
  public void forgetIds() {
    Arrays.fill(shared, 0);
  }
}
