package dev.wordmill.cli.sandbox;

import static dev.wordmill.cli.sandbox.TestSandbox.EXAMPLE_COUNTS;
import static dev.wordmill.cli.sandbox.TestSandbox.INSTALLATION;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands of a first Hadoop lesson, as typed, from nothing. */
final class TextbookIT {
  private static final String LESSON =
      """
      start-dfs.sh
      javac -classpath "$(hadoop classpath)" -d classes WordCount.java
      jar cf WordCount.jar -C classes .
      hdfs dfs -put ./input input
      hadoop jar WordCount.jar WordCount input output
      hadoop fs -ls output
      hdfs dfs -cat 'output/*'
      hdfs dfs -rm -r output
      stop-dfs.sh
      """;

  @TempDir private Path scratch;

  @Test
  void onHdfsAlone() throws IOException {
    try (TestSandbox sandbox = TestSandbox.down(scratch)) {
      Shell.Result lesson = follow(sandbox, INSTALLATION, LESSON);

      assertThat(lesson.err()).contains("Running job: job_local");
    }
  }

  @Test
  @Tag("slow")
  void onYarnFromReadOnlyInstallationAndWithAwkwardFolderNames() throws IOException {
    Path awkward = scratch.resolve("my 作业 (1) & more");
    Path installation = awkward.resolve("Ann's wordmill");
    try (TestSandbox sandbox = TestSandbox.down(awkward)) {
      Shell shell = sandbox.shell().with("FROM", INSTALLATION + "").with("TO", installation + "");
      shell.run("cp -R \"$FROM\" \"$TO\"; chmod -R a-w \"$TO\"; touch ../installed").ok();

      Shell.Result lesson = follow(sandbox, installation, "start-yarn.sh\n" + LESSON);

      assertThat(lesson.err()).contains("Submitted application", "Launched map tasks=2");
      // Root could write there all the same.
      assertThat(shell.run("find \"$TO/hadoop\" -newer ../installed -o -type l").ok().out())
          .isEmpty();
    }
  }

  private static Shell.Result follow(TestSandbox sandbox, Path installation, String lines)
      throws IOException {
    Path work = sandbox.shell().directory();
    Path link = Files.createSymbolicLink(work.resolveSibling("link"), installation);
    Files.writeString(work.resolve("wordmill"), "#!/bin/sh\nexec ../link/bin/wordmill \"$@\"\n");
    sandbox.run("chmod +x wordmill; cp -R \"$EXAMPLE\"/* .").ok();

    Shell.Result lesson =
        sandbox
            .shell()
            .with("PATH", System.getProperty("java.home") + "/bin:" + System.getenv("PATH"))
            .run("unset HADOOP_HOME HADOOP_OPTS; eval \"$(./wordmill env)\"\n" + lines)
            .ok();
    Files.delete(link);

    assertThat(lesson.out())
        .contains("output/_SUCCESS\n", "output/part-r-00000\n" + EXAMPLE_COUNTS + "Deleted output");
    assertThat(lesson.err())
        .contains("map 100% reduce 100%", "completed successfully", "Map output records=10")
        .doesNotContain("WARN", " ERROR ", "Exception", "native");
    assertThat(work.resolve("output")).doesNotExist();
    assertThat(sandbox.processes()).isEmpty();
    return lesson;
  }
}
