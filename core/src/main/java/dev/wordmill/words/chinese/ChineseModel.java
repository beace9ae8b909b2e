package dev.wordmill.words.chinese;

import dev.wordmill.words.text.BundledData;
import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.WordClass;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Chinese words in Simplified characters, and how likely each is after another. The module
 * language-data makes it. Immutable, and loaded once for the JVM.
 */
public final class ChineseModel {
  private static final int COST_BITS = 10;

  private static @Nullable ChineseModel shared;

  final Lexicon words;
  final NameModel names;

  // Entries of the lexicon that stand for a whole class of words.
  final int textStart;
  final int textEnd;
  final int anyNumber;
  final int anyName;

  private final char[] simplified;

  /** For each word, the letter that stands for its usual class; see {@link #morpheme}. */
  private final char[] classes;

  /** For each word, what it adds to the cost of a follower that was never seen after it. */
  private final char[] unseenCosts;

  private final int[] followerStarts;

  /** For each word its followers in order, each with its cost there in the lowest bits. */
  private final int[] followers;

  public static synchronized ChineseModel shared() throws IOException {
    if (shared == null) {
      try (InputStream in = BundledData.open("chinese.model")) {
        shared = new ChineseModel(new ModelReader(in));
      }
    }
    return shared;
  }

  private ChineseModel(ModelReader data) throws IOException {
    simplified = data.chars();
    words = new Lexicon(data);
    classes = data.chars();
    unseenCosts = data.chars();
    followerStarts = data.starts(0);
    followers = data.ints();
    names = new NameModel(data);
    textStart = words.find("始##始");
    textEnd = words.find("末##末");
    anyNumber = words.find("未##数");
    anyName = words.find("未##人");
  }

  /** What is known of a word of the lexicon, or of {@link Lexicon#NONE}. */
  Morpheme morpheme(int word) {
    if (word == anyNumber) {
      return Morpheme.Guess.NUMBER;
    }
    switch (word == anyName ? 'G' : classes[word]) {
      case 'G':
        return Morpheme.Guess.NAME;
      case 'N':
        return WordClass.NAME;
      case 'n':
        return WordClass.NOUN;
      case 'v':
        return WordClass.VERB;
      case 'a':
        return WordClass.ADJECTIVE;
      case 'd':
        return WordClass.ADVERB;
      case 'o':
        return WordClass.OTHER;
      default:
        return WordClass.UNKNOWN;
    }
  }

  /** Whether the lexicon has this word, as written or in Simplified characters. */
  public boolean lists(String word) {
    return words.find(word) != Lexicon.NONE || words.find(simplify(word)) != Lexicon.NONE;
  }

  String simplify(String word) {
    StringBuilder simple = new StringBuilder();
    word.codePoints().forEach(c -> simple.appendCodePoint(simplify(c)));
    return simple.toString();
  }

  /** The Simplified form of a Traditional character; any other is returned as it is. */
  int simplify(int codePoint) {
    return codePoint < simplified.length ? simplified[codePoint] : codePoint;
  }

  /**
   * The cost of a word after another. Either may be {@link Lexicon#NONE}, an unlisted word.
   *
   * @param alone the word's cost without regard to its neighbours
   */
  int costAfter(int previous, int word, int alone) {
    int unseen = unseenCosts[previous] + alone;
    int low = followerStarts[previous];
    int high = word == Lexicon.NONE ? low : followerStarts[previous + 1];
    while (low < high) {
      int middle = (low + high) >>> 1;
      int follower = followers[middle] >>> COST_BITS;
      if (follower == word) {
        return followers[middle] & ((1 << COST_BITS) - 1);
      } else if (follower < word) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return unseen;
  }
}
