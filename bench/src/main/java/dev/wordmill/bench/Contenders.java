package dev.wordmill.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Makes contenders: how each program is started, with settings that are fair to it.
 *
 * @param home the folder of this module
 * @param python an interpreter that has jieba
 */
record Contenders(Installation installation, Scratch scratch, Path home, String python) {
  static final int CORES = Runtime.getRuntime().availableProcessors();

  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final String OUT = "out";
  private static final String PART = OUT + "/part-r-00000";
  private static final long SMALLEST_SPLIT = 1 << 20;

  /**
   * The JVM's default compiler and heap, spelled out so that no tuning for short commands can slow
   * a job. The jar is unpacked in the run's folder, where a killed job leaves no litter.
   */
  private static final String JOB_JVM =
      "-XX:TieredStopAtLevel=4 -XX:MaxRAMPercentage=25 -Djava.io.tmpdir=.";

  Contender wordcount(String name, Corpus corpus, String... options) {
    Command command = installation.command("wordcount").with(options).with(corpus.arguments());
    return wordmill(name, command.with(OUT), PART, Checks::sameCounts);
  }

  Contender wordcountOfPipe(String name, Corpus corpus, String... options) throws IOException {
    Command command =
        installation
            .command("wordcount")
            .with(options)
            .with("-", OUT)
            .under(pipeline(corpus, "cat | \"$@\""));
    return wordmill(name, command, PART, Checks::sameCounts).noting("Its CPU time includes `cat`.");
  }

  /** The corpus as one file, which the zstd tool has packed. */
  Corpus asZstd(Corpus corpus) throws IOException, InterruptedException {
    Path folder = scratch.newFolder();
    Command.of(pipeline(corpus, "cat | zstd -T0 -o all.zst")).run(folder, Duration.ofHours(1));
    return Corpus.load(List.of(folder.resolve("all.zst")));
  }

  Contender top(String name, Corpus corpus, String... options) {
    Command command = installation.command("top", "--format", "tsv").with(options);
    return wordmill(name, command.with(corpus.arguments()), Command.STDOUT, Checks::sameList);
  }

  Contender topTable(String name, Corpus corpus) {
    return table(name, corpus, "top");
  }

  /** Any command that prints a table for people. */
  Contender table(String name, Corpus corpus, String... words) {
    Command command = installation.command(words).with(corpus.arguments());
    return wordmill(name, command, Command.STDOUT, Checks.sizeOnly());
  }

  Contender report(String name, Corpus corpus, String... options) {
    Command command = installation.command("report", "-o", "page.html").with(options);
    return wordmill(name, command.with(corpus.arguments()), "page.html", Checks.sizeOnly());
  }

  /** Counts made-up text, and checks the result against what was made. */
  Contender wordcountOfGenerated(
      String name, Vocabulary vocabulary, long distinct, int times, String... options)
      throws IOException {
    Path text = vocabulary.write(scratch.resolve(name + ".txt"), distinct, times);
    return wordcount(name, Corpus.load(List.of(text)), options)
        .checkedBy(Checks.generated(distinct, times));
  }

  private Contender wordmill(String name, Command command, String output, Check check) {
    return new Contender(name, command, output, check, installation.command("--version"));
  }

  Contender localJob(String name, String jar, Corpus corpus) {
    Command command =
        hadoopJar(jar, corpus)
            .with("-D", "mapreduce.local.map.tasks.maximum=" + CORES)
            .with("-D", "hadoop.tmp.dir=" + scratch.resolve("hadoop"))
            .with("-D", "mapreduce.jobtracker.staging.root.dir=" + scratch.resolve("staging"))
            .with(corpus.arguments())
            .with(OUT);
    return job(name, command)
        .noting(
            "Hadoop's local mode, without its native library: one mapper a core, one reducer, a"
                + " heap of a quarter of the machine.");
  }

  /** {@code copies} are the corpus's paths in the running sandbox. */
  Contender yarnJob(String name, String jar, Corpus corpus, List<String> copies) {
    String out = "hdfs:///out-" + name;
    return job(name, hadoopJar(jar, corpus).with(copies).with(out))
        .fetchedBy(
            installation.command("hdfs", "dfs", "-get", out, OUT),
            installation.command("hdfs", "dfs", "-rm", "-r", "-skipTrash", out))
        .noting(
            "HDFS and YARN on this machine, without Hadoop's native library: one split a core, one"
                + " reducer. Starting them and copying files in and out are not timed. The tasks'"
                + " memory and CPU time are not measured.");
  }

  private Command hadoopJar(String jar, Corpus corpus) {
    long split = Math.max(SMALLEST_SPLIT, (corpus.bytes() + CORES - 1) / CORES);
    return installation
        .command("hadoop", "jar", jar, "wordcount")
        .with("-D", "mapreduce.input.fileinputformat.split.minsize=" + split)
        .with("-D", "mapreduce.input.fileinputformat.split.maxsize=" + split)
        .with("-D", "mapreduce.input.fileinputformat.input.dir.recursive=true")
        .withVariable("HADOOP_CLIENT_OPTS", JOB_JVM);
  }

  private Contender job(String name, Command command) {
    return new Contender(
        name, command, PART, Checks::sameCounts, installation.command("hadoop", "version"));
  }

  Contender duckDb(Corpus corpus, DuckDbWordCount.Input input, DuckDbWordCount.Unit unit)
      throws IOException {
    Command program =
        Command.of(
            JAVA,
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            home.resolve("target/classes")
                + File.pathSeparator
                + home.resolve("target/duckdb/classes"),
            DuckDbWordCount.class.getName());
    Check check = Checks::sameCounts;
    return new Contender(
            "duckdb",
            program.with(listing(corpus), OUT, input.name(), unit.name()),
            OUT,
            check.tolerant(),
            program)
        .noting(
            "One SQL query over JDBC, on all cores. Its time and memory include a JVM."
                + input.note());
  }

  Contender wc(Corpus corpus) throws IOException {
    Command command =
        corpus.hasGzip()
            ? Command.of(pipeline(corpus, "gzip -dcf | wc -w"))
            : Command.of("wc", "-w", "--files0-from=" + listing(corpus));
    Check check = Checks::sameTotal;
    return new Contender(
            "wc",
            command.withVariable("LC_ALL", "C"),
            Command.STDOUT,
            check.tolerant(),
            Command.of("wc", "--version"))
        .unfair(
            "`LC_ALL=C wc -w`"
                + (corpus.hasGzip() ? ", after `gzip -dc`," : "")
                + " gives only a total, on one thread, by its own rule of what a word is.");
  }

  Contender grep(Corpus corpus, String pattern) throws IOException {
    String stages = "grep -ahoE \"$1\" | sort | uniq -c | awk '{print $2 \"\\t\" $1}'";
    Command command = Command.of(pipeline(corpus, stages)).with(pattern);
    return new Contender(
            "grep",
            command.withVariable("LC_ALL", "C"),
            Command.STDOUT,
            Checks::sameCounts,
            Command.of("grep", "--version"))
        .noting("`grep -oE | sort | uniq -c` with `LC_ALL=C`, and `awk` to swap the columns.");
  }

  /** A list of frequent and rare English words. */
  String tenWords() throws IOException {
    String words = "the of time water house war love peace freedom liberty";
    return Files.writeString(scratch.resolve("ten-words.txt"), words.replace(' ', '\n')).toString();
  }

  Contender jieba(Corpus corpus) throws IOException {
    String script = home.resolve("src/main/python/jieba_top.py").toString();
    return new Contender(
            "jieba",
            // The warm-up leaves jieba's dictionary cache there for the timed runs.
            Command.of(python, script, listing(corpus))
                .withVariable("TMPDIR", scratch.newFolder().toString()),
            Command.STDOUT,
            Checks::sharedWords,
            Command.of(python, "-c", "import jieba; print('jieba', jieba.__version__)"))
        .unfair("`jieba.cut` into a `Counter` runs on one thread, and has another dictionary.");
  }

  /** The two files of Hadoop's MapReduce tutorial. */
  Corpus tinyFiles() throws IOException {
    return Corpus.load(
        List.of(
            Files.writeString(scratch.resolve("file01"), "Hello World Bye World\n"),
            Files.writeString(scratch.resolve("file02"), "Hello Hadoop Goodbye Hadoop\n")));
  }

  /** The words that run a pipeline in bash, whose first program gets the corpus's files. */
  String[] pipeline(Corpus corpus, String stages) throws IOException {
    return new String[] {
      "bash", "-o", "pipefail", "-c", "xargs -0 <\"$0\" " + stages, listing(corpus)
    };
  }

  private String listing(Corpus corpus) throws IOException {
    return corpus.writeListing(scratch.newFolder().resolve("files")).toString();
  }
}
