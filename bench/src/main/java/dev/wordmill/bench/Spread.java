package dev.wordmill.bench;

import java.util.stream.DoubleStream;

/** The middle and the ends of some measurements. */
record Spread(double least, double median, double most) {
  /** Takes at least one value. */
  static Spread of(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    int last = sorted.length - 1;
    return new Spread(sorted[0], (sorted[last / 2] + sorted[(last + 1) / 2]) / 2, sorted[last]);
  }
}
