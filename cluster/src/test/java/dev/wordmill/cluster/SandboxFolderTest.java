package dev.wordmill.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SandboxFolderTest {
  @TempDir private Path scratch;

  @Test
  void isNamedOutrightOrElseUnderTheDataFolder() {
    assertThat(SandboxFolder.locate(Map.of("WORDMILL_CLUSTER_DIR", "/a", "XDG_DATA_HOME", "/b")))
        .isEqualTo(Path.of("/a"));
    assertThat(SandboxFolder.locate(Map.of("WORDMILL_CLUSTER_DIR", "", "XDG_DATA_HOME", "/b")))
        .isEqualTo(Path.of("/b/wordmill/cluster"));
    assertThat(SandboxFolder.locate(Map.of("HOME", "/c")))
        .isEqualTo(Path.of("/c/.local/share/wordmill/cluster"));
  }

  @Test
  void deletionFollowsNoLinkOutOfTheSandbox() throws IOException {
    Path precious = Files.createDirectories(scratch.resolve("precious/work"));
    SandboxFolder folder = SandboxFolder.at(scratch.resolve("sandbox"));
    folder.createIfAbsent();
    Files.createSymbolicLink(
        Files.createDirectory(folder.yarn()).resolve("x"), precious.getParent());

    folder.delete();

    assertThat(folder.root()).doesNotExist();
    assertThat(precious).exists();
  }

  @Test
  void canBeMadeAgainAfterDeletionThroughALink() throws IOException {
    Path elsewhere = Files.createDirectory(scratch.resolve("elsewhere"));
    Path link = Files.createSymbolicLink(scratch.resolve("link"), elsewhere);
    SandboxFolder.at(link).createIfAbsent();

    SandboxFolder.at(link).delete();
    SandboxFolder.at(link).createIfAbsent();

    assertThat(SandboxFolder.at(elsewhere).exists()).isTrue();
  }

  @Test
  void garbledPidFileMeansDown() throws IOException {
    SandboxFolder folder = SandboxFolder.at(scratch);
    Files.writeString(Files.createDirectory(folder.run()).resolve("namenode.pid"), "\0\0\0");

    assertThat(folder.runningConfiguration()).isEmpty();
  }
}
