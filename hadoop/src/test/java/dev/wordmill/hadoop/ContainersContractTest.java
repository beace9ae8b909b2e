package dev.wordmill.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.hadoop.Engine.Run;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A store with ETags, owners, and several containers in one account. */
final class ContainersContractTest extends Contract {
  private static final String ONE = "azure://one@account/";
  private static final String TWO = "azure://two@account/";

  @BeforeEach
  void mount() {
    site.set("fs.azure.impl", Container.class.getName());
    site.setBoolean("fs.azure.impl.disable.cache", true);
    site.set(Container.ROOT, folder.toString());
  }

  @ParameterizedTest
  @EnumSource
  void equalPathsInTwoContainersAreTwoFolders(Engine engine) throws IOException {
    file("one/data/words/a", "fig");
    file("two/data/words/_SUCCESS", "");

    run(engine, "--overwrite", ONE + "data", TWO + "data/words").ok();

    assertThat(counts(path("two/data/words"))).isEqualTo("fig=1");
  }

  @ParameterizedTest
  @EnumSource
  void anotherUsersResultIsReplaced(Engine engine) throws IOException {
    file("one/theirs/_SUCCESS", "");

    run(engine, "--overwrite", file("a", "fig"), ONE + "theirs").ok();

    assertThat(counts(path("one/theirs"))).isEqualTo("fig=1");
  }

  @ParameterizedTest
  @EnumSource
  void objectReplacedWithTheSameSizeAndSecondIsAnError(Engine engine) throws IOException {
    file("one/changing", "fig\n".repeat(1000));
    file("one/changing.next", "yam\n".repeat(1000));
    ObjectStore.OPENINGS_TO_CHANGE.set(4);

    Run run = run(engine, SPLIT_BYTES + 1000, ONE + "changing", path("out"));

    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains("changing: was replaced or rewritten");
  }

  @Test
  void timeThatAListingRoundsUpIsNoChange() throws IOException {
    file("one/in/a", "fig\n".repeat(1000));

    assertCounts("fig=1000", SPLIT_BYTES + 1000, ONE + "in");
  }
}
