package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Words by regular expression. */
final class PatternTest {
  private static final List<String> PATTERNS =
      List.of(
          "[a-z]+",
          "^.",
          "\\S+$",
          "(?i)the\\s+(\\w+)",
          "fig.*",
          "\\p{IsHan}{2}",
          "(?=(..))",
          "(?<=(..)).",
          "a*",
          "(x)?fig");

  @Property(tries = 150, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void agreesWithTheMatcherOnEachLine(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Pattern pattern = Pattern.compile(PATTERNS.get(random.nextInt(PATTERNS.size())));
    String text = NaiveText.random(random, random.nextInt(300));
    Map<String, Long> expected = new TreeMap<>();
    for (String line : text.lines().toList()) {
      for (Matcher match = pattern.matcher(line); match.find(); ) {
        String word = Objects.toString(match.group(match.groupCount()), "");
        expected.merge(word.replaceAll("\\s+", " ").trim(), 1L, Long::sum);
      }
    }
    expected.remove("");
    CountSettings settings =
        settings(pattern.pattern())
            .withDocument(CountSettings.Document.values()[random.nextInt(2)]);
    if (random.nextBoolean()) {
      settings = settings.withReading(ReadSettings.DEFAULT.withJsonFields("text"));
      text =
          "[{\"text\":\""
              + text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t")
              + "\"}]";
    }
    Map<String, Long> actual = new TreeMap<>();
    Wordmill wordmill = Wordmill.builder().settings(settings).sizes(TestSizes.tiny(random)).build();
    try (Folder folder = new Folder();
        Counts counts = wordmill.count(List.of(folder.write("in", text)))) {
      counts.forEach(actual::put);
    }
    assertThat(actual).isEqualTo(expected);
  }

  @Test
  void placesCountBytesBeyondTheBasicPlane() throws IOException {
    assertThat(ListedWordsTest.top(settings("😀(.é)"), "😀😀é a 😀茶é", 9)).isEqualTo("茶é=1, 😀é=1");
  }

  @Test
  void aPatternWithoutAFieldIsRefusedAndNotIgnored() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grouping.NONE.andByDocument().withPattern("a"))
        .withMessageContaining("needs a field");
  }

  @Test
  void aPatternThatWouldHangOrOverflowIsNamed() {
    assertRefusal(() -> ListedWordsTest.top(settings("(.*a){30}b"), "a".repeat(60), 1))
        .contains("the pattern (.*a){30}b backtracks", "60 characters");
    assertRefusal(() -> ListedWordsTest.top(settings("(a|b)*c"), "ab".repeat(200_000), 1))
        .contains("the pattern (a|b)*c overflows the stack");
    assertRefusal(() -> Grouping.by("label").withPattern("(.*a){30}b").ofValue(0, "a".repeat(60)))
        .contains("backtracks");
    assertRefusal(
            () -> Grouping.by("label").withPattern("(a|b)*c").ofValue(0, "ab".repeat(200_000)))
        .contains("overflows");
  }

  private static CountSettings settings(String pattern) {
    return CountSettings.WHITESPACE.withWords(WordRules.builder().pattern(pattern).build());
  }
}
