package dev.wordmill.sort;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Partitioner;
import dev.wordmill.table.Run;
import dev.wordmill.table.TableFiller;
import dev.wordmill.table.WordTable;
import dev.wordmill.work.Budget;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** After a failure, counts are still right or say that they are lost. */
final class SecondTryTest {
  private static final Budget BUDGET = new Budget(1 << 20, 1);

  @TempDir private Path temp;

  @Test
  void aMoveToDiskThatFailsHalfWayChangesNothing() throws IOException {
    Run failing =
        onFirstOpen(
            table("yam"),
            () -> {
              throw new IOException("No space left on device");
            });
    try (SortedCounts counts = counts(List.of(table("fig"), failing))) {
      assertThatIOException().isThrownBy(counts::moveToDisk);
      assertThat(read(counts)).containsExactly("fig=1", "yam=1");
      assertThat(runFiles()).isEmpty();

      counts.moveToDisk();

      assertThat(read(counts)).containsExactly("fig=1", "yam=1");
    }
  }

  @Test
  void countsThatAFailedMergeHasLostSaySo() throws IOException {
    List<Run> tables = new ArrayList<>();
    while (tables.size() < BUDGET.mergeWidth()) {
      tables.add(table("fig"));
    }
    tables.add(
        onFirstOpen(
            table("yam"),
            () -> {
              for (Path file : runFiles()) {
                Files.delete(file);
              }
            }));
    try (SortedCounts counts = counts(tables)) {
      assertThatIOException().isThrownBy(counts::moveToDisk);

      assertThatIOException().isThrownBy(() -> read(counts)).withMessageContaining("count again");
      assertThatIOException().isThrownBy(counts::moveToDisk).withMessageContaining("count again");
      assertThatIOException().isThrownBy(() -> counts.scan(Object::new, (range, sink) -> {}));
    }
  }

  @Test
  void filesAreReadAgainAfterAnInterrupt() throws IOException {
    try (SortedCounts counts = counts(List.of(table("fig"), table("fig")))) {
      counts.moveToDisk();
      Thread.currentThread().interrupt();
      try {
        assertThatIOException().isThrownBy(() -> read(counts));
      } finally {
        assertThat(Thread.interrupted()).isTrue();
      }

      assertThat(read(counts)).containsExactly("fig=2");
    }
  }

  @Test
  @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aSorterThatHasFailedRefusesToGoOn() throws IOException {
    Path missing = temp.resolve("missing");
    try (Sorter sorter = new Sorter(1 << 20, missing)) {
      assertThatIOException()
          .isThrownBy(
              () -> {
                for (int number = 0; number < 1_000_000; number++) {
                  byte[] key = String.valueOf(number).getBytes(UTF_8);
                  sorter.add(key, 0, key.length, 1);
                }
              });
      Files.createDirectory(missing);

      assertThatIOException().isThrownBy(sorter::sort).withMessageContaining("earlier failure");
    }
  }

  private SortedCounts counts(List<Run> tables) throws IOException {
    return new Spills(new SpillFolder(temp), BUDGET, Partitioner.ONE_PART)
        .finish(new ArrayList<>(tables), 1);
  }

  private static Run table(String word) throws IOException {
    WordTable table = new WordTable(BUDGET::tableBytes, 1);
    TableFiller filler = new TableFiller(table, full -> {}, 1024);
    filler.add(word.getBytes(UTF_8), 0, word.length(), 1);
    filler.flush();
    return table.toRuns(Partitioner.ONE_PART).get(0);
  }

  private static Run onFirstOpen(Run run, Mishap mishap) {
    AtomicBoolean wasOpened = new AtomicBoolean();
    return (Run)
        Proxy.newProxyInstance(
            Run.class.getClassLoader(),
            new Class<?>[] {Run.class},
            (proxy, method, arguments) -> {
              if (method.getName().equals("open") && !wasOpened.getAndSet(true)) {
                mishap.happen();
              }
              return method.invoke(run, arguments);
            });
  }

  private List<Path> runFiles() throws IOException {
    try (Stream<Path> files = Files.walk(temp)) {
      return files.filter(file -> file.getFileName().toString().startsWith("run-")).toList();
    }
  }

  private static List<String> read(SortedCounts counts) throws IOException {
    List<String> lines = new ArrayList<>();
    try (CountCursor cursor = counts.cursor()) {
      while (cursor.next()) {
        lines.add(new String(cursor.key(), 0, cursor.length(), UTF_8) + "=" + cursor.count());
      }
    }
    return lines;
  }

  private interface Mishap {
    void happen() throws IOException;
  }
}
