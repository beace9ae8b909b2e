package dev.wordmill.hadoop;

import static dev.wordmill.hadoop.Engine.JOB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.hadoop.Engine.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A job may have taken hours, so trouble in the client afterwards must not cost its result. */
final class FinishedJobTest extends Contract {
  @AfterEach
  void stopWatching() {
    ObjectStore.watcher = file -> {};
  }

  @Test
  void isPublishedThoughNobodyCanSayThatItEnded() throws IOException {
    site.setBoolean(NoHistoryServer.IS_ON, true);

    Run run = run(JOB, "--reducers=2", file("a", "fig yam oak fig"), path("out")).ok();

    assertThat(run.err()).contains("3 distinct");
    assertThat(result(path("out"))).containsOnlyKeys("_SUCCESS", "part-r-00000", "part-r-00001");
    assertThat(names(folder)).containsExactly("a", "out");
  }

  @Test
  void failedOneIsStillRemoved() throws IOException {
    site.setBoolean(NoHistoryServer.IS_ON, true);

    assertThat(run(JOB, file("a", "\0"), path("out")).exitCode()).isOne();

    assertThat(names(folder)).containsExactly("a");
  }

  @Test
  void isKeptAndNamedIfItCannotBeChecked() throws IOException {
    ObjectStore.watcher =
        file -> {
          if (file.getPath().equals(path("out/part-r-00000"))) {
            Path scratch = folder.resolve(names(folder).get(0)).resolve("scratch");
            Files.move(scratch.resolve("reports"), scratch.resolve("out-of-reach"));
          }
        };

    Run run = run(JOB, file("a", "fig"), "store:" + path("out"));

    assertThat(run.err()).contains("cannot check the result");
    assertKept(run);
    assertThat(result(path("out"))).doesNotContainKey("_SUCCESS");
  }

  @Test
  void isKeptAndNamedIfItCannotBePublished() throws IOException {
    run(JOB, file("old", "yam"), "store:" + path("out")).ok();
    ObjectStore.watcher =
        file -> {
          if (file.getName().equals("part-r-00000")) {
            file("out/notes.txt", "mine");
          }
        };

    Run run = run(JOB, "--overwrite", file("a", "fig"), "store:" + path("out"));

    assertThat(run.err()).contains("holds notes.txt");
    assertKept(run);
    assertThat(counts(path("out"))).isEqualTo("yam=1");
  }

  private void assertKept(Run run) throws IOException {
    String lead = "its parts are kept in store:";
    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains(lead);
    assertThat(counts(run.err().split(lead, -1)[1].strip())).isEqualTo("fig=1");
  }
}
