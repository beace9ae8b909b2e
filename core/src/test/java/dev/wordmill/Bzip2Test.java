package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static dev.wordmill.Counting.counts;
import static dev.wordmill.Counting.joined;
import static dev.wordmill.Counting.reading;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.schedule.WorkSizes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Blocks are cut out of the file and decoded side by side, which must hide no damage. */
final class Bzip2Test {
  private static final String BLOCK_MARK = bitsOf(HexFormat.of().parseHex("314159265359"));
  private static final String END_MARK = bitsOf(HexFormat.of().parseHex("177245385090"));

  /** Five blocks, in which every line is a different word. */
  private static final byte[] LINES =
      IntStream.range(100_000, 165_000)
          .mapToObj(n -> n + "\n")
          .collect(Collectors.joining())
          .getBytes(UTF_8);

  private static final ReadSettings LENIENT =
      ReadSettings.DEFAULT.withMalformedReplaced(true).withMostBad(Long.MAX_VALUE);

  @AutoClose private final Folder folder = new Folder();

  Bzip2Test() throws IOException {}

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 64})
  void readsJoinedStreamsOfManyBlocks(int threads) throws IOException {
    byte[] runs = (" ".repeat(3_000_000) + "fig ".repeat(9)).getBytes(UTF_8);
    check(threads, LINES, runs, new byte[0], LINES);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 64})
  void eachOfManyStreamsIsCheckedThoughLaterOnesAreReadAhead(int threads) throws IOException {
    byte[][] streams = new byte[20][];
    Arrays.setAll(streams, n -> Arrays.copyOfRange(LINES, 20_000 * n, 20_000 * (n + 1)));
    check(threads, streams);

    StringBuilder bits = new StringBuilder();
    for (byte[] stream : streams) {
      bits.append(bitsOf(packed(stream)));
    }
    int inChecksum = places(bits.toString(), END_MARK).get(12) + 60;
    bits.setCharAt(inChecksum, bits.charAt(inChecksum) == '0' ? '1' : '0');
    assertRefusal(lenient(threads), write(bits.toString())).contains("checksum");
  }

  /** A block starts with a map of the bytes that it holds, so these letters spell a mark there. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aBlockMayHoldTheBitsOfAMark(boolean ofABlock) throws IOException {
    String mark = ofABlock ? BLOCK_MARK : END_MARK;
    int[] letters = IntStream.range(0, 48).filter(bit -> mark.charAt(bit) == '1').toArray();
    Random random = new Random(1);
    byte[] text = new byte[250_000];
    for (int i = 0; i < text.length; i++) {
      text[i] = (byte) (i % 4 == 3 ? ' ' : '@' + letters[random.nextInt(letters.length)]);
    }

    assertThat(places(bitsOf(packed(text)), mark)).hasSize(ofABlock ? 6 : 4);
    check(1, text);
    check(3, text);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aLostOrMisplacedBlockIsRefused(int threads) throws IOException {
    String bits = bitsOf(packed(LINES));
    List<Integer> starts = places(bits, BLOCK_MARK);
    String before = bits.substring(0, starts.get(1));
    String second = bits.substring(starts.get(1), starts.get(2));
    String third = bits.substring(starts.get(2), starts.get(3));
    String after = bits.substring(starts.get(3), bits.indexOf(END_MARK) + 80);

    assertThat(counts(lenient(threads), write(before + second + third + after)))
        .endsWith("164999=1");
    for (String middle : List.of(third, third + second, second + second + third)) {
      assertRefusal(lenient(threads), write(before + middle + after)).contains("checksum");
    }
  }

  /** Damage near the end must not pass for a cut, after which what was read still counts. */
  @Test
  void aFlippedBitEndsTheCountEvenIfBadFilesAreSkipped() throws IOException {
    String bits = bitsOf(packed(LINES));
    List<Integer> marks = places(bits, BLOCK_MARK);
    int end = bits.indexOf(END_MARK);
    for (int bit :
        List.of(
            marks.get(2) + 9,
            marks.get(3) + 60,
            marks.get(4) - 999,
            end - 999,
            end + 9,
            end + 60)) {
      String flipped =
          bits.substring(0, bit) + (bits.charAt(bit) == '0' ? 1 : 0) + bits.substring(bit + 1);
      assertRefusal(lenient(3), write(flipped)).contains("damaged").doesNotContain("too early");
    }
  }

  @Test
  void aCutFileKeepsItsWholeBlocksOnAnyThreads() throws IOException {
    String bits = bitsOf(packed(LINES));
    int fourth = places(bits, BLOCK_MARK).get(3);
    for (int cut : List.of(fourth + 24, fourth + 64, fourth + 5000)) {
      String file = write(bits.substring(0, cut & -8));
      for (int threads : List.of(1, 3)) {
        Summary summary = Counting.summary(lenient(threads), file);
        assertThat(summary.bad()).isOne();
        assertThat(summary.words()).isEqualTo(wordsInThreeBlocks(bits, fourth));
      }
    }
  }

  /** As the library reads them, when the next block is not there. */
  private static long wordsInThreeBlocks(String bits, int fourth) {
    long lines = 0;
    try (InputStream in =
        new BZip2CompressorInputStream(
            new ByteArrayInputStream(bytesOf(bits.substring(0, fourth))))) {
      for (int next = in.read(); next >= 0; next = in.read()) {
        lines += next == '\n' ? 1 : 0;
      }
    } catch (IOException expected) {
      return lines;
    }
    throw new AssertionError("the library has missed the cut");
  }

  private static void check(int threads, byte[]... streams) throws IOException {
    byte[] stored = {};
    for (byte[] text : streams) {
      stored = joined(stored, packed(text));
    }
    try (Trial trial = new Trial(CountSettings.WHITESPACE, sizes(threads))) {
      trial.addFile(".bz2", stored);
      trial.naive.addFile(joined(streams));
      trial.checkCounts();
    }
  }

  private static WorkSizes sizes(int threads) {
    return TestSizes.of(threads, 4 << 20, 5000, 5000);
  }

  private static Wordmill.Builder lenient(int threads) {
    return reading(LENIENT).sizes(sizes(threads));
  }

  private String write(String bits) throws IOException {
    return folder.write("a.bz2", bytesOf(bits));
  }

  private static byte[] packed(byte[] text) throws IOException {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (OutputStream out = new BZip2CompressorOutputStream(stored, 1)) {
      out.write(text);
    }
    return stored.toByteArray();
  }

  private static List<Integer> places(String bits, String mark) {
    return Pattern.compile(mark).matcher(bits).results().map(MatchResult::start).toList();
  }

  private static String bitsOf(byte[] bytes) {
    StringBuilder bits = new StringBuilder();
    for (byte next : bytes) {
      bits.append(Integer.toBinaryString(0x100 | (next & 0xFF)), 1, 9);
    }
    return bits.toString();
  }

  private static byte[] bytesOf(String bits) {
    byte[] bytes = new byte[(bits.length() + 7) / 8];
    for (int bit = 0; bit < bits.length(); bit++) {
      bytes[bit / 8] |= (byte) ((bits.charAt(bit) - '0') << (7 - bit % 8));
    }
    return bytes;
  }
}
