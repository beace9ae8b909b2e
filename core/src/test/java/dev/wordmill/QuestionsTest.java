package dev.wordmill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wordmill.GroupedDocuments.Document;
import dev.wordmill.context.Concordance;
import dev.wordmill.context.Match;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.rank.Collocates;
import dev.wordmill.rank.Cooccurrences;
import dev.wordmill.rank.GroupStats;
import dev.wordmill.rank.SortedMatches;
import dev.wordmill.words.Search;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Whatever the threads, chunks and memory, the questions of a study have their naive answers. */
@PropertyDefaults(tries = 100, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
final class QuestionsTest {
  private static final List<String> ENTRIES =
      List.of("w0", "w2", "w10", "w4 w5", "w2 w2", "w0 w6 w7", "w6", "w77", "absent");

  /** Where a phrase starts in a value. */
  private static List<Integer> starts(String phrase, List<String> value) {
    List<String> words = List.of(phrase.split(" "));
    return IntStream.rangeClosed(0, value.size() - words.size())
        .filter(at -> value.subList(at, at + words.size()).equals(words))
        .boxed()
        .toList();
  }

  private static int length(String phrase) {
    return phrase.split(" ").length;
  }

  private static CountSettings listed(CountSettings settings) {
    return settings.withWords(settings.words().toBuilder().only(ENTRIES).build());
  }

  @Property
  void pairsShareTheNaiveDocuments(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    try (GroupedDocuments input = new GroupedDocuments(random)) {
      boolean hasList = random.nextBoolean();
      Set<String> words = new TreeSet<>(ENTRIES);
      if (!hasList) {
        words.clear();
        IntStream.range(4, 40).forEach(number -> words.add("w" + number));
      }
      int least = random.nextInt(3);
      long limit = random.nextBoolean() ? Long.MAX_VALUE : 1 + random.nextInt(9);
      List<String> expected = new ArrayList<>();
      for (String group : input.groups) {
        naivePairs(words, group, input.of(group), least).stream()
            .limit(limit)
            .forEach(expected::add);
      }
      CountSettings settings = hasList ? listed(input.settings) : input.settings;
      Plan plan = Plan.ofCooccurrences(settings, hasList ? Set.of() : words);
      List<String> actual = new ArrayList<>();
      try (Counts counts = input.wordmill(settings).count(input.files(), plan);
          Cooccurrences pairs = Cooccurrences.of(counts, least, limit, input.resources)) {
        pairs.forEach(
            pair ->
                actual.add(
                    List.of(pair.group(), pair.first(), pair.second(), pair.withBoth())
                        + " "
                        + List.of(pair.withFirst(), pair.withSecond(), pair.jaccard())));
        assertThat(pairs.size()).isEqualTo(expected.size());
      }
      assertThat(actual).isEqualTo(expected);
      assertThat(input.temporaryFiles()).isEmpty();
    }
  }

  private static List<String> naivePairs(
      Set<String> words, String group, List<Document> documents, int least) {
    Map<String, Set<Integer>> holders = new TreeMap<>();
    for (String word : words) {
      Set<Integer> numbers = new HashSet<>();
      for (int i = 0; i < documents.size(); i++) {
        if (documents.get(i).values().stream().anyMatch(v -> !starts(word, v).isEmpty())) {
          numbers.add(i);
        }
      }
      holders.put(word, numbers);
    }
    Map<Integer, List<String>> byCount = new TreeMap<>(Comparator.reverseOrder());
    holders.forEach(
        (first, ofFirst) ->
            holders.forEach(
                (second, ofSecond) -> {
                  Set<Integer> both = new HashSet<>(ofFirst);
                  both.retainAll(ofSecond);
                  Set<Integer> either = new HashSet<>(ofFirst);
                  either.addAll(ofSecond);
                  if (first.compareTo(second) < 0 && both.size() >= Math.max(1, least)) {
                    double jaccard = both.size() / (double) either.size();
                    byCount
                        .computeIfAbsent(both.size(), count -> new ArrayList<>())
                        .add(
                            List.of(group, first, second, both.size())
                                + " "
                                + List.of(ofFirst.size(), ofSecond.size(), jaccard));
                  }
                }));
    return byCount.values().stream().flatMap(List::stream).toList();
  }

  @Property
  void diversityIsThatOfTheNaiveWindows(@ForAll long seed) throws IOException {
    try (GroupedDocuments input = new GroupedDocuments(new Random(seed))) {
      List<GroupStats.Line> lines = new ArrayList<>();
      Plan plan = new Plan(input.settings).withWindows();
      try (Counts counts = input.wordmill(input.settings).count(input.files(), plan);
          GroupStats stats = GroupStats.of(counts, input.resources)) {
        stats.forEach(lines::add);
      }
      assertThat(lines).map(line -> line.group().name()).isEqualTo(input.groups);
      for (GroupStats.Line line : lines) {
        List<String> all = new ArrayList<>();
        List<Integer> types = new ArrayList<>();
        for (Document document : input.of(line.group().name())) {
          List<String> words = document.keptWords();
          all.addAll(words);
          for (int end = 100; end <= words.size(); end++) {
            types.add(new HashSet<>(words.subList(end - 100, end)).size());
          }
        }
        double mattr = types.stream().mapToDouble(n -> n / 100.0).average().orElse(Double.NaN);
        assertThat(line.mattr()).isCloseTo(mattr, within(1e-12));
        // Yule's K counts the ordered pairs of occurrences that are the same word.
        double same = all.stream().mapToLong(word -> Collections.frequency(all, word) - 1L).sum();
        assertThat(line.yulesK()).isCloseTo(1e4 * same / all.size() / all.size(), within(1e-8));
      }
      assertThat(input.temporaryFiles()).isEmpty();
    }
  }

  @Property
  void collocatesOfGroupsAndListsAreTheNaiveOnes(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    try (GroupedDocuments input = new GroupedDocuments(random)) {
      String phrase = List.of("w0", "w1", "w2 w2", "w5").get(random.nextInt(4));
      int left = random.nextInt(6);
      int right = random.nextInt(6) + (left == 0 ? 1 : 0);
      boolean hasList = random.nextBoolean();
      List<String> expected = new ArrayList<>();
      for (String group : input.groups) {
        List<List<String>> values =
            input.of(group).stream().flatMap(document -> document.values().stream()).toList();
        Set<String> words = new TreeSet<>(hasList ? ENTRIES : List.of());
        input.of(group).forEach(d -> words.addAll(hasList ? List.of() : d.keptWords()));
        long matches = values.stream().mapToLong(value -> starts(phrase, value).size()).sum();
        long total = values.stream().mapToLong(List::size).sum();
        for (String word : words) {
          long[] figures = naiveFigures(phrase, word, values, left, right);
          double pairs = (double) (figures[0] + figures[1]);
          double tScore = (pairs - (double) matches * figures[2] / total) / Math.sqrt(pairs);
          if (pairs > 0) {
            expected.add(List.of(group, word, figures[0], figures[1], figures[2], tScore) + "");
          }
        }
      }
      CountSettings settings =
          (hasList ? listed(input.settings) : input.settings).withCompanyOf(phrase, left, right);
      Collocates.Rank rank = Collocates.Rank.values()[random.nextInt(4)];
      List<Collocates.Word> words = new ArrayList<>();
      try (Counts counts = input.wordmill(settings).count(input.files());
          Collocates found = Collocates.of(counts, rank, 1, Long.MAX_VALUE, input.resources)) {
        found.forEach(words::add);
      }
      assertThat(words)
          .map(w -> List.of(w.group(), w.text(), w.left(), w.right(), w.count(), w.tScore()) + "")
          .containsExactlyInAnyOrderElementsOf(expected);
      assertThat(words)
          .isSortedAccordingTo(
              Comparator.<Collocates.Word>comparingInt(word -> input.groups.indexOf(word.group()))
                  .thenComparingLong(word -> -Math.round(1e9 * score(word, rank))));
    }
  }

  /** The pairs on the left and on the right, and the word's count. */
  private static long[] naiveFigures(
      String phrase, String word, List<List<String>> values, int left, int right) {
    long[] figures = new long[3];
    for (List<String> value : values) {
      for (int at : starts(word, value)) {
        figures[2]++;
        for (int match : starts(phrase, value)) {
          int before = match - (at + length(word) - 1);
          int after = at - (match + length(phrase) - 1);
          figures[0] += before >= 1 && before <= left ? 1 : 0;
          figures[1] += after >= 1 && after <= right ? 1 : 0;
        }
      }
    }
    return figures;
  }

  private static double score(Collocates.Word word, Collocates.Rank rank) {
    return switch (rank) {
      case LOG_DICE -> word.logDice();
      case MUTUAL_INFORMATION -> word.mutualInformation();
      case T_SCORE -> word.tScore();
      case LOG_LIKELIHOOD -> word.logLikelihood();
    };
  }

  private record Line(int group, String key, String row) {}

  @Property
  void matchesSortOutwardAndASampleDependsOnlyOnItsSeed(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    try (GroupedDocuments input = new GroupedDocuments(random)) {
      int context = 1 + random.nextInt(4);
      Concordance.Order order = Concordance.Order.values()[random.nextInt(4)];
      List<Line> lines = new ArrayList<>();
      for (Document document : input.documents) {
        for (List<String> value : document.values()) {
          for (int at = 0; at < value.size(); at++) {
            if (value.get(at).startsWith("w1")) {
              lines.add(line(input, document, value, at, context, order));
            }
          }
        }
      }
      if (order != Concordance.Order.INPUT) {
        lines.sort(Comparator.comparingInt(Line::group).thenComparing(Line::key));
      }
      List<String> all = lines.stream().map(Line::row).toList();
      assertThat(kwic(input, input.wordmill(input.settings), context, order, SortedMatches.ALL))
          .isEqualTo(all);

      int size = 1 + random.nextInt(40);
      List<String> sample = kwic(input, input.wordmill(input.settings), context, order, size);
      assertThat(sample).hasSize(Math.min(size, all.size()));
      assertThat(all).containsSubsequence(sample);
      Wordmill plain = Wordmill.builder().settings(input.settings).build();
      assertThat(kwic(input, plain, context, order, size)).isEqualTo(sample);
      assertThat(input.temporaryFiles()).isEmpty();
    }
  }

  private static Line line(
      GroupedDocuments input,
      Document document,
      List<String> value,
      int at,
      int context,
      Concordance.Order order) {
    List<String> left = new ArrayList<>(value.subList(Math.max(0, at - context), at));
    String right =
        String.join(" ", value.subList(at + 1, Math.min(value.size(), at + 1 + context)));
    String row =
        List.of(document.group(), document.file(), document.number())
            + " "
            + List.of(String.join(" ", left), value.get(at), right);
    Collections.reverse(left);
    String key =
        switch (order) {
          case LEFT -> String.join(" ", left);
          case RIGHT -> right;
          case MATCH, INPUT -> value.get(at);
        };
    return new Line(input.groups.indexOf(document.group()), key, row);
  }

  private static List<String> kwic(
      GroupedDocuments input, Wordmill wordmill, int context, Concordance.Order order, long size)
      throws IOException {
    List<String> rows = new ArrayList<>();
    boolean sorts = order != Concordance.Order.INPUT;
    Search search = new Search(input.settings.words(), "w1*");
    try (SortedMatches all =
        new SortedMatches(sorts, size, 7, 24 << 10, input.resources.tempDir())) {
      wordmill.read(input.files(), new Concordance(search, context, order, Long.MAX_VALUE, all));
      all.forEach(Long.MAX_VALUE, match -> rows.add(row(match)));
    }
    return rows;
  }

  private static String row(Match match) {
    return List.of(match.group(), match.file(), match.number())
        + " "
        + List.of(match.left(), match.text(), match.right());
  }
}
