package dev.wordmill.cli;

import dev.wordmill.cluster.ClusterCommand;
import dev.wordmill.cluster.EnvCommand;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The commands, by purpose. */
enum Commands {
  EXPLORE(
      Purpose.ASK,
      "explore speeches --metadata speeches.csv",
      "explore reviews.csv --column review"),
  TOP(
      Purpose.ASK,
      "top books --stop-words en",
      "top reviews.csv --column review --by year -o years.xlsx"),
  COMPARE(
      Purpose.ASK,
      "compare essay.txt 'corpus/*.txt'",
      "compare reviews.csv --column review --by label"),
  STATS(Purpose.ASK, "stats books", "stats books --by file -o sizes.csv"),
  REPORT(
      Purpose.ASK,
      "report book.pdf -o book.html",
      "report speeches --by file --stop-words en -o speeches.html"),
  NEW_WORDS(Purpose.ASK, "new-words novel.txt", "new-words novel.txt -o own.tsv"),
  KWIC(
      Purpose.READ,
      "kwic 'water wheel' books",
      "kwic 'econom*' speeches --context 10 -o lines.xlsx"),
  COLLOCATES(
      Purpose.READ, "collocates tea books", "collocates tea books --window 2 --stop-words en"),
  COOCCUR(
      Purpose.READ,
      "cooccur reviews.csv --column review --stop-words en",
      "cooccur novel.txt --document line --only people.txt -o people.graphml"),
  SPLIT(Purpose.READ, "split novel.txt", "split reviews.csv --column review --stop-words zh"),
  WORDCOUNT(
      Purpose.SAVE,
      "wordcount books out",
      "wordcount --json-field text --by source --doc-freq shards out"),
  JOB_JAR(Purpose.SAVE, "job-jar", "hadoop jar \"$(wordmill job-jar)\" wordcount books out"),
  CLUSTER(Purpose.LEARN, "cluster start --yarn", "cluster stop"),
  HADOOP(Purpose.LEARN),
  HDFS(Purpose.LEARN),
  ENV(Purpose.LEARN, "env", "env >>~/.bashrc");

  /** The headings of the help. */
  enum Purpose {
    ASK("Count and compare"),
    READ("Read words in context"),
    SAVE("Save a count, as Hadoop does"),
    LEARN("Use Hadoop without installing it");

    final String heading;

    Purpose(String heading) {
      this.heading = heading;
    }
  }

  final Purpose purpose;

  /** Each without the program's name. Hadoop's own tools print their own help. */
  @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
  final List<String> examples;

  Commands(Purpose purpose, String... examples) {
    this.purpose = purpose;
    this.examples = List.of(examples);
  }

  static @Nullable Commands named(String name) {
    for (Commands command : values()) {
      if (command.toString().equals(name)) {
        return command;
      }
    }
    return null;
  }

  /** What picocli makes the command of. */
  Object create(Session session) {
    return switch (this) {
      case WORDCOUNT -> new WordcountCommand(session);
      case EXPLORE -> ExploreCommand.withOwnOptions(session);
      case TOP -> new TopCommand(session);
      case COMPARE -> CompareCommand.withOwnOptions(session);
      case STATS -> StatsCommand.withOwnOptions(session);
      case REPORT -> ReportCommand.withOwnOptions(session);
      case KWIC -> KwicCommand.withOwnOptions(session);
      case COLLOCATES -> CollocatesCommand.withOwnOptions(session);
      case COOCCUR -> CooccurCommand.withOwnOptions(session);
      case SPLIT -> SplitCommand.withOwnOptions(session);
      case NEW_WORDS -> NewWordsCommand.withOwnOptions(session);
      case JOB_JAR -> new JobJarCommand();
      case CLUSTER -> new ClusterCommand();
      case HADOOP ->
          HadoopTool.named(toString(), "Run Hadoop's own jar, fs, classpath or version.");
      case HDFS -> HadoopTool.named(toString(), "Run Hadoop's own dfs, dfsadmin or fsck.");
      case ENV -> new EnvCommand();
    };
  }

  /** As users write it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
