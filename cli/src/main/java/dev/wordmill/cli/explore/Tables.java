package dev.wordmill.cli.explore;

import dev.wordmill.sort.SpillFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Makes the tables, one at a time as each may take all of the memory, and keeps the latest. */
final class Tables {
  private static final int MOST_KEPT = 64;
  private static final long MOST_BYTES = 256 << 20;

  private final SpillFolder folder;
  private final Lock turn = new ReentrantLock(true);

  /** By their commands, and with the one that was used last at the end. */
  private final Map<String, Table> kept = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);

  Tables(SpillFolder folder) {
    this.folder = folder;
  }

  Table of(Question question, Engine engine) throws IOException, InterruptedException {
    Table table = find(question);
    if (table != null) {
      return table;
    }
    turn.lockInterruptibly();
    try {
      table = find(question);
      return table != null ? table : make(question, engine);
    } finally {
      turn.unlock();
    }
  }

  private synchronized @Nullable Table find(Question question) {
    return kept.get(question.command());
  }

  private Table make(Question question, Engine engine) throws IOException {
    Path file = folder.newFile();
    Table table = null;
    try {
      table = question.work().run(engine, file);
    } finally {
      if (table == null) {
        Files.deleteIfExists(file);
      }
    }
    keep(question, table);
    return table;
  }

  private synchronized void keep(Question question, Table table) throws IOException {
    long bytes = 0;
    for (Table earlier : kept.values()) {
      bytes += Files.size(earlier.file());
    }
    for (Iterator<Table> oldest = kept.values().iterator();
        kept.size() >= MOST_KEPT || bytes > MOST_BYTES; ) {
      Path file = oldest.next().file();
      bytes -= Files.size(file);
      oldest.remove();
      Files.delete(file);
    }
    kept.put(question.command(), table);
  }
}
