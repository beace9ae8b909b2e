package dev.wordmill.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockRules;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputSelection;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.Operator;
import dev.wordmill.records.Reading;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.storage.Source;
import dev.wordmill.work.ReadLimits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;

/**
 * Our own parsers on any bytes: each gives valid text, or an error that names the file and is not a
 * slip of the parser in disguise. {@code core/fuzz tex} or {@code core/fuzz ris,bib} runs them
 * under Jazzer.
 */
public final class FormatFuzzTargets {
  private FormatFuzzTargets() {}

  /** What Jazzer calls. */
  public static void fuzzerTestOneInput(byte[] data) throws IOException {
    String[] suffixes = System.getProperty("target").split(",", -1);
    check(suffixes[data.length % suffixes.length], data);
  }

  static void check(String suffix, byte[] data) throws IOException {
    String name = "a." + suffix;
    ReadSettings settings = ReadSettings.DEFAULT.withMalformedReplaced(data.length % 5 > 0);
    if (suffix.equals("mbox") && data.length % 2 == 0) {
      settings = settings.withColumns("from", "date", "body");
    }
    Checker checker = new Checker();
    ReadLimits limits = new ReadLimits(64, 1 << 20, 16 << 20);
    try {
      new Reading(
              settings,
              InputSelection.DEFAULT,
              BlockRules.PLAIN,
              limits,
              checker,
              checker,
              new DocumentIds(0))
          .read(
              FileSplit.whole(
                  InputFile.pipe(Source.of(name, name, new ByteArrayInputStream(data)))));
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith(name + ": ");
      if (e.getCause() instanceof RuntimeException slip) {
        throw slip;
      }
    }
  }

  private static final class Checker implements Operator, WorkerPool {
    @Override
    public Answer process(Block block) {
      byte[] text = Arrays.copyOf(block.bytes(), block.length());
      assertThat(Arrays.equals(new String(text, UTF_8).getBytes(UTF_8), text)).isTrue();
      return null;
    }

    @Override
    public void saved(SavedEntry entry) {}

    @Override
    public void advance(long bytes) {}

    @Override
    public long addBad() {
      return 0;
    }
  }
}
