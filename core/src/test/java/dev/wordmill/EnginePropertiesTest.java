package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Codec;
import dev.wordmill.input.Encoding;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.words.WordRules;
import dev.wordmill.work.Budget;
import dev.wordmill.work.ReadLimits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Whatever the threads, chunks, splits and memory, the engine agrees with a naive counter. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
final class EnginePropertiesTest {
  private static final CountSettings PLAIN = CountSettings.WHITESPACE;
  private static final CountSettings REPLACING =
      PLAIN.withReading(ReadSettings.DEFAULT.withMalformedReplaced(true));

  @Property(tries = 80, seed = "1")
  void chunksAndSplitsOfAFewBytes(@ForAll Random random) throws IOException {
    boolean replaces = random.nextBoolean();
    RandomText text = RandomText.awkward(random, 30, replaces);
    try (Trial trial = new Trial(replaces ? REPLACING : PLAIN, TestSizes.tinyPieces(random))) {
      for (int files = 1 + random.nextInt(3); files > 0; files--) {
        // A first byte of its own keeps random bytes from being the mark of UTF-16.
        String start = pick(random, "a", " ", "\uFEFF", "\uFEFF ", "\uFEFF\uFEFF");
        trial.addText(joined(start, text.text(random.nextInt(60))));
      }
      trial.checkCounts();
    }
  }

  @Property(tries = 15, seed = "2")
  void everyByteValue(@ForAll Random random) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (int i = 0; i < 3000; i++) {
      text.write(i % 3 == 0 ? i / 3 : random.nextInt(6) == 0 ? ' ' : random.nextInt(256));
    }
    try (Trial trial = new Trial(REPLACING, TestSizes.tiny(random))) {
      trial.addText(text.toByteArray());
      trial.checkCounts();
    }
  }

  @Property(tries = 15, seed = "3")
  void spillsAndMergesInSeveralPasses(@ForAll Random random) throws IOException {
    WorkSizes sizes = TestSizes.tinyMemory(random);
    try (Trial trial = new Trial(REPLACING.withMinCount(random.nextInt(4)), sizes)) {
      trial.addText(joined(" ", RandomText.awkward(random, 5000, true).text(10_000)));
      // A merge within such a budget reads three runs, so these take three passes at least.
      assertThat(trial.checkCounts()).isGreaterThan(20);
    }
  }

  @Property(tries = 25, seed = "4")
  void partsAreHadoops(@ForAll Random random) throws IOException {
    WorkSizes sizes =
        random.nextBoolean() ? TestSizes.tinyMemory(random) : TestSizes.ordinary(random);
    try (Trial trial = new Trial(REPLACING.withMinCount(random.nextInt(3)), sizes)) {
      RandomText text = RandomText.awkward(random, 2000, true);
      trial.addText(joined(" ", text.text(pick(random, 0, 3, 300, 4000))));
      trial.checkParts(pick(random, 1, 1, 2, 3, 7, 20));
    }
  }

  @Property(tries = 1, seed = "5")
  void morePartsThanOneByteCanNumber(@ForAll Random random) throws IOException {
    try (Trial trial = new Trial(PLAIN, TestSizes.tinyMemory(random))) {
      trial.addText(RandomText.awkward(random, 800, false).text(1500));
      trial.checkParts(300);
    }
  }

  @Property(tries = 4, seed = "6")
  void largeVocabulariesAtOrdinarySizes(@ForAll Random random) throws IOException {
    RandomText text = RandomText.awkward(random, pick(random, 20_000, 80_000), true);
    int budget = pick(random, 1 << 20, 32 << 20);
    try (Trial trial = new Trial(REPLACING, TestSizes.of(2, budget, 128 << 10, 300_001))) {
      trial.addText(joined(" ", text.text(150_000)));
      trial.checkParts(pick(random, 1, 3));
    }
  }

  @Property(tries = 10, seed = "7")
  void veryFrequentWords(@ForAll Random random) throws IOException {
    WorkSizes sizes =
        random.nextBoolean() ? TestSizes.tinyMemory(random) : TestSizes.ordinary(random);
    try (Trial trial = new Trial(REPLACING, sizes)) {
      trial.addText(joined(" ", RandomText.awkward(random, 300, true).text(20_000)));
      // Words that differ only in trailing NULs, and as many words as a chunk can hold.
      trial.addText("a a\0 a\0\0 \0 \0\0 b ".repeat(3000).getBytes(UTF_8));
      trial.addText("a ".repeat(70_000).getBytes(UTF_8));
      trial.checkCounts();
    }
  }

  @Property(tries = 6, seed = "8")
  void wordsLongerThanAPageWithLongSharedPrefixes(@ForAll Random random) throws IOException {
    int longest = pick(random, 5000, 70_000, 300_000);
    RandomText text = RandomText.awkward(random, 20, false);
    WorkSizes sizes =
        TestSizes.of(1 + random.nextInt(2), longest * pick(random, 10L, 100L), 4096, 100_000);
    try (Trial trial = new Trial(PLAIN, sizes)) {
      for (int i = 0; i < 24; i++) {
        trial.addText(joined("p".repeat(longest - 8 * random.nextInt(2)), text.text(4)));
      }
      trial.checkParts(pick(random, 1, 2));
    }
  }

  @Property(tries = 40, seed = "9")
  void analysedWords(@ForAll Random random) throws IOException {
    boolean spills = random.nextBoolean();
    WorkSizes sizes = spills ? TestSizes.tinyMemory(random) : TestSizes.tinyPieces(random);
    CountSettings settings = REPLACING.withWords(rules(random)).withMinCount(random.nextInt(3));
    try (Trial trial = new Trial(settings, sizes)) {
      trial.addText(RandomText.prose(random, 2000).text(spills ? 3000 : 80));
      trial.addText(joined(" ", RandomText.awkward(random, 20, true).text(20)));
      trial.checkCounts();
    }
  }

  @Property(tries = 150, seed = "10")
  void ngramsAcrossEveryEdge(@ForAll Random random) throws IOException {
    boolean spills = random.nextInt(8) == 0;
    WorkSizes sizes = spills ? TestSizes.tinyMemory(random) : TestSizes.tinyPieces(random);
    RandomText text = RandomText.prose(random, 60);
    try (Trial trial = new Trial(ngrams(random, 2), sizes)) {
      for (int files = 1 + random.nextInt(2); files > 0; files--) {
        String start = pick(random, "", "\uFEFF", "\uFEFF\n");
        trial.addText(joined(start, text.text(random.nextInt(spills ? 2000 : 50))));
      }
      trial.checkCounts();
    }
  }

  @Property(tries = 60, seed = "14")
  void ngramsOfOneStreamOnManyThreads(@ForAll Random random) throws IOException {
    String text = RandomText.prose(random, 60).string(4000);
    WorkSizes sizes = TestSizes.of(pick(random, 2, 5, 64), 256 << 10, 1 + random.nextInt(300), 1);
    try (Trial trial = new Trial(ngrams(random, 2), sizes)) {
      trial.addFile(".gz", Counting.compressed(Codec.GZIP, "a" + text));
      trial.naive.addText("a" + text);
      trial.checkCounts();
    }
  }

  /** Each thread in turn needs most of the memory, while the table would take it all. */
  @Property(tries = 8, seed = "15")
  void readersBorrowFromTheTable(@ForAll Random random) throws IOException {
    RandomText text = RandomText.awkward(random, 8000, false);
    int threads = pick(random, 3, 64);
    WorkSizes sizes =
        new WorkSizes(
            new Budget(2 << 20, threads), new ReadLimits(1000, 1 << 18, 16 << 20), 50_000);
    try (Trial trial =
        new Trial(PLAIN.withWords(rules(random)).withNgram(pick(random, 1, 1, 2)), sizes)) {
      for (int i = 0; i < 12; i++) {
        byte[] content = joined("w".repeat(random.nextInt(100_000)) + " ", text.text(2000));
        Codec codec = pick(random, Codec.NONE, Codec.NONE, Codec.ZSTD, Codec.XZ, Codec.LZ4);
        trial.addFile(codec.suffix(), Counting.compressed(codec, content));
        trial.naive.addFile(content);
      }
      assertThat(trial.checkCounts()).isPositive();
    }
  }

  @Property(tries = 60, seed = "11")
  void otherEncodingsAndCodecs(@ForAll Random random) throws IOException {
    String name = pick(random, "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "GB18030");
    Charset encoding = Charset.forName(name);
    boolean isMarked = name.startsWith("UTF") && random.nextBoolean();
    ReadSettings format =
        isMarked
            ? ReadSettings.DEFAULT
            : ReadSettings.DEFAULT.withEncoding(Encoding.named(encoding.name()));
    Codec codec = random.nextBoolean() ? Codec.NONE : pick(random, Codec.values());
    String text = "a" + RandomText.prose(random, 60).string(random.nextInt(200));
    byte[] content = ((isMarked ? "\uFEFF" : "") + text).getBytes(encoding);
    try (Trial trial = new Trial(ngrams(random, 1).withReading(format), TestSizes.tiny(random))) {
      trial.addFile(codec.suffix(), Counting.compressed(codec, content));
      trial.naive.addText(text);
      trial.checkCounts();
    }
  }

  @Property(tries = 60, seed = "12")
  void jsonRecordsAreDocuments(@ForAll Random random) throws IOException {
    CountSettings settings =
        ngrams(random, 1).withReading(ReadSettings.DEFAULT.withJsonFields("a.text"));
    RandomText text =
        random.nextBoolean() ? RandomText.prose(random, 60) : RandomText.awkward(random, 20, false);
    boolean isShort = settings.ngram() <= 3;
    try (Trial trial =
        new Trial(settings, isShort ? TestSizes.tiny(random) : TestSizes.tinyPieces(random))) {
      StringBuilder lines = new StringBuilder(pick(random, "", "\uFEFF"));
      for (int records = 1 + random.nextInt(12); records > 0; records--) {
        String document = text.string(random.nextInt(12));
        trial.naive.addDocument(document, 1);
        lines.append(pick(random, "", "", "\n", " \r\n", "{}\n", "{\"a\":{\"text\":null}}\n"));
        lines.append("{\"text\":\"no\",\"a\":{\"b\":[{\"text\":1}], \"text\":\"");
        lines.append(JsonStringEncoder.getInstance().quoteAsString(document)).append("\"}}");
        lines.append(records > 1 ? pick(random, "\n", "\r\n") : pick(random, "\n", ""));
      }
      trial.addFile(".jsonl", lines.toString().getBytes(UTF_8));
      trial.checkCounts();
    }
  }

  @Property(tries = 60, seed = "13")
  void savedCountsAddUpLikeTheirText(@ForAll Random random) throws IOException {
    CountSettings settings =
        PLAIN.withReading(ReadSettings.DEFAULT.withSavedCounts(true)).withWords(rules(random));
    boolean spills = random.nextInt(4) == 0;
    RandomText text =
        random.nextBoolean()
            ? RandomText.prose(random, 900)
            : RandomText.awkward(random, 900, false);
    WorkSizes sizes = spills ? TestSizes.tinyMemory(random) : TestSizes.tinyPieces(random);
    try (Trial trial = new Trial(settings, sizes)) {
      StringBuilder lines = new StringBuilder("\uFEFF");
      for (int left = random.nextInt(spills ? 2000 : 40); left > 0; left--) {
        String word = new String(text.word(), UTF_8) + pick(random, "", "", "\0");
        long count = 1 + (random.nextLong() >>> (24 + random.nextInt(40)));
        trial.naive.addDocument(word, count);
        lines.append(word).append('\t').append(count).append(pick(random, "\n", "\r\n", "\n\n"));
      }
      trial.addFile(".tsv", lines.toString().getBytes(UTF_8));
      trial.checkCounts();
    }
  }

  private static CountSettings ngrams(Random random, int shortest) {
    return PLAIN
        .withWords(rules(random))
        .withNgram(pick(random, shortest, shortest, 2, 3, 4, CountSettings.LONGEST_NGRAM))
        .withDocument(CountSettings.Document.values()[random.nextInt(2)]);
  }

  private static WordRules rules(Random random) {
    WordRules.Builder rules = WordRules.builder().split(pick(random, WordRules.Split.values()));
    if (random.nextBoolean()) {
      rules.letterCase(pick(random, WordRules.Case.values()));
      rules.stopWords(List.of("and", "the")).minLength(random.nextInt(3));
    }
    return rules.build();
  }

  private static byte[] joined(String start, byte[] rest) {
    return Counting.joined(start.getBytes(UTF_8), rest);
  }

  @SafeVarargs
  private static <T> T pick(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
