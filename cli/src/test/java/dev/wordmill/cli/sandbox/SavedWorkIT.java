package dev.wordmill.cli.sandbox;

import static dev.wordmill.cli.sandbox.TestSandbox.INSTALLATION;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What users save in {@code $HADOOP_HOME} outlives the installation. */
final class SavedWorkIT {
  private static final String SAVE =
      """
      mkdir "$HADOOP_HOME/my app"
      echo source >"$HADOOP_HOME/my app/Count.java"
      echo hidden >"$HADOOP_HOME/.notes"
      echo jar >"$HADOOP_HOME/share/hadoop/mapreduce/mine.jar"
      echo '# edit' >>"$HADOOP_HOME/etc/hadoop/log4j.properties"
      """;
  private static final String SHOW =
      """
      cd "$HADOOP_HOME"
      cat 'my app/Count.java' .notes share/hadoop/mapreduce/mine.jar
      tail -n 1 etc/hadoop/log4j.properties
      """;
  private static final String SAVED = "source\nhidden\njar\n# edit\n";

  private Shell shell;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    shell =
        TestSandbox.down(scratch)
            .shell()
            .with("BUILT", INSTALLATION.toString())
            .with("CHECKOUT", System.getProperty("wordmill.checkout"));
  }

  @Test
  void workSurvivesAnUpgradeAndTheSandboxsDeletion() {
    out(
        """
        cp -R "$BUILT" old
        touch old/hadoop/share/hadoop/common/dropped.jar
        eval "$(old/bin/wordmill env)"
        """
            + SAVE
            + """
            mkdir "$WORDMILL_CLUSTER_DIR"
            echo 1 >"$WORDMILL_CLUSTER_DIR/wordmill-sandbox-format"
            old/bin/wordmill cluster delete --yes
            rm -r old
            """);
    String upgraded = "eval \"$(wordmill env)\"\n";

    assertThat(out(upgraded + SHOW)).isEqualTo(SAVED);
    assertThat(out(upgraded + "cd \"$HADOOP_HOME\"; bin/hadoop version; ls share/hadoop/common"))
        .contains("Hadoop 3", "hadoop-common-")
        .doesNotContain("dropped.jar");
  }

  @Test
  void siteFilesOfAnOlderReleaseAreRenewedUnlessEdited() {
    String lines =
        """
        etc=$XDG_DATA_HOME/wordmill/hadoop/etc/hadoop
        mkdir -p "$etc"
        cp "$CHECKOUT"/cluster/src/test/resources/etc-0.2/* "$etc"
        echo '<!-- mine -->' >>"$etc/hdfs-site.xml"
        wordmill env >/dev/null
        cd "$etc"
        for file in *; do cmp -s "$file" "$BUILT/hadoop/etc/hadoop/$file" || tail -n 1 "$file"; done
        """;

    assertThat(out(lines)).isEqualTo("<!-- mine -->\n");
  }

  @Test
  void itsConfigurationFolderNamesNoCluster() {
    Shell.Result result =
        shell.run(
            """
            eval "$(wordmill env)"
            export HADOOP_CONF_DIR=$HADOOP_HOME/etc/hadoop
            echo 'not XML' >"$XDG_DATA_HOME/wordmill/hadoop/etc/hadoop/core-site.xml"
            wordmill env >/dev/null
            echo fig | wordmill wordcount -q - out
            hdfs dfs -ls
            """);

    assertThat(result.err()).contains("the sandbox is not running").hasLineCount(1);
  }

  @Test
  void withNowhereToKeepItTheUserIsWarned() {
    Shell.Result result = shell.with("XDG_DATA_HOME", "/dev/null").run("wordmill env").ok();

    assertThat(result.out()).contains(INSTALLATION.resolve("hadoop").toString());
    assertThat(result.err()).contains("XDG_DATA_HOME", "Save nothing");
  }

  @Test
  void aRebuildMovesWorkOutOfTheBuildFolder() {
    // This Maven builds by copying, and the checkout holds only what its launcher runs.
    out(
        """
        mkdir -p tools checkout/{cli,cluster}/target checkout/cluster/src
        cp "$CHECKOUT/wordmill" checkout
        cp -R "$CHECKOUT"/cluster/src/* checkout/cluster/src
        cp -R "$BUILT" checkout/cli/target/wordmill
        ln -s "$BUILT/hadoop" checkout/cluster/target/hadoop
        printf '#!/bin/sh\\ncp -R "$BUILT" cli/target/wordmill\\n' >tools/mvn
        chmod +x tools/mvn
        mkdir -p "$XDG_DATA_HOME/wordmill/hadoop"
        echo newer >"$XDG_DATA_HOME/wordmill/hadoop/taken"
        HADOOP_HOME=$PWD/checkout/cli/target/wordmill/hadoop
        echo older >"$HADOOP_HOME/taken"
        """
            + SAVE);

    Shell.Result rebuilt =
        shell.run(
            "eval \"$(PATH=$PWD/tools:$PATH checkout/wordmill env)\"\n" + SHOW + "cat taken*");

    assertThat(rebuilt.ok().out()).isEqualTo(SAVED + "newer\nolder\n");
    assertThat(rebuilt.err().lines().filter(line -> line.contains("moved"))).hasSize(5);
  }

  private String out(String lines) {
    return shell.run(lines).ok().out();
  }
}
