package dev.wordmill.cli.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cluster.SandboxFolder;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts, stops and crashes one sandbox, whose files must come through it all. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "finds processes through /proc")
@Tag("slow")
final class LifecycleIT {
  private static TestSandbox sandbox;
  private static @Nullable ServerSocket squatter;

  @BeforeAll
  static void startTwiceAtOnceWithTheUsualPortTaken(@TempDir Path scratch) throws IOException {
    try {
      squatter = new ServerSocket(9000, 1, InetAddress.getLoopbackAddress());
    } catch (BindException takenAlready) {
      squatter = null;
    }
    sandbox = TestSandbox.down(scratch.resolve("my files"));
    Shell.Running rival = sandbox.shell().start("wordmill cluster start");
    String said = sandbox.run("wordmill cluster start").ok().err() + rival.await().ok().err();
    assertThat(said).containsOnlyOnce("The sandbox is up").containsOnlyOnce("already up");
    assertThat(said).contains("programs that name hdfs://localhost:9000 will miss");
    sandbox.run("echo kept | hdfs dfs -put - kept").ok();
  }

  @BeforeEach
  void start() {
    sandbox.run("wordmill cluster start").ok();
  }

  @AfterAll
  static void delete() throws IOException {
    sandbox.close();
    assertThat(sandbox.folder()).doesNotExist();
    if (squatter != null) {
      squatter.close();
    }
  }

  @Test
  void secondStartChangesNothingAndTellsTheAddresses() throws IOException {
    List<ProcessHandle> daemons = sandbox.processes();

    String addresses = sandbox.run("wordmill cluster start").ok().out();

    assertThat(sandbox.processes()).hasSize(2).containsExactlyInAnyOrderElementsOf(daemons);
    assertThat(addresses).contains("hdfs://localhost:", "http://localhost:");
    assertThat(addresses).contains("NameNode, DataNode (no SecondaryNameNode is needed)");
    assertThat(addresses).doesNotContain(":9000\n");
    assertThat(sandbox.run("wordmill cluster status").ok().out()).isEqualTo(addresses);
    assertThat(SandboxFolder.at(sandbox.folder()).runningConfiguration()).contains(sandbox.conf());
    assertThat(Files.getPosixFilePermissions(sandbox.folder()))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  void filesOutlastStop() {
    sandbox.run("hadoop-daemon.sh stop namenode").ok();

    assertThat(sandbox.processes()).isEmpty();
    assertThat(sandbox.run("wordmill cluster status").exitCode()).isEqualTo(1);
    assertThat(sandbox.run("wordmill --quiet cluster start; hdfs dfs -cat kept").ok())
        .isEqualTo(new Shell.Result(0, "kept\n", ""));
  }

  @Test
  void filesOutlastKillAndAStalePidFileHarmsNobody() throws IOException {
    sandbox.run("echo last | hdfs dfs -put - last").ok();
    sandbox.crash(sandbox.processes());
    Process stranger = new ProcessBuilder("sleep", "400").start();
    try {
      sandbox
          .run("sed -i '1s/.*/" + stranger.pid() + "/' \"$WORDMILL_CLUSTER_DIR/run/namenode.pid\"")
          .ok();

      assertThat(sandbox.run("wordmill cluster status").exitCode()).isEqualTo(1);
      assertThat(sandbox.run("hdfs dfs -ls").err()).contains("not running");
      assertThat(SandboxFolder.at(sandbox.folder()).runningConfiguration()).isEmpty();
      assertThat(
              sandbox.run("hdfs --daemon start namenode >&2; hdfs dfs -cat kept last").ok().out())
          .isEqualTo("kept\nlast\n");
      assertThat(stranger.isAlive()).isTrue();
    } finally {
      stranger.destroy();
    }
  }

  @Test
  void startMendsASandboxThatLostOneDaemon() {
    sandbox.crash(List.of(sandbox.process("DataNode")));

    Shell.Result status = sandbox.run("wordmill cluster status");

    assertThat(status.exitCode()).isEqualTo(1);
    assertThat(status.out()).contains("no DataNode is running");
    assertThat(sandbox.run("start-dfs.sh >&2; hdfs dfs -cat kept").ok().out()).isEqualTo("kept\n");
  }

  @Test
  void yarnCommandSaysThatYarnIsDown() {
    assertThat(sandbox.run("yarn app -list").err()).contains("start-yarn.sh").hasLineCount(1);
  }

  /** The job runs in local mode, and its scratch space is in a folder with a space. */
  @Test
  void grepExampleFindsASettingInHadoopsOwnFiles() {
    String lesson =
        """
        eval "$(wordmill env)"
        cd "$HADOOP_HOME"
        hdfs dfs -mkdir input
        hdfs dfs -put etc/hadoop/*.xml input
        hadoop jar share/hadoop/mapreduce/hadoop-mapreduce-examples-*.jar grep input output 'dfs[a-z.]+'
        hdfs dfs -cat 'output/*'
        """;

    assertThat(sandbox.run(lesson).ok().out()).isEqualTo("1\tdfs.replication\n");
  }

  @Test
  void editsApplyToJobsAtOnceAndStartSaysWhenDaemonsLackThem(@TempDir Path scratch)
      throws IOException {
    Shell edited = sandbox.shell().with("XDG_DATA_HOME", scratch.toString());
    String lines =
        """
        eval "$(wordmill env)"
        add() {
          sed -i "s|</configuration>|<property><name>$2</name><value>$3</value></property>&|" \\
            "$HADOOP_HOME/etc/hadoop/$1"
        }
        add mapred-site.xml mapreduce.job.reduces 2
        add core-site.xml fs.trash.interval 60
        start-dfs.sh --trust-local-users >&2
        hadoop jar "$HADOOP_HOME"/share/hadoop/mapreduce/*-examples-*.jar wordcount \\
          -Dmapred.output.compress=true \\
          -Dmapred.output.compression.codec=org.apache.hadoop.io.compress.Lz4Codec kept /lz4
        hadoop archive -archiveName all.har -p /lz4 /archives
        hdfs dfs -text har:///archives/all.har/part-r-0000{0,1}.lz4
        """;

    Shell.Result result = edited.run(lines).ok();

    assertThat(result.out()).isEqualTo("kept\t1\n");
    assertThat(result.err()).contains("changed since HDFS started", "stop-dfs.sh; start-dfs.sh");
  }

  @Test
  void viewersShowTheNameNodesFiles() {
    String lines =
        """
        cd "$WORDMILL_CLUSTER_DIR/hdfs/name/current"
        images=(fsimage_*[0-9]) journals=(edits_*)
        hdfs oiv -p XML -i "$images"
        hdfs oev -i "$journals" -o "$OLDPWD/edits.xml"
        cat "$OLDPWD/edits.xml"
        hdfs debug recoverLease -path kept
        """;

    assertThat(sandbox.run(lines).ok().out())
        .contains("<fsimage>", "<OPCODE>OP_MKDIR", "recoverLease SUCCEEDED");
  }

  /** Such a program has the project's resources on its class path, and not the sandbox's. */
  @Test
  void programWithTheSettingsOfTheMavenExampleAppends() {
    String lines =
        """
        hdfs=$(grep -o 'hdfs://[^<]*' "$WORDMILL_CLUSTER_DIR/conf/core-site.xml")
        echo '<configuration/>' >core-site.xml
        for line in first second; do
          echo $line | java -cp "$(hadoop --config "$EXAMPLE/../maven/src/main/resources" classpath):." \\
            $HADOOP_OPTS org.apache.hadoop.fs.FsShell -appendToFile - "$hdfs/appended"
        done
        hdfs dfs -cat /appended
        """;

    assertThat(sandbox.run(lines).ok().out()).isEqualTo("first\nsecond\n");
  }

  @Test
  void deleteNeedsAYes() {
    assertThat(sandbox.run("wordmill cluster delete").exitCode()).isEqualTo(1);
    assertThat(sandbox.run("echo n | wordmill cluster delete").exitCode()).isEqualTo(1);

    sandbox.run("wordmill cluster status").ok();
  }

  /** The archive was written by release 0.1.0. It must open in every later one: never remake it. */
  @Test
  void sandboxOfTheFirstFormatOpensAndRunsBesideThisOne(@TempDir Path scratch) throws IOException {
    try (TestSandbox other = TestSandbox.down(scratch)) {
      other.run("tar -xzf \"$PROGRAMS/format-1.tar.gz\" -C ..").ok();
      // As on WSL, for which the agent has a mode of its own.
      other.shell().with("WSL_DISTRO_NAME", "Ubuntu").run("wordmill cluster start").ok();

      assertThat(other.run("hdfs dfs -cat '/shelf/*' kept").out())
          .isEqualTo(TestSandbox.EXAMPLE_COUNTS);

      Files.writeString(other.folder().resolve("notes.txt"), "mine");
      other.run("echo y | wordmill cluster delete").ok();

      assertThat(other.processes()).isEmpty();
      assertThat(other.folder().toFile().list()).containsExactly("notes.txt");
      assertThat(sandbox.run("hdfs dfs -cat kept").ok().out()).isEqualTo("kept\n");
    }
  }
}
