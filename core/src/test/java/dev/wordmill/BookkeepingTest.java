package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static dev.wordmill.Counting.counts;
import static dev.wordmill.Counting.plain;
import static dev.wordmill.Counting.reading;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.InputSelection;
import dev.wordmill.input.ReadSettings;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Hadoop and Spark keep beside their data is not text. */
final class BookkeepingTest {
  private static final ReadSettings SAVED = ReadSettings.DEFAULT.withSavedCounts(true);

  @AutoClose private final Folder folder = new Folder();

  BookkeepingTest() throws IOException {}

  @ParameterizedTest
  @ValueSource(
      strings = {
        "_SUCCESS",
        "_temporary/a",
        "__magic/a",
        "__magic_job-1/a",
        "_delta_log/a",
        "_spark_metadata/0",
        "_common_metadata",
        "_committed_123"
      })
  void isSkippedInFoldersGlobsAndArchivesUnlessNamed(String name) throws IOException {
    String named = folder.write("in/" + name, "committer");
    folder.write("in/_posts/_a", "fig");
    folder.write("in/sub/b", "yam");
    Object[] members = {"in/" + name, "committer", "in/_posts/_a", "fig", "in/sub/b", "yam"};
    folder.write("in.zip", Archives.zip(members));
    folder.write("in.tar", Archives.tar(members));

    for (String path : new String[] {"in", "in/*", "in/*/*", "in/**", "in.zip", "in.tar"}) {
      assertThat(counts(plain(), folder.at(path))).as(path).isEqualTo("fig=1, yam=1");
    }
    assertThat(counts(plain().selection(InputSelection.HADOOP), folder.at("in/*/*")))
        .isEqualTo("yam=1");
    assertThat(counts(plain(), named)).isEqualTo("committer=1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"_temporary", "__magic", "__magic_job-job_17_0001"})
  void aKilledJobIsAnUnfinishedResult(String work) throws IOException {
    String pending = "out/" + work + "/tasks/part-r-00000.pending";
    folder.write(pending, "");
    folder.write("out.tar", Archives.tar(pending, ""));

    for (String path : new String[] {"out", "out.tar"}) {
      assertRefusal(reading(SAVED), folder.at(path)).contains("out: is an unfinished result");
    }
  }

  @Test
  void aGlobOfNothingElseIsAnError() throws IOException {
    folder.write("in/_SUCCESS", "{}");
    assertRefusal(plain(), folder.at("in/*")).contains("matches only hidden names");
  }
}
