package dev.wordmill.group;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.sort.KeyRange;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.SpillFolder;
import dev.wordmill.sort.Spills;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Partitioner;
import dev.wordmill.table.Run;
import dev.wordmill.table.TableFiller;
import dev.wordmill.table.WordTable;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.work.Budget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Postings merge into the very keys that the table would have had. */
final class PostingsTest {
  private static final String[] STARTS = {"a", "a\0", "a\0b", "a\1", "茶", "w".repeat(600)};
  private static final String[] GROUPS = {"", "a", "a\0", "a\0b", "a\1", "ab", "g".repeat(300)};
  private static final long PLENTY = 1 << 30;

  @TempDir Path temp;
  private long room;
  private int runsKept;

  @ParameterizedTest
  @CsvSource({"1, false", "1, true", "5, false", "5, true"})
  void keptOrMovedToTheTable(int parts, boolean hasDocuments) throws IOException {
    List<String> ofTable = merged(parts, hasDocuments, 0, 0);
    assertThat(runsKept).isZero();
    assertThat(merged(parts, hasDocuments, PLENTY, PLENTY)).isEqualTo(ofTable);
    assertThat(runsKept).isGreaterThan(1);
    assertThat(merged(parts, hasDocuments, PLENTY, 0)).isEqualTo(ofTable);
    assertThat(runsKept).isZero();
  }

  private List<String> merged(int parts, boolean hasDocuments, long firstRoom, long lastRoom)
      throws IOException {
    Budget budget = new Budget(4 << 20, 1);
    Partitioner partitioner = new Partitioner(parts, true);
    Spills spills = new Spills(new SpillFolder(temp), budget, partitioner);
    WordTable table = new WordTable(() -> PLENTY, 1);
    TableFiller filler = new TableFiller(table, spills, budget.queueBytes());
    Keys keys = new Keys(filler);
    KeptPostings kept = new KeptPostings(partitioner, () -> room);
    room = firstRoom;
    fill(new PostingsLog(kept, filler, keys, hasDocuments, PLENTY), hasDocuments);
    room = lastRoom;
    kept.makeRoom(filler);
    keys.flush();
    filler.flush();

    List<Run> runs = kept.takeAll();
    runsKept = runs.size();
    List<String> lines = new ArrayList<>();
    try (SortedCounts counts = spills.finish(table, runs, 0)) {
      for (KeyRange range : counts.ranges()) {
        try (CountCursor cursor = counts.cursor(range)) {
          while (cursor.next()) {
            lines.add(new String(cursor.key(), 0, cursor.length(), ISO_8859_1) + cursor.count());
          }
        }
      }
    }
    return lines;
  }

  /** A few counts are so large that they fill the log. */
  private static void fill(PostingsLog log, boolean hasDocuments) throws IOException {
    Random random = new Random(1);
    WordIds words = new WordIds();
    for (int i = 0; i < 300; i++) {
      byte[] word = (STARTS[i % STARTS.length] + (i < STARTS.length ? "" : i)).getBytes(UTF_8);
      words.add(word, 0, word.length);
    }
    for (int turn = 0; turn < 200; turn++) {
      int[] ids = random.ints(200, 1, words.size()).distinct().toArray();
      log.beginTurn(GROUPS[random.nextInt(GROUPS.length)], ids.length);
      for (int id : ids) {
        int count = id == 1 && turn % 20 == 0 ? (1 << 30) - 50_000 : 1 + random.nextInt(3);
        log.add(id, count, hasDocuments ? random.nextInt(count + 1) : 0);
      }
      if (log.isFull()) {
        log.flush(words);
      }
    }
    log.flush(words);
  }
}
