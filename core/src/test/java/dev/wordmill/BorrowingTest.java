package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockRules;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputSelection;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.Operator;
import dev.wordmill.records.Reading;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.Source;
import dev.wordmill.work.ReadLimits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The memory that one reader borrows, when bad files are skipped. */
final class BorrowingTest {
  private final Supply supply = new Supply();
  private final Reading reading =
      new Reading(
          ReadSettings.DEFAULT.withMostBad(ReadSettings.ALL),
          InputSelection.DEFAULT,
          BlockRules.PLAIN,
          new ReadLimits(16, 1 << 20, 16 << 20),
          supply,
          supply,
          new DocumentIds(0));

  /** Other readers may be waiting for it, and this one may never have more to do. */
  @ParameterizedTest
  @ValueSource(strings = {"sound", "bad\0"})
  void allIsGivenBackAfterAPipe(String lastWord) throws IOException {
    byte[] text = ("fig ".repeat(25_000) + lastWord).getBytes(UTF_8);
    reading.read(
        FileSplit.whole(InputFile.pipe(Source.of("-", "-", new ByteArrayInputStream(text)))));

    assertThat(supply.most).isGreaterThan(text.length);
    assertThat(supply.lent).isZero();
  }

  @Test
  void aFailureToMakeRoomIsNotSkippedAsABadFile(@TempDir Path folder) throws IOException {
    LocalLocation zip =
        new LocalLocation(Files.write(folder.resolve("a.zip"), Archives.zip("a.txt", "fig")));
    FileSplit split = FileSplit.whole(InputFile.listed(zip, zip.status()));
    supply.canMakeRoom = false;

    assertThatIOException().isThrownBy(() -> reading.read(split)).withMessage("spill failed");
  }

  private static final class Supply implements Operator, WorkerPool {
    boolean canMakeRoom = true;
    long lent;
    long most;

    @Override
    public void reserve(long bytes) throws IOException {
      boolean grows = bytes > lent;
      lent = bytes;
      most = Math.max(most, bytes);
      if (grows && !canMakeRoom) {
        throw new IOException("spill failed");
      }
    }

    @Override
    public Answer process(Block block) {
      return null;
    }

    @Override
    public void saved(SavedEntry entry) {}

    @Override
    public void advance(long bytes) {}

    @Override
    public long addBad() {
      return 1;
    }
  }
}
