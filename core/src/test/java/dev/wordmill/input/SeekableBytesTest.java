package dev.wordmill.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.storage.LocalLocation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SeekableBytesTest {
  @Test
  void shortAndLongReadsAtAnyPlaceGiveTheFilesBytes(@TempDir Path folder) throws IOException {
    Random random = new Random(1);
    byte[] content = new byte[2_000_003];
    random.nextBytes(content);
    LocalLocation file = new LocalLocation(Files.write(folder.resolve("a"), content));

    try (SeekableBytes bytes = new SeekableBytes(file, content.length, count -> {})) {
      int position = 0;
      for (int i = 0; i < 500; i++) {
        if (position == content.length || random.nextInt(3) == 0) {
          position = random.nextInt(content.length);
          bytes.position(position);
        }
        int wanted = 1 + random.nextInt(random.nextBoolean() ? 100 : 300_000);
        // The slice starts inside its array.
        ByteBuffer target = ByteBuffer.allocate(wanted + 7).position(7).slice();
        int expected = Math.min(wanted, content.length - position);

        assertThat(bytes.read(target)).isEqualTo(expected);
        assertThat(target.flip().mismatch(ByteBuffer.wrap(content, position, expected)))
            .isEqualTo(-1);
        position += expected;
      }
    }
  }
}
