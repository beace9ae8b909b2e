package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static dev.wordmill.Counting.compressed;
import static dev.wordmill.Counting.counts;
import static dev.wordmill.Counting.joined;
import static dev.wordmill.Counting.plain;
import static dev.wordmill.Counting.reading;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.github.luben.zstd.ZstdOutputStream;
import dev.wordmill.codec.JoinedStreams;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Codec;
import dev.wordmill.input.ReadSettings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compressed input is read to its end, or refused by name. */
final class CompressionTest {
  private static final String TEXT = "fig yam fig\n".repeat(9) + "the last words";
  private static final String COUNTS = "fig=18, last=1, the=1, words=1, yam=9";

  @AutoClose private final Folder folder = new Folder();

  CompressionTest() throws IOException {}

  static Stream<Codec> codecs() {
    return Stream.of(Codec.values()).filter(codec -> codec != Codec.NONE);
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void readsJoinedStreamsUnderASuffixInAnyCase(Codec codec) throws IOException {
    byte[] stored =
        joined(compressed(codec, "fig\nya"), compressed(codec, ""), compressed(codec, "m\n"));
    String file = folder.write("a" + codec.suffix().toUpperCase(Locale.ROOT), stored);
    assertThat(counts(plain(), file)).isEqualTo("fig=1, yam=1");
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void readsEmptyText(Codec codec) throws IOException {
    assertThat(counts(plain(), folder.write("a" + codec.suffix(), compressed(codec, ""))))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void threadsShareAFileOfManyBlocks(Codec codec) throws IOException {
    byte[] text = RandomText.awkward(new Random(1), 3000, false).text(40_000);
    try (Trial trial = new Trial(CountSettings.WHITESPACE, TestSizes.of(3, 8 << 20, 5000, 5000))) {
      trial.addFile(codec.suffix(), compressed(codec, text));
      trial.naive.addFile(text);
      trial.checkCounts();
    }
  }

  /** With replacing, so that it is the codec which notices, and not the check of the text. */
  private static Wordmill.Builder replacing() {
    return reading(ReadSettings.DEFAULT.withMalformedReplaced(true));
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void refusesACutAtEveryByteButBetweenStreams(Codec codec) throws IOException {
    byte[] first = compressed(codec, TEXT);
    byte[] whole = joined(first, compressed(codec, " and more"));
    for (int length = 0; length < whole.length; length++) {
      String file = folder.write(length + codec.suffix(), Arrays.copyOf(whole, length));
      if (length == first.length) {
        assertThat(counts(replacing(), file)).isEqualTo(COUNTS);
      } else if (length == 0 && (codec == Codec.SNAPPY || codec == Codec.LZ4)) {
        assertThat(counts(replacing(), file)).isEmpty();
      } else {
        assertRefusal(replacing(), file).startsWith(file + ": is cut, damaged or not a ");
      }
    }
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void aFlippedBitIsRefusedOrHarmlessWhereThereIsAChecksum(Codec codec) throws IOException {
    byte[] whole =
        joined(compressed(codec, TEXT.substring(0, 50)), compressed(codec, TEXT.substring(50)));
    boolean hasChecksum = codec != Codec.SNAPPY && codec != Codec.LZ4;
    int refused = 0;
    for (int bit = 0; bit < 8 * whole.length; bit += 5) {
      byte[] damaged = whole.clone();
      damaged[bit / 8] ^= (byte) (1 << bit % 8);
      String file = folder.write("a" + codec.suffix(), damaged);
      try {
        String counts = counts(replacing(), file);
        assertThat(!hasChecksum || counts.equals(COUNTS)).as("bit %d: %s", bit, counts).isTrue();
      } catch (IOException e) {
        assertThat(e).hasMessageStartingWith(file + ": ").message().doesNotContain("Exception");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(whole.length / 4);
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void refusesPlainTextUnderItsSuffixAndAfterAStream(Codec codec) throws IOException {
    // This happens to start with a valid zlib header, which asks for a preset dictionary.
    byte[] text = ("x " + TEXT).getBytes(UTF_8);
    for (byte[] stored : List.of(text, joined(compressed(codec, TEXT), text))) {
      String file = folder.write("a" + codec.suffix(), stored);
      assertRefusal(replacing(), file).startsWith(file).contains("not a " + codec.suffix());
    }
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void aFailedWriteIsNeverSwallowed(Codec codec) {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("full");
          }
        };
    for (String text : List.of("", TEXT)) {
      assertThatIOException()
          .isThrownBy(
              () -> {
                try (OutputStream out = codec.compress(full)) {
                  out.write(text.getBytes(UTF_8));
                }
              });
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "BZIP2", "DEFLATE", "XZ"})
  void paddingIsHarmlessButAHoleIsNot(Codec codec) throws IOException {
    byte[] padded = joined(compressed(codec, TEXT), new byte[40_000]);
    assertThat(counts(plain(), folder.write("a" + codec.suffix(), padded))).isEqualTo(COUNTS);
    String holed = folder.write("b" + codec.suffix(), joined(padded, new byte[] {0, 1}));
    assertRefusal(plain(), holed).startsWith(holed + ": is cut, damaged");
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "BZIP2", "ZSTD", "XZ"})
  void aCompressedPipeIsToldSo(Codec codec) throws IOException {
    assertRefusal(replacing().standardInput(new ByteArrayInputStream(compressed(codec, TEXT))), "-")
        .startsWith("standard input: is compressed, as a " + codec.suffix());
  }

  @Test
  void aCutGzipStreamThatIsReadByteByByteInventsNone() throws IOException {
    byte[] whole = compressed(Codec.GZIP, TEXT);
    ByteArrayOutputStream read = new ByteArrayOutputStream();
    try (InputStream in = new JoinedStreams(new ByteArrayInputStream(whole, 0, whole.length - 4))) {
      assertThatIOException()
          .isThrownBy(
              () -> {
                for (int next = in.read(); next >= 0; next = in.read()) {
                  read.write(next);
                }
              });
    }
    assertThat(read.toString(UTF_8)).isEqualTo(TEXT);
  }

  @Test
  void namesTheFramingOfTheLz4Tool() throws IOException {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (OutputStream out = new FramedLZ4CompressorOutputStream(stored)) {
      out.write(TEXT.getBytes(UTF_8));
    }
    assertRefusal(plain(), folder.write("a.lz4", stored.toByteArray())).contains("not Hadoop's");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.7z", "a.RAR", "a.arrow", "a.scel", "a.orc.xz", "a.lzo"})
  void refusesWhatItHasNoReaderFor(String name) throws IOException {
    String file = folder.write("in/" + name, "fig");
    assertRefusal(replacing(), folder.at("in")).startsWith(file).contains("[EXCLUDE]");
  }

  @Test
  void aWindowNeedsItsMemoryOnOneThreadOnly() throws IOException {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (OutputStream out = new ZstdOutputStream(stored).setLong(25)) {
      out.write(TEXT.getBytes(UTF_8));
      out.flush();
    }
    String file = folder.write("a.zst", stored.toByteArray());
    String blank = folder.write("blank", " ".repeat(200_000));
    Resources threads = Resources.defaults().withThreads(4);
    assertRefusal(plain().resources(threads.withMemory(32 << 20)), file, blank)
        .startsWith(file)
        .contains("window", "[MORE_MEMORY]");
    assertThat(counts(plain().resources(threads.withMemory(80 << 20)), file, blank))
        .isEqualTo(COUNTS);
  }
}
