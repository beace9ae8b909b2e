package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputSelection;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.DocumentSink;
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
          new ReadLimits(16, 1 << 20, 16 << 20),
          supply,
          supply);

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

  private static final class Supply implements DocumentSink, WorkerPool {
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
    public void text(Chunk chunk) {}

    @Override
    public void saved(SavedEntry entry) {}

    @Override
    public boolean needsOrder() {
      return false;
    }

    @Override
    public void end(Following following) {}

    @Override
    public void advance(long bytes) {}

    @Override
    public long addBad() {
      return 1;
    }
  }
}
