package dev.wordmill.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class KeynessTest {
  /** The figures are from the textbook formulas, in Python's decimals of 80 digits. */
  @ParameterizedTest
  @CsvSource({
    "10, 5, 1000, 2000, 6.931471805599, 2",
    "2, 1, 3, 3, 0.3397980735908, 1",
    "7, 0, 100, 900, 32.23619130192, 6.9772799235",
    "0, 7, 100, 900, 1.47504721921, -0.6374299206153",
    "1, 1, 10, 10, 0, 0",
    "6000000000, 5000000000, 90000000000, 80000000000, 11379977.91727, 0.09310940439148",
    "3, 0, 5000000000, 7000000000, 5.252812424123, 3.070389327891",
    "4000000100, 4000000000, 10000000000000, 10000000000000, 1.249999984375e-6, 3.606737557138e-8",
    "2305843009213693952, 1152921504606846976, 4611686018427387904, 4611686018427387903,"
        + " 3.917605062668e17, 1",
    "1, 100000000000000000, 1000000000000000000, 1000000000000000000,"
        + " 1.38629436112e17, -56.47277761309",
  })
  void matchesFiguresWorkedOutApart(
      long a, long b, long c, long d, double logLikelihood, double logRatio) {
    Keyness keyness = new Keyness(c, d);
    assertThat(keyness.logLikelihood(a, b))
        .isCloseTo(logLikelihood, within(1e-13 + 1e-11 * logLikelihood));
    assertThat(keyness.logRatio(a, b)).isCloseTo(logRatio, within(1e-10));
  }

  @Test
  void sharesAreComparedExactly() {
    long big = 1L << 60;
    Keyness keyness = new Keyness(3 * big, 6 * big);
    assertThat(keyness.favoursTarget(big, 2 * big - 1)).isTrue();
    assertThat(keyness.favoursTarget(big, 2 * big)).isFalse();
    assertThat(keyness.favoursTarget(big, 2 * big + 1)).isFalse();
  }

  @Test
  void refusesAnEmptyText() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Keyness(0, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> new Keyness(1, 0));
  }
}
