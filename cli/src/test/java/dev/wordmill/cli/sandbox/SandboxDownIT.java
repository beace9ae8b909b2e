package dev.wordmill.cli.sandbox;

import static dev.wordmill.cli.sandbox.TestSandbox.EXAMPLE_COUNTS;
import static dev.wordmill.cli.sandbox.TestSandbox.INSTALLATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordmill.cluster.HadoopHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands do when no daemon runs, and the starts that are refused. */
final class SandboxDownIT {
  private TestSandbox sandbox;
  private Path work;

  @BeforeEach
  void copyExample(@TempDir Path scratch) throws IOException {
    sandbox = TestSandbox.down(scratch);
    work = sandbox.shell().directory();
    sandbox.run("cp -R \"$EXAMPLE\"/* .").ok();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hdfs dfs",
        "hadoop fs",
        "hadoop dfs",
        "wordmill hdfs dfs",
        "wordmill hadoop fs",
        "hadoop org.apache.hadoop.fs.FsShell",
        "HADOOP_CONF_DIR=\"$HADOOP_HOME/etc/hadoop\" hdfs dfs",
        "HADOOP_CONF_DIR=input hdfs dfs",
        "hdfs --config input dfs"
      })
  void removalMeantForHdfsTouchesNothingLocal(String command) {
    Shell.Result removal = sandbox.run(command + " -rm -r input");

    assertThat(removal.exitCode()).isEqualTo(1);
    assertThat(removal.err()).contains("cluster start").hasLineCount(1);
    assertThat(work.resolve("input/a.txt")).exists();
  }

  @Test
  void removalTouchesNothingLocalWhenJavaCannotReadTheConfiguration() {
    // A class path cannot hold a folder with a colon in its name.
    Shell.Result removal =
        sandbox.run(
            """
            mkdir a:b
            echo fs.defaultFS > a:b/core-site.xml
            HADOOP_CONF_DIR=a:b hdfs dfs -rm -r input
            """);

    assertThat(removal.exitCode()).isNotZero();
    assertThat(removal.err()).contains("cannot-read-core-site.xml");
    assertThat(work.resolve("input/a.txt")).exists();
  }

  @Test
  void jobRunsInLocalModeAndIsNotHiddenByTheStockExampleOfTheSameName() {
    Shell.Result job =
        sandbox
            .run(
                """
                mkdir own
                { echo 'package org.apache.hadoop.examples;'
                  sed 's/total += count.get()/total += 10 * count.get()/; /setCombiner/d' WordCount.java
                } > own/WordCount.java
                hadoop com.sun.tools.javac.Main -d classes own/WordCount.java
                jar cf own.jar -C classes .
                LC_ALL=C hadoop jar own.jar org.apache.hadoop.examples.WordCount input 结果
                cat 结果/part-r-00000
                """)
            .ok();

    assertThat(job.out()).isEqualTo(EXAMPLE_COUNTS.replace("\n", "0\n"));
    assertThat(job.err()).doesNotContain("sandbox");
    assertThat(sandbox.folder()).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hadoop jar \"$HADOOP_HOME\"/share/hadoop/mapreduce/*-examples-*.jar wordcount absent out",
        "hadoop jar \"$(wordmill job-jar)\" absent out",
        "mapred streaming -input absent -output out -mapper cat"
      })
  void jobThatMissesItsInputIsToldThatHdfsIsDown(String command) {
    Shell.Result job = sandbox.run(command);

    assertThat(job.exitCode()).isNotZero();
    assertThat(job.err()).contains("absent").endsWith("run 'start-dfs.sh' and try again.\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hdfs --daemon start secondarynamenode | hdfs dfsadmin -saveNamespace
          hadoop-daemons.sh stop datanode       | stop-dfs.sh
          yarn-daemon.sh stop nodemanager       | stop-yarn.sh
          yarn --daemon status nodemanager      | wordmill cluster status
          mapred historyserver                  | start-yarn.sh
          hadoop distcp input copy              | start-dfs.sh
          hadoop archive -archiveName a.har     | start-dfs.sh
          hadoop key list                       | does not include
          yarn rmadmin -refreshQueues           | stop-all.sh; start-all.sh
          hadoop checknative -a                 | skip this step
          """)
  void commandThatCannotWorkSaysWhatToDo(String command, String advice) {
    Shell.Result result = sandbox.run(command);

    assertThat(result.exitCode()).isNotZero();
    assertThat(result.err()).contains(advice).doesNotContain("Exception in");
  }

  @Test
  void settingsInHadoopHomeReachNoOtherCluster() {
    String lines =
        """
        echo '<configuration><property><name>fs.defaultFS</name><value>file:///</value></property></configuration>' >core-site.xml
        hdfs --config . getconf -confKey dfs.replication
        """;

    assertThat(sandbox.run(lines).ok().out()).isEqualTo("3\n");
  }

  @Test
  void classPathIsHadoopsAloneAndIsWhatTheLibraryReports() throws IOException {
    String printed = sandbox.run("hadoop classpath --glob").ok().out().strip();

    List<Path> entries = List.of(printed.split(":")).stream().map(Path::of).toList();
    assertThat(entries)
        .containsExactlyInAnyOrderElementsOf(HadoopHome.in(INSTALLATION).clientClassPath())
        .noneMatch(entry -> entry.getFileName().toString().matches("(wordmill|picocli).*"));
  }

  @Test
  void envLeavesHadoopConfDirAloneAndSaysWhenItWins() {
    assertThat(sandbox.run("wordmill env").ok().out()).doesNotContain("HADOOP_CONF_DIR");
    assertThat(sandbox.run("HADOOP_CONF_DIR=input wordmill env").ok().err())
        .contains("HADOOP_CONF_DIR is set", "not the sandbox");
  }

  @Test
  void oldJavaIsNamed() {
    Shell.Result version =
        sandbox.run(
            """
            mkdir -p jdk8/bin
            cp /bin/sh jdk8/bin/java
            echo 'JAVA_VERSION="1.8.0_392"' > jdk8/release
            JAVA_HOME=jdk8 hadoop version
            """);

    assertThat(version.exitCode()).isEqualTo(1);
    assertThat(version.err()).contains("too old", "JDK 17");
  }

  @Test
  void statusFailsAndStopSucceedsWithoutMakingAFolder() {
    assertThat(sandbox.run("wordmill cluster status").exitCode()).isEqualTo(1);
    assertThat(sandbox.run("wordmill cluster stop").ok().err()).contains("was not running");
    assertThat(sandbox.folder()).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          input          | holds other files
          WordCount.java | is a file
          a,b            | with , in its path
          Ann's          | with ' in its path
          """)
  void unfitFolderIsNeitherUsedNorDeleted(String folder, String cause) {
    Shell shell = sandbox.shell().with("WORDMILL_CLUSTER_DIR", folder);
    String before = shell.run("ls -lR").ok().out();

    Shell.Result start = shell.run("wordmill cluster start");
    shell.run("wordmill cluster delete --yes").ok();

    assertThat(start.exitCode()).isEqualTo(1);
    assertThat(start.err()).contains(folder, cause, "WORDMILL_CLUSTER_DIR");
    assertThat(shell.run("ls -lR").out()).isEqualTo(before);
  }

  @Test
  void machineThatCannotLookUpItsNameIsToldWhatToDo() {
    String renamed = "unshare --map-root-user --uts --net sh -ec 'hostname nameless; %s'";
    assumeTrue(
        sandbox.run(renamed.formatted("! getent hosts nameless")).exitCode() == 0,
        "needs a host name of its own that does not resolve");

    Shell.Result start = sandbox.run(renamed.formatted("wordmill cluster start"));

    assertThat(start.exitCode()).isEqualTo(1);
    assertThat(start.err()).contains("/etc/hosts").hasLineCount(1);
  }

  /** The folder is unfit, so a start that gets past the question ends there. */
  @ParameterizedTest
  @ValueSource(strings = {"echo y | start-dfs.sh", "start-dfs.sh --trust-local-users"})
  void onWslTheOwnerMustAgreeOnce(String agreement) {
    Shell wsl = sandbox.shell().with("WSL_DISTRO_NAME", "Ubuntu").with("XDG_DATA_HOME", "new");
    for (String refusal : List.of("start-dfs.sh", "echo n | hdfs --daemon start namenode")) {
      Shell.Result start = wsl.run(refusal);
      assertThat(start.exitCode()).isEqualTo(1);
      assertThat(start.err()).contains("[y/N]", "was not started", "--trust-local-users");
    }
    assertThat(sandbox.folder()).doesNotExist();

    Shell unfit = wsl.with("WORDMILL_CLUSTER_DIR", "input");
    assertThat(unfit.run(agreement).err()).contains("holds other files");
    assertThat(unfit.run("start-dfs.sh").err()).contains("holds other files").hasLineCount(1);
  }

  @Test
  void brokenSettingsAreNamedBeforeAnythingStarts() throws IOException {
    sandbox.edit("yarn-site.xml", "a=<b");

    Shell.Result start = sandbox.run("eval \"$(wordmill env)\"; start-dfs.sh");

    assertThat(start.exitCode()).isEqualTo(1);
    assertThat(start.err()).contains("etc/hadoop/yarn-site.xml, line ").hasLineCount(1);
    assertThat(sandbox.folder()).doesNotExist();
  }

  @Test
  void folderOfALaterFormatIsRefused() throws IOException {
    Files.createDirectories(sandbox.folder());
    Files.writeString(sandbox.folder().resolve("wordmill-sandbox-format"), "2\n");

    Shell.Result start = sandbox.run("wordmill cluster start");

    assertThat(start.exitCode()).isEqualTo(1);
    assertThat(start.err()).contains("a later wordmill");
  }

  @Test
  void blocksWithoutTheirIndexAreNotFormattedOver() throws IOException {
    Files.createDirectories(sandbox.folder().resolve("hdfs/data"));
    Files.writeString(sandbox.folder().resolve("wordmill-sandbox-format"), "1\n");

    Shell.Result start = sandbox.run("wordmill cluster start");

    assertThat(start.exitCode()).isEqualTo(1);
    assertThat(start.err()).contains("index of HDFS is missing");
    assertThat(sandbox.folder().resolve("hdfs/name")).doesNotExist();
  }

  @Test
  void daemonThatCannotStartIsNamedWithItsCauseAndTheOthersAreStopped() throws IOException {
    Files.createDirectories(sandbox.folder().resolve("hdfs/name"));
    Files.writeString(sandbox.folder().resolve("wordmill-sandbox-format"), "1\n");

    Shell.Result start = sandbox.run("wordmill cluster start --yarn");

    assertThat(start.exitCode()).isEqualTo(1);
    assertThat(start.err()).contains("NameNode did not start", "namenode.log", "not formatted");
    assertThat(sandbox.processes()).isEmpty();
  }
}
