package dev.wordmill.hadoop.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.FileSplit;
import dev.wordmill.input.InputFile;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.BlockLocation;
import org.junit.jupiter.api.Test;

final class SplitPackerTest {
  private static final int BLOCK = 128;

  @Test
  void everyByteIsInExactlyOneSplit() throws IOException {
    Random random = new Random(1);
    for (int trial = 0; trial < 500; trial++) {
      SplitPacker packer = new SplitPacker(1 + random.nextInt(1000));
      long[] sizes = random.longs(10, 0, random.nextBoolean() ? 3 : 2000).toArray();
      for (int file = 0; file < sizes.length; file++) {
        // A file may have grown or shrunk since it was listed.
        long located = Math.max(0, sizes[file] + random.nextInt(600) - 300);
        packer.add(file("" + file, sizes[file]), file > 0, blocks(located, 4, random));
      }

      Map<String, List<FileSplit>> byFile =
          packer.finish().stream()
              .flatMap(split -> split.splits().stream())
              .sorted(Comparator.comparingLong(piece -> piece.start()))
              .collect(Collectors.groupingBy(piece -> piece.file().toString()));

      assertThat(byFile.get("0")).as("the file that cannot be split").hasSize(1);
      for (int file = 0; file < sizes.length; file++) {
        long end = 0;
        for (FileSplit piece : byFile.get("" + file)) {
          assertThat(piece.start()).isEqualTo(end);
          assertThat(piece.length() > 0 || sizes[file] == 0).isTrue();
          end += piece.length();
        }
        assertThat(end).isEqualTo(sizes[file]);
      }
    }
  }

  @Test
  void mostSplitsLieOnOneMachine() throws IOException {
    BlockLocation[] blocks = blocks(8000L * BLOCK, 20, new Random(2));
    SplitPacker packer = new SplitPacker(8 * BLOCK);
    packer.add(file("big", 8000L * BLOCK), true, blocks);

    List<PackedSplit> splits = packer.finish();

    assertThat(splits).hasSize(1000);
    List<PackedSplit> local = splits.stream().filter(s -> s.getLocations().length == 1).toList();
    assertThat(local).hasSizeGreaterThanOrEqualTo(980);
    for (PackedSplit split : local) {
      for (FileSplit piece : split.splits()) {
        assertThat(blocks[(int) (piece.start() / BLOCK)].getHosts()).contains(split.getLocations());
      }
    }
  }

  @Test
  void emptyFilesAreSharedOut() throws IOException {
    SplitPacker packer = new SplitPacker(1000);
    for (int file = 0; file <= 2 * SplitPacker.MOST_FILES; file++) {
      packer.add(file("" + file, 0), false);
    }

    assertThat(packer.finish()).hasSize(3);
  }

  private static BlockLocation[] blocks(long size, int machines, Random random) {
    List<BlockLocation> blocks = new ArrayList<>();
    for (long start = 0; start < size; start += BLOCK) {
      String[] hosts =
          random
              .ints(0, machines)
              .distinct()
              .limit(3)
              .mapToObj(n -> "h" + n)
              .toArray(String[]::new);
      blocks.add(new BlockLocation(hosts, hosts, start, Math.min(BLOCK, size - start)));
    }
    return blocks.toArray(new BlockLocation[0]);
  }

  private static InputFile file(String name, long size) {
    return InputFile.listed(
        new LocalLocation(Path.of(name)), new Status(Status.Kind.FILE, size, 0, "", name));
  }
}
