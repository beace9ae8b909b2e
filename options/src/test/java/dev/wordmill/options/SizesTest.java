package dev.wordmill.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SizesTest {
  @Property(tries = 300, seed = "1")
  void aUnitIsAPowerOf1024(
      @ForAll @IntRange(max = 1023) int number,
      @ForAll @IntRange(max = 4) int power,
      @ForAll boolean capital) {
    String text = number + List.of("", "k", "m", "gb", "t").get(power);
    assertThat(Sizes.parse("--memory", capital ? text.toUpperCase(Locale.ROOT) : text))
        .isEqualTo(number * (long) Math.pow(1024, power));
  }

  @Property(tries = 1000, seed = "2")
  void anyTextIsASizeOrBadUsage(
      @ForAll @Chars({'0', '9', 'g', 't', 'b', '.', '-', '٣'}) @StringLength(max = 4) String text) {
    try {
      assertThat(Sizes.parse("--memory", text)).isBetween(0L, 1L << 50);
      assertThat(text).matches("[09]+[gt]?b?");
    } catch (UsageException e) {
      assertThat(e).hasMessageStartingWith("--memory " + text + ": ");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "m", "1.5g", "-1g", "2 g", "2gig", "16777217t", "18446744073709551617"})
  void refusesWhatIsNoSizeOrWouldWrap(String text) {
    assertThatThrownBy(() -> Sizes.parse("--memory", text)).isInstanceOf(UsageException.class);
  }
}
