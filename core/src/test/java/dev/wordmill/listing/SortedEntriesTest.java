package dev.wordmill.listing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.storage.Entries;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.ReadablePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SortedEntriesTest {
  @Test
  void aVeryLargeFolderIsInOrderToItsEnd(@TempDir Path folder) throws IOException {
    List<String> names = new ArrayList<>();
    Path file = folder;
    for (int i = 0; i < 50_100; i++) {
      // The names come in no order, whether the disk lists by hash or by age.
      Path next = folder.resolve(Integer.toHexString(i * 0x9E3779B1));
      // A link is made much faster than a file.
      file = i % 500 == 0 ? Files.createFile(next) : Files.createLink(next, file);
      names.add(next.toString());
    }

    List<String> listed = new ArrayList<>();
    try (Entries<ReadablePath> entries = new SortedEntries(new LocalLocation(folder))) {
      for (ReadablePath entry = entries.next(); entry != null; entry = entries.next()) {
        listed.add(entry.toString());
      }
    }

    names.sort(null);
    assertThat(listed).isEqualTo(names);
  }
}
