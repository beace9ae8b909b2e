package dev.wordmill.rank;

import dev.wordmill.api.Api;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How long the words are, in code points. Each occurrence counts, so frequent words weigh more.
 * Without words, the mean, median and standard deviation are NaN.
 */
@Api
public final class WordLengths {
  private final long[] usual = new long[256];
  private final SortedMap<Integer, Long> longer = new TreeMap<>();
  private long occurrences;

  WordLengths() {}

  void add(int length, long count) {
    occurrences += count;
    if (length < usual.length) {
      usual[length] += count;
    } else {
      longer.merge(length, count, Long::sum);
    }
  }

  void addAll(WordLengths other) {
    other.histogram().forEach(this::add);
  }

  long occurrences() {
    return occurrences;
  }

  /** The occurrences of each length that has any. */
  public SortedMap<Integer, Long> histogram() {
    SortedMap<Integer, Long> histogram = new TreeMap<>(longer);
    for (int length = 0; length < usual.length; length++) {
      if (usual[length] > 0) {
        histogram.put(length, usual[length]);
      }
    }
    return histogram;
  }

  public double mean() {
    double sum = 0;
    for (Map.Entry<Integer, Long> entry : histogram().entrySet()) {
      sum += entry.getKey() * entry.getValue().doubleValue();
    }
    return sum / (double) occurrences;
  }

  /** With an even number of occurrences, halfway between the middle two. */
  public double median() {
    return (lengthAt((occurrences - 1) / 2) + lengthAt(occurrences / 2)) / 2;
  }

  private double lengthAt(long index) {
    long passed = 0;
    for (Map.Entry<Integer, Long> entry : histogram().entrySet()) {
      passed += entry.getValue();
      if (passed > index) {
        return entry.getKey();
      }
    }
    return Double.NaN;
  }

  /** Of the population: the sum of squares is divided by n, not by n - 1. */
  public double standardDeviation() {
    double mean = mean();
    double squares = 0;
    for (Map.Entry<Integer, Long> entry : histogram().entrySet()) {
      double deviation = entry.getKey() - mean;
      squares += deviation * deviation * entry.getValue().doubleValue();
    }
    return Math.sqrt(squares / (double) occurrences);
  }
}
