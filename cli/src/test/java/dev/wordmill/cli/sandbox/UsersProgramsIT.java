package dev.wordmill.cli.sandbox;

import static dev.wordmill.cli.sandbox.TestSandbox.EXAMPLE_COUNTS;
import static dev.wordmill.cli.sandbox.TestSandbox.INSTALLATION;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which people build and pack their jobs, on HDFS alone and then on YARN. */
@ParameterizedClass(name = "{0}")
@ValueSource(strings = {"dfs", "yarn"})
@Tag("slow")
final class UsersProgramsIT {
  private static TestSandbox sandbox;
  private static Shell shell;

  private final String mode;

  UsersProgramsIT(String mode) {
    this.mode = mode;
  }

  @BeforeAll
  static void build(@TempDir Path scratch) throws IOException {
    sandbox = TestSandbox.down(scratch);
    shell = sandbox.shell().with("OLD", INSTALLATION.resolveSibling("old-hadoop").toString());
    shell
        .run(
            """
            cp "$PROGRAMS"/*.java "$EXAMPLE"/../streaming/*.py .
            javac -nowarn -cp "$OLD/hadoop-common-2.7.7.jar:$OLD/hadoop-mapreduce-client-core-2.7.7.jar" \
              --release 8 -d old LinesPerTask.java
            jar cf old.jar -C old .

            export CLASSPATH=$(hadoop classpath):.
            javac -d . Capitals.java Shout.java
            mkdir lib
            jar cf lib/capitals.jar library
            jar cfe shout.jar Shout Shout.class lib
            rm -r library lib Shout.class

            "$HADOOP_HOME"/sbin/start-dfs.sh
            cat "$EXAMPLE"/input/* > text
            printf 'ash\\nelm\\noak\\nyew\\n' > trees
            "$HADOOP_HOME"/bin/hadoop fs -put text trees .
            """)
        .ok();
  }

  @BeforeParameterizedClassInvocation
  static void start(String mode) throws IOException {
    sandbox.start("start-" + mode + ".sh");
  }

  @AfterAll
  static void stop() {
    sandbox.close();
  }

  @Test
  void jarWithMainClassAndBundledLibraryGivesItsOwnExitCode() {
    Shell.Result shout = job("shout.jar text", "shouted");

    assertThat(shout.exitCode()).as(shout.err()).isEqualTo(42);
    assertThat(parts("shouted")).isEqualTo("THE MILL TURNS THE WHEEL\nTHE WHEEL TURNS THE STONE\n");
  }

  @Test
  void programCompiledAgainstHadoop2UsesNLineInputFormat() {
    job("old.jar LinesPerTask trees", "numbered").ok();

    assertThat(parts("numbered").lines().sorted().toList())
        .isIn(
            List.of("ash\t0", "elm\t0", "oak\t1", "yew\t1"),
            List.of("ash\t1", "elm\t1", "oak\t0", "yew\t0"));
  }

  @Test
  void wordcountOfHadoop1() {
    job("\"$OLD/hadoop-examples-1.1.2.jar\" wordcount text", "ancient").ok();

    assertThat(parts("ancient")).isEqualTo(EXAMPLE_COUNTS);
  }

  @Test
  void wordcountOfStockExamplesAsTheUserHadoop() {
    String jar = "\"$HADOOP_HOME\"/share/hadoop/mapreduce/hadoop-mapreduce-examples-*.jar";
    Shell asHadoop = shell.with("HADOOP_USER_NAME", "hadoop").with("OUT", "/" + mode + "-stock");
    asHadoop.run("hdfs dfs -put -f text").ok();

    // Only a superuser may write in the root folder.
    submit(asHadoop, "hadoop jar " + jar + " wordcount /user/hadoop/text $OUT").ok();

    assertThat(asHadoop.run("hdfs dfs -cat $OUT/part-*").ok().out()).isEqualTo(EXAMPLE_COUNTS);
  }

  @Test
  void streamingRunsThePythonExample() {
    String command =
        mode.equals("yarn")
            ? "mapred streaming"
            : "hadoop jar \"$HADOOP_HOME\"/share/hadoop/tools/lib/hadoop-streaming-*.jar";
    String options =
        " -files mapper.py,reducer.py -mapper 'python3 mapper.py' -reducer 'python3 reducer.py'";

    submit(shell, command + options + " -input text -output " + mode + "/streamed").ok();

    assertThat(parts("streamed")).isEqualTo(EXAMPLE_COUNTS);
  }

  @Test
  void distcpCopies() {
    submit(shell, "hadoop distcp trees " + mode + "/copied/part-0").ok();

    assertThat(parts("copied")).isEqualTo("ash\nelm\noak\nyew\n");
  }

  private Shell.Result job(String arguments, String output) {
    return submit(shell, "hadoop jar " + arguments + " " + mode + "/" + output);
  }

  private Shell.Result submit(Shell terminal, String command) {
    Shell.Result job = terminal.run(command);
    assertThat(job.err()).contains(mode.equals("yarn") ? "Submitted application" : "job_local");
    return job;
  }

  private String parts(String output) {
    return shell.run("hdfs dfs -cat '" + mode + "/" + output + "/part-*'").ok().out();
  }
}
