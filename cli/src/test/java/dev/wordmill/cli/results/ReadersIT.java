package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Replacing a local result changes nothing about who may read it. */
final class ReadersIT {
  private static final String EMBEDDED = "wordmill wordcount --overwrite in d/out";
  private static final String JOB = "hadoop jar \"$(wordmill job-jar)\" --overwrite in d/out";
  private static final String FILE = "wordmill top in -o d/out";
  private static final String FEW_TOOLS =
      """
      mkdir tools
      for tool in wordmill locale uname readlink cksum mkdir mktemp mv rm; do
        ln -s "$(command -v $tool)" tools
      done
      """;

  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
    assumeTrue(desk.run("command -v setfacl").exitCode() == 0, "setfacl is not installed");
    desk.out("echo fig >in; mkdir d");
  }

  @ParameterizedTest
  @ValueSource(strings = {EMBEDDED, JOB, FILE})
  void aclsAreKept(String command) {
    assertKept(
        command,
        """
        setfacl -R -m u:4001:rX,g::---,o::--- d/out
        if [ -d d/out ]; then setfacl -d -m g:4002:rx d/out; setfacl -m u:4003:r d/out/part-*; fi
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {EMBEDDED, JOB, FILE})
  void noAclIsInheritedFromTheParent(String command) {
    assertKept(command, "chmod -R o= d/out; setfacl -d -m u:4001:rwx d");
  }

  @ParameterizedTest
  @ValueSource(strings = {EMBEDDED, JOB, FILE})
  void ownerGroupAndModeAreKept(String command) {
    assumeRoot();
    assertKept(command, "chown -R 4001:4002 d/out; chmod -R o= d/out; chmod g+s d/out");
  }

  @Test
  void furtherPartsAreLikeTheEarlierOnesOrPrivateIfThoseDiffer() {
    desk.out(EMBEDDED + "; setfacl -m u:4001:r,o::- d/out/part-*");
    String earlier = rights("d/out/part-r-00000");

    desk.out(EMBEDDED + " --reducers 2");
    assertThat(rights("d/out/part-r-00001")).isEqualTo(earlier);

    desk.out("setfacl -b d/out/part-r-00001;" + EMBEDDED + " --reducers 3");
    assertThat(rights("d/out/part-r-00002")).isEqualTo("user::rw- group::--- other::---");
  }

  @Test
  void partsInAnEmptyFolderGetItsDefaultAcl() {
    desk.out("mkdir d/out; setfacl -d -m u:4001:rx,o::- d/out; setfacl -d -m u:4002:rx d");
    desk.out("touch d/out/made");
    String madeThere = rights("d/out/made");

    desk.out("rm d/out/made;" + EMBEDDED);

    assertThat(rights("d/out/part-r-00000")).isEqualTo(madeThere);
  }

  @Test
  void aGroupThatCannotBeKeptPassesItsRightsToNobody() {
    assumeRoot();
    // Root without this capability is like any user who is not in the group.
    String outsider = "setpriv --bounding-set -chown --inh-caps -chown ";
    desk.out(EMBEDDED + "; touch shut-out; chgrp -R 4002 d/out shut-out");
    desk.out("chmod 750 d/out; chmod 664 d/out/part-*; chmod 604 shut-out");

    desk.out(outsider + EMBEDDED + ";" + outsider + "wordmill top in -o shut-out");

    assertThat(desk.out("stat -c %a d/out d/out/part-* shut-out")).isEqualTo("700\n644\n600\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {EMBEDDED, FILE})
  void withoutTheAclToolsOnlyAResultWithAnAclIsRefused(String command) {
    desk.out(FEW_TOOLS + "ln -s \"$(command -v ls)\" tools");
    String withoutTools = "PATH=$PWD/tools " + command;
    assertKept(withoutTools, "chmod -R o= d/out");

    desk.fails("setfacl -m u:4001:r d/out;" + withoutTools, 1, "d/out", "the package acl");

    assertThat(rights("d/out")).contains("user:4001:r--");
    assertThat(desk.out("ls -A d")).isEqualTo("out\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", "ln -s \"$(command -v busybox)\" tools/ls"})
  void whereNothingCanShowAnAclOnlyTheOwnerMayRead(String addLs) {
    assumeTrue(desk.run("command -v busybox").exitCode() == 0, "BusyBox is not installed");
    desk.out(FEW_TOOLS + addLs + ";" + EMBEDDED + "; setfacl -R -m u:4001:rwX,g::- d/out");

    desk.out("echo yam >in; PATH=$PWD/tools " + EMBEDDED);

    assertThat(desk.out("cat d/out/part-*; stat -c %a d/out d/out/part-*"))
        .isEqualTo("yam\t1\n700\n600\n");
  }

  private void assertKept(String command, String change) {
    String listing = "find d/out | sort | xargs getfacl -n";
    desk.out(command + "\n" + change);
    String before = desk.out(listing);

    desk.out("echo yam >in;" + command);

    assertThat(desk.out(listing)).isEqualTo(before);
    assertThat(desk.out("grep -r -h -a yam d/out")).hasLineCount(1);
  }

  private String rights(String path) {
    return desk.out("getfacl -c -n -E " + path).strip().replace('\n', ' ');
  }

  private void assumeRoot() {
    assumeTrue(desk.run("chown 4001 in").exitCode() == 0, "only root may give files away");
  }
}
