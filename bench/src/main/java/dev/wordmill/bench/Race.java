package dev.wordmill.bench;

import static dev.wordmill.bench.Vocabulary.ORDINARY;
import static dev.wordmill.bench.Vocabulary.SAME_ENDS;
import static dev.wordmill.bench.Vocabulary.SAME_HASH;
import static dev.wordmill.bench.Vocabulary.SHORT;

import dev.wordmill.bench.DuckDbWordCount.Unit;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Every race that the benchmark knows. A line-up starts with its reference. */
enum Race {
  PEERS("wordcount against DuckDB, stock Hadoop and wc"),
  TINY("wordcount against the same peers on two one-line files"),
  THREADS("wordcount on all cores against one thread and 64"),
  STREAM("pairs of words from one plain file, against the same as a pipe and as a .zst"),
  SCALE("wordcount on ten times the input, same vocabulary"),
  MEMORY("wordcount by default against --memory 256m"),
  DISTINCT("wordcount --memory 256m on ten times the distinct words"),
  COLLISIONS("wordcount on words made to collide in fixed hashes"),
  RECORDS("wordcount against DuckDB on the column `text` of CSV, JSON Lines or Parquet"),
  PAIRS("the same for pairs of words"),
  GROUPS("the same by the column `year`"),
  DOCUMENTS("the same with document frequencies, which DuckDB counts alone"),
  WHERE("top --where on a tenth of such records, against top on all and against DuckDB"),
  SENTENCES("top on such records against the same with paragraphs and sentences as documents"),
  DISPERSION("top against top --dispersion, over the column `year` of records"),
  TOP("wordcount against top"),
  QUESTIONS("top against top with groups, documents, pairs and lists, and DuckDB, on records"),
  EXPLORE("top against the start of explore and its views, on records with a year"),
  TFIDF("top against the three words of each file by TF-IDF, on a folder of many files"),
  CONTEXT("top against top --only, kwic and collocates, on English"),
  STUDY("top against cooccur with 100 words and stats --diversity, on English"),
  CATEGORIES("top against top --categories, with 5,000 entries and wildcards, on English"),
  PATTERN("wordcount --pattern against grep, sort and uniq"),
  JIEBA("top against jieba with a Counter"),
  MECAB("top against mecab, sort and uniq, on Japanese"),
  STEPS("top against top with --lemmas, --stems and --pos, on English"),
  NGRAMS("top --ngram 3 with --memory 256m and by default"),
  REPORT("report --memory 256m"),
  LOCAL("wordmill's job against stock wordcount in local mode"),
  YARN("wordmill's job against stock wordcount on YARN");

  private final String title;

  Race(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  String optionValue() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean makesItsOwnInput() {
    return this == TINY || this == DISTINCT || this == COLLISIONS;
  }

  /**
   * Prepares what the race needs and returns its contenders.
   *
   * @param words the smaller vocabulary of {@link #DISTINCT}, and ten times that of {@link
   *     #COLLISIONS}
   */
  List<Contender> lineUp(Contenders make, Corpus corpus, long words)
      throws IOException, InterruptedException {
    Installation installation = make.installation();
    return switch (this) {
      case PEERS ->
          List.of(
              make.wordcount("wordmill", corpus),
              make.duckDb(corpus, DuckDbWordCount.Input.LINES, DuckDbWordCount.Unit.WORDS),
              make.localJob("hadoop", installation.examplesJar(), corpus),
              make.wc(corpus));
      case TINY -> PEERS.lineUp(make, make.tinyFiles(), words);
      case THREADS ->
          List.of(
              make.wordcount("all-threads", corpus),
              make.wordcount("one-thread", corpus, "--threads", "1"),
              make.wordcount("64-threads", corpus, "--threads", "64"));
      case STREAM -> streams(make, corpus);
      case SCALE ->
          List.of(
              make.wordcount("once", corpus),
              make.wordcount("ten-times", corpus.times(10))
                  .checkedBy(Checks.multipliedBy(10))
                  .noting("Every path is named ten times."));
      case MEMORY ->
          List.of(
              make.wordcount("default", corpus),
              make.wordcount("256m", corpus, "--memory", "256m"));
      case DISTINCT ->
          List.of(
              make.wordcountOfGenerated("once", SHORT, words, 1, "--memory", "256m"),
              make.wordcountOfGenerated("ten-times", SHORT, 10 * words, 1, "--memory", "256m"));
      case COLLISIONS -> collisions(make, words);
      case RECORDS -> againstDuckDb(make, corpus, Unit.WORDS);
      case PAIRS -> againstDuckDb(make, corpus, Unit.PAIRS, "--ngram", "2");
      case GROUPS -> byLines(againstDuckDb(make, corpus, Unit.YEARS, "--by", "year"), line -> line);
      case DOCUMENTS ->
          byLines(
              againstDuckDb(make, corpus, Unit.DOCUMENTS, "--doc-freq"),
              line -> line.replaceFirst("\t\\d+\t", "\t"));
      case TFIDF -> QuestionRaces.tfIdf(make, corpus);
      case QUESTIONS -> QuestionRaces.lineUp(make, corpus);
      case EXPLORE -> ExploreRace.lineUp(make, corpus);
      case WHERE -> QuestionRaces.where(make, corpus);
      case SENTENCES -> QuestionRaces.sentences(make, corpus);
      case DISPERSION -> QuestionRaces.dispersion(make, corpus);
      case TOP ->
          List.of(
              make.wordcount("wordcount", corpus),
              make.topTable("top", corpus)
                  .unfair("`top` also cuts and lower-cases words, but writes only 20 of them."));
      case CONTEXT -> context(make, corpus);
      case STUDY -> StudyRaces.againstTop(make, corpus);
      case PATTERN ->
          List.of(
              make.wordcount("wordmill", corpus, "--pattern", "[A-Za-z]+"),
              make.grep(corpus, "[A-Za-z]+"));
      case JIEBA ->
          List.of(
              make.top("top", corpus),
              make.top("top-one-thread", corpus, "--threads", "1"),
              make.jieba(corpus));
      case MECAB -> LanguageRaces.mecab(make, corpus);
      case CATEGORIES -> ListRaces.categories(make, corpus);
      case STEPS -> LanguageRaces.steps(make, corpus);
      case NGRAMS ->
          List.of(
              make.top("256m", corpus, "--ngram", "3", "--memory", "256m"),
              make.top("default", corpus, "--ngram", "3"));
      case REPORT -> List.of(make.report("256m", corpus, "--memory", "256m"));
      case LOCAL ->
          List.of(
              make.localJob("wordmill", installation.jobJar(), corpus),
              make.localJob("stock", installation.examplesJar(), corpus));
      case YARN -> onYarn(make, corpus);
    };
  }

  private static List<Contender> streams(Contenders make, Corpus corpus)
      throws IOException, InterruptedException {
    return List.of(
        make.wordcount("file", corpus, "--ngram", "2"),
        make.wordcountOfPipe("pipe", corpus, "--ngram", "2"),
        make.wordcount("zst", make.asZstd(corpus), "--ngram", "2"));
  }

  private static List<Contender> context(Contenders make, Corpus corpus) throws IOException {
    return List.of(
        make.topTable("top", corpus),
        make.table("only", corpus, "top", "--only", make.tenWords()),
        make.table("kwic", corpus, "kwic", "liberty"),
        make.table("collocates", corpus, "collocates", "liberty"));
  }

  private static List<Contender> againstDuckDb(
      Contenders make, Corpus corpus, Unit unit, String... options) throws IOException {
    String[] all =
        Stream.concat(Stream.of("--column", "text"), Stream.of(options)).toArray(String[]::new);
    return List.of(
        make.wordcount("wordmill", corpus, all),
        make.duckDb(corpus, DuckDbWordCount.Input.ofRecords(corpus), unit));
  }

  /** Only the peer's lines are changed, as another build of wordmill gets the first one's check. */
  private static List<Contender> byLines(List<Contender> pair, UnaryOperator<String> toPeers) {
    return List.of(
        pair.get(0).checkedBy(Checks.sameLines(line -> line)),
        pair.get(1).checkedBy(Checks.sameLines(toPeers)));
  }

  private static List<Contender> collisions(Contenders make, long words) throws IOException {
    return List.of(
        make.wordcountOfGenerated("ordinary", ORDINARY, words / 10, 20)
            .noting("In every row half of the words have 14 bytes, and half have 32."),
        make.wordcountOfGenerated("same-hash", SAME_HASH, words / 10, 20)
            .noting("Words of one length have one hash in Java's and Hadoop's `31 * h + b`."),
        make.wordcountOfGenerated("same-ends", SAME_ENDS, words / 10, 20)
            .noting("Words of one length differ only in five bytes in the middle."));
  }

  private static List<Contender> onYarn(Contenders make, Corpus corpus)
      throws IOException, InterruptedException {
    Installation installation = make.installation();
    String jobJar = installation.jobJar();
    List<String> copies = installation.startYarn(corpus);
    return List.of(
        make.yarnJob("wordmill", jobJar, corpus, copies),
        make.yarnJob("stock", installation.examplesJar(), corpus, copies));
  }
}
