package dev.wordmill.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

final class SpreadTest {
  @Test
  void medianOfAnOddNumberIsTheMiddleOneWhateverTheOutliers() {
    assertThat(Spread.of(DoubleStream.of(90, 1, 3, 2, 4))).isEqualTo(new Spread(1, 3, 90));
    assertThat(Spread.of(DoubleStream.of(7))).isEqualTo(new Spread(7, 7, 7));
  }

  @Test
  void medianOfAnEvenNumberLiesBetweenTheMiddleTwo() {
    assertThat(Spread.of(DoubleStream.of(8, 1, 2, 5))).isEqualTo(new Spread(1, 3.5, 8));
  }
}
