package dev.wordmill.storage;

import static dev.wordmill.storage.MappedStream.WINDOW_BYTES;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** It runs alone, because the JVM counts mappings only for the whole process. */
@Isolated
@EnabledOnOs(OS.LINUX)
final class MappedStreamTest {
  private final Random random = new Random(1);
  private final byte[] content = new byte[2 * WINDOW_BYTES + 12_345];
  private Path file;

  @BeforeEach
  void writeFile(@TempDir Path folder) throws IOException {
    random.nextBytes(content);
    file = Files.write(folder.resolve("a"), content);
  }

  @Test
  void readsOfAnyLengthFromAnyPlaceGiveTheFilesBytes() throws IOException {
    int end = content.length;
    for (int start : new int[] {0, 1, WINDOW_BYTES - 1, WINDOW_BYTES, 3_000_001, end - 1, end}) {
      try (InputStream in = open(start)) {
        assertThat(rest(in)).isEqualTo(Arrays.copyOfRange(content, start, end));
      }
    }
  }

  @Test
  void whatIsAppendedMeanwhileIsRead() throws IOException {
    try (InputStream in = open(content.length - 2)) {
      assertThat(in.read()).isEqualTo(content[content.length - 2] & 0xFF);
      Files.write(file, new byte[] {7, 8}, APPEND);
      assertThat(rest(in)).containsExactly(content[content.length - 1], 7, 8);
    }
  }

  /** The rest of a last page reads as zeros, and the pages after it cannot be read at all. */
  @Test
  void aFileThatIsTruncatedUnderTheWindowEndsThere() throws IOException {
    // The rounds are so many that the code runs both before and after it has been compiled.
    for (int length = WINDOW_BYTES - 1; length > 0; length -= 20_011) {
      try (InputStream in = open(0);
          FileChannel writer = FileChannel.open(file, WRITE)) {
        assertThat(in.read()).isEqualTo(content[0] & 0xFF);
        writer.truncate(length);
        assertThat(Arrays.mismatch(rest(in), Arrays.copyOfRange(content, 1, length))).isEqualTo(-1);
      }
    }
  }

  @Test
  void anyNumberOfStreamsMapAtMostEightWindowsAndLeaveNone() throws IOException {
    long before = mappedBytes();
    // The second round shows that the first has given its windows back.
    for (int round = 0; round < 2; round++) {
      List<InputStream> streams = new ArrayList<>();
      for (int i = 0; i < 12; i++) {
        streams.add(open(0));
        assertThat(streams.get(i).readNBytes(WINDOW_BYTES + 1))
            .isEqualTo(Arrays.copyOf(content, WINDOW_BYTES + 1));
      }
      assertThat(mappedBytes() - before).isEqualTo(8L * WINDOW_BYTES);
      for (InputStream stream : streams) {
        stream.close();
      }
      assertThat(mappedBytes()).isEqualTo(before);
    }
  }

  private InputStream open(long start) throws IOException {
    return new MappedStream(file, start, requireNonNull(Unmapper.INSTANCE));
  }

  private byte[] rest(InputStream in) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    byte[] buffer = new byte[300_007];
    for (int count = 0; count >= 0; ) {
      all.write(buffer, 7, count);
      count = in.read(buffer, 7, 1 + random.nextInt(random.nextBoolean() ? 100 : 300_000));
    }
    return all.toByteArray();
  }

  private static long mappedBytes() {
    return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
        .filter(pool -> pool.getName().equals("mapped"))
        .mapToLong(BufferPoolMXBean::getTotalCapacity)
        .sum();
  }
}
