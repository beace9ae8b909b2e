package dev.wordmill.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Random lists on random text. The job reads it in small splits, so that phrases lie across their
 * edges, and must give what the embedded engine gives for the file in one piece.
 */
final class ListsContractTest extends Contract {
  private static final String[] WORDS = {
    "tax", "taxes", "Taxi", "free", "trade", "of", "war", "改革", "开放"
  };
  private static final String[] GAPS = {" ", " ", " ", "\n", ", ", "-"};
  private static final String[] TERMS = {
    "tax", "tax*", "*a*e", "free", "trade", "of", "war", "改革", "改革开放"
  };

  private static String pick(Random random, String[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  /** One to three terms, and now and then a wildcard for a whole word after them. */
  private static String entry(Random random) {
    StringJoiner entry = new StringJoiner(" ");
    for (int terms = 1 + random.nextInt(3); terms > 0; terms--) {
      entry.add(pick(random, TERMS));
    }
    return entry + (random.nextInt(6) == 0 ? " *" : "");
  }

  private String list(String option, Supplier<String> line) throws IOException {
    String lines = Stream.generate(line).limit(5).collect(Collectors.joining("\n"));
    return "--" + option + "=" + file(option + ".txt", lines);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
  void bothEnginesFindTheSameEntries(int seed) throws IOException {
    Random random = new Random(seed * 7919L);
    for (String name : List.of("in/a.txt", "in/b.txt")) {
      StringBuilder text = new StringBuilder();
      for (int words = 0; words < 150; words++) {
        text.append(pick(random, WORDS)).append(pick(random, GAPS));
      }
      file(name, text.toString());
    }
    List<String> args = new ArrayList<>(List.of("--split=words", path("in")));
    if (seed % 3 == 0) {
      args.add(list("only", () -> entry(random)));
    } else if (seed % 3 == 1) {
      args.add(
          list(
              "categories",
              () -> "c" + random.nextInt(3) + ": " + entry(random) + ", " + entry(random)));
    }
    if (seed % 3 == 2 || seed % 2 == 1) {
      args.add(list("merge", () -> pick(random, WORDS) + "\t" + entry(random)));
    }
    if (random.nextBoolean()) {
      args.addAll(List.of("--by=file", "--doc-freq"));
    }
    args.add(path("whole"));
    Engine.EMBEDDED.run(site, args).ok();
    args.set(args.size() - 1, SPLIT_BYTES + (150 + random.nextInt(200)));

    assertThat(counts(path("whole"))).isNotEmpty();
    assertResult(result(path("whole")), args.toArray(String[]::new));
  }
}
