package dev.wordmill.rank;

import static java.util.Objects.requireNonNull;

import dev.wordmill.Counts;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.chinese.HanShapes;
import dev.wordmill.words.chinese.HanShapes.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.BiConsumer;

/**
 * The Chinese words of a corpus that the lexicon lacks: strings that have varied neighbours, that
 * the segmenter cuts apart, and whose parts hold together.
 *
 * <p>One pass over the counts finds the strings that meet the first two tests, and a second counts
 * their parts. Every limit is fixed, so the result does not depend on memory.
 */
public final class NewWords {
  /** Fewer uses say little about a string's neighbours. */
  public static final long USUAL_LEAST_COUNT = 5;

  /** Only so many strings, the most frequent, have their parts counted. */
  private static final int MOST_CANDIDATES = 100_000;

  /** With one neighbour in more of its uses, a string is a part of something longer. */
  private static final double USUAL_NEIGHBOUR_SHARE = 0.6;

  private static final double BREAKING_SHARE = 0.5;
  private static final double LEAST_CUT_SHARE = 0.05;

  /** Parts that have so many of their uses together need not be rare: a novel's hero is not. */
  private static final double MUTUAL_SHARE = 0.5;

  /** So many uses make up for parts that are common elsewhere too. */
  private static final long FREQUENT = 50;

  private final List<Word> words = new ArrayList<>();
  private long characters;

  private NewWords() {}

  /**
   * Finds the words that occur at least {@code leastCount} times.
   *
   * @param windows counted by rules with {@link WordRules.Builder#hanWindows}, and none left out
   */
  public static NewWords of(Counts windows, long leastCount) throws IOException {
    NewWords found = new NewWords();
    found.characters = windows.summary().words();
    Collection<Word> candidates = candidates(windows, leastCount);
    Map<String, Long> parts = new HashMap<>();
    for (Word word : candidates) {
      word.forEachCut(
          (left, right) -> {
            parts.put(left, 0L);
            parts.put(right, 0L);
          });
    }
    HanStrings.forEach(windows, leastCount, string -> parts.replace(string.text(), string.count));
    for (Word word : candidates) {
      word.weigh(parts, found.characters);
      if (word.holdsTogether()) {
        found.words.add(word);
      }
    }
    found.words.sort(Comparator.comparingDouble(Word::score).reversed().thenComparing(Word::text));
    return found;
  }

  private static Collection<Word> candidates(Counts windows, long leastCount) throws IOException {
    HanShapes shapes = new HanShapes();
    PriorityQueue<Word> frequent =
        new PriorityQueue<>(Comparator.comparingLong(Word::count).thenComparing(Word::text));
    HanStrings.forEach(
        windows,
        leastCount,
        string -> {
          long cut = string.count - string.whole - string.breaking;
          if (string.length > 1
              && string.withUsualNeighbour() <= USUAL_NEIGHBOUR_SHARE * string.count
              && string.breaking <= BREAKING_SHARE * string.count
              && cut >= LEAST_CUT_SHARE * string.count) {
            Shape shape = shapes.of(string.text());
            if (shape != Shape.LISTED && shape != Shape.PHRASE) {
              frequent.add(new Word(string.text(), string.count, shape));
            }
            if (frequent.size() > MOST_CANDIDATES) {
              frequent.remove();
            }
          }
        });
    return frequent;
  }

  /** The surest first: by count, times the share of its rarer part's uses that a word has. */
  public List<Word> words() {
    return Collections.unmodifiableList(words);
  }

  /** The Han characters that were read. */
  public long characters() {
    return characters;
  }

  /** One line of the ranking. */
  public static final class Word {
    private final String text;
    private final long count;
    private final Shape shape;

    // Each is the least over all cuts into two parts.
    private double timesChance = Double.MAX_VALUE;
    private double shareOfRarerPart = 1;
    private double shareOfCommonerPart = 1;

    private Word(String text, long count, Shape shape) {
      this.text = text;
      this.count = count;
      this.shape = shape;
    }

    public String text() {
      return text;
    }

    /** How often its characters stand in a row, however they are cut. */
    public long count() {
      return count;
    }

    private double score() {
      // A long row of single characters is more often a line that is quoted again and again.
      int cuts = shape == Shape.CHARACTERS ? text.codePointCount(0, text.length()) - 1 : 1;
      return count * shareOfRarerPart / cuts;
    }

    private void forEachCut(BiConsumer<String, String> action) {
      for (int cut = text.offsetByCodePoints(0, 1);
          cut < text.length();
          cut = text.offsetByCodePoints(cut, 1)) {
        action.accept(text.substring(0, cut), text.substring(cut));
      }
    }

    private void weigh(Map<String, Long> parts, long characters) {
      forEachCut(
          (left, right) -> {
            double ofLeft = count / (double) requireNonNull(parts.get(left));
            double ofRight = count / (double) requireNonNull(parts.get(right));
            timesChance = Math.min(timesChance, ofLeft * ofRight * characters / count);
            shareOfRarerPart = Math.min(shareOfRarerPart, Math.max(ofLeft, ofRight));
            shareOfCommonerPart = Math.min(shareOfCommonerPart, Math.min(ofLeft, ofRight));
          });
    }

    /** The more a string looks like a phrase, the more it takes to be a word. */
    private boolean holdsTogether() {
      if (shareOfCommonerPart >= MUTUAL_SHARE) {
        return true;
      }
      switch (shape) {
        case NAME:
          return reaches(30, 0.15);
        case CHARACTERS:
          return reaches(50, count < FREQUENT ? 0.2 : 0.1);
        case SUFFIXED:
          return reaches(50, 0.25);
        case PREFIXED:
          return reaches(100, 0.7);
        case WITH_FUNCTION_WORD:
          return reaches(500, 0.55) || reaches(100, 0.9);
        default:
          return false;
      }
    }

    private boolean reaches(double leastTimesChance, double leastShare) {
      return timesChance >= leastTimesChance && shareOfRarerPart >= leastShare;
    }
  }
}
