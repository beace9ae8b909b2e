package dev.wordmill;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockRules;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.count.CountSettings;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.input.Codec;
import dev.wordmill.input.Content;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.Glob;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputSelection;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.Operator;
import dev.wordmill.records.Reading;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.Sorter;
import dev.wordmill.storage.Source;
import dev.wordmill.table.CountCursor;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.ListRoom;
import dev.wordmill.words.lists.WordLists;
import dev.wordmill.work.MemoryReservation;
import dev.wordmill.work.ReadLimits;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Our own parsers on any bytes: each gives the exact answer, or an error that names the place.
 * {@code core/fuzz} runs one of them under Jazzer.
 */
public final class FuzzTargets {
  private static final Pattern COUNT_LINE =
      Pattern.compile(" *([^\t\r\f ](?:[^\t\r\f]*[^\t\r\f ])?) *\t *([0-9]+)[ \t\r\f]*");
  private static final Pattern CELL =
      Pattern.compile("\\G(?:\"((?:[^\"]|\"\")*+)\"|([^\",\r\n]*+))(,|\r\n?|\n|\\z)");

  static final Map<String, Target> BY_NAME =
      Map.of(
          "savedCounts",
          FuzzTargets::savedCounts,
          "tables",
          FuzzTargets::tables,
          "otherFormats",
          FuzzTargets::otherFormats,
          "zlib",
          FuzzTargets::zlib,
          "blocks",
          FuzzTargets::blocks,
          "globs",
          FuzzTargets::globs,
          "wordLists",
          FuzzTargets::wordLists,
          "runFiles",
          FuzzTargets::runFiles);

  interface Target {
    void check(byte[] data) throws IOException;
  }

  private FuzzTargets() {}

  /** What Jazzer calls. */
  public static void fuzzerTestOneInput(byte[] data) throws IOException {
    BY_NAME.get(System.getProperty("target")).check(data);
  }

  private static void savedCounts(byte[] data) throws IOException {
    String lines = "a\t1\n" + new String(data, ISO_8859_1);
    List<String> expected = new ArrayList<>();
    boolean isValid = isUtf8(data);
    for (String line : lines.split("\n")) {
      Matcher entry = COUNT_LINE.matcher(line);
      if (entry.matches() && new BigInteger(entry.group(2)).bitLength() < Long.SIZE) {
        long count = Long.parseLong(entry.group(2));
        expected.addAll(count == 0 ? List.of() : List.of(entry.group(1) + "=" + count));
      } else {
        isValid &= line.matches("[ \t\r\f]*");
      }
    }
    assertThat(read("a", lines.getBytes(ISO_8859_1), ReadSettings.DEFAULT.withSavedCounts(true)))
        .isEqualTo(isValid ? Optional.of(expected) : Optional.empty());
  }

  /** Strict RFC 4180 must be read exactly. What else is read is the reader's own leniency. */
  private static void tables(byte[] data) throws IOException {
    String rows = new String(data, ISO_8859_1);
    ReadSettings settings = ReadSettings.DEFAULT.withColumns("note");
    Optional<List<String>> words =
        read("a.csv", ("id,note\n" + rows).getBytes(ISO_8859_1), settings);
    List<String> expected = new ArrayList<>();
    int column = 0;
    int end = 0;
    for (Matcher cell = CELL.matcher(rows); end < rows.length() && cell.find(); end = cell.end()) {
      String text = cell.group(1) != null ? cell.group(1).replace("\"\"", "\"") : cell.group(2);
      if (column > 1 || text.contains("note")) {
        return;
      }
      expected.addAll(column == 1 ? tokens(text) : List.of());
      column = cell.group(3).equals(",") ? column + 1 : 0;
    }
    if (end == rows.length() && isUtf8(data) && rows.indexOf(0) < 0) {
      assertThat(words).contains(expected);
    }
  }

  private static void otherFormats(byte[] data) throws IOException {
    if (data.length > 0) {
      String suffix = List.of("tsv", "csv", "json", "tar", "zip", "txt.gz").get((data[0] & 7) % 6);
      ReadSettings settings = ReadSettings.DEFAULT.withMostBad(data[0] >> 3 & 1);
      List<ReadSettings> choices =
          List.of(
              settings,
              settings.withColumns("a", "b.c"),
              settings.withColumns("2"),
              settings.withSavedCounts(true));
      read("a." + suffix, Arrays.copyOfRange(data, 1, data.length), choices.get(data[0] >> 4 & 3));
    }
  }

  private static void zlib(byte[] data) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    Inflater inflater = new Inflater();
    byte[] buffer = new byte[1 << 16];
    int at = 0;
    boolean isWhole;
    try {
      do {
        inflater.reset();
        inflater.setInput(data, at, data.length - at);
        for (int count = inflater.inflate(buffer); count > 0; count = inflater.inflate(buffer)) {
          text.write(buffer, 0, count);
        }
        at = data.length - inflater.getRemaining();
        isWhole = inflater.finished();
      } while (isWhole
          && !Arrays.equals(data, at, data.length, new byte[data.length], at, data.length));
    } catch (DataFormatException e) {
      isWhole = false;
    } finally {
      inflater.end();
    }
    assertThat(decompressed(Codec.DEFLATE, data))
        .isEqualTo(isWhole ? Optional.of(text.toString(ISO_8859_1)) : Optional.empty());
  }

  /** What we accept, the library's more lenient reader must read alike, up to an empty block. */
  private static void blocks(byte[] data) throws IOException {
    for (Codec codec : List.of(Codec.SNAPPY, Codec.LZ4)) {
      assertThat(decompressed(codec, Counting.compressed(codec, data)))
          .contains(new String(data, ISO_8859_1));
      Optional<String> ours = decompressed(codec, data);
      if (ours.isPresent()) {
        InputStream stored = new ByteArrayInputStream(data);
        try (InputStream in =
            (codec == Codec.LZ4 ? new Lz4HadoopStreams() : new SnappyHadoopStreams())
                .createInputStream(stored)) {
          assertThat(ours.get())
              .startsWith(new String(in.readNBytes(ours.get().length()), ISO_8859_1));
        } catch (IOException stricterOnEmptyChunks) {
          assertThat(stricterOnEmptyChunks).isNotInstanceOf(EOFException.class);
        }
      }
    }
  }

  /** Takes a glob and a name, apart by a line feed. */
  private static void globs(byte[] data) {
    String[] globAndName = (new String(data, UTF_8) + "\n").split("\n", -1);
    String name = globAndName[1];
    assertThat(Glob.parse(name.replaceAll("[*?\\[{\\\\]", "\\\\$0")).matches(name)).isTrue();
    try {
      boolean matches = Glob.parse(globAndName[0]).matches(name);
      assertThat(Glob.parse("*" + globAndName[0]).matches(name)).isIn(matches, true);
    } catch (IllegalArgumentException e) {
      assertThat(e).isExactlyInstanceOf(IllegalArgumentException.class).message().hasLineCount(1);
    }
  }

  private static void wordLists(byte[] data) throws IOException {
    try (Folder folder = new Folder()) {
      Path list = Path.of(folder.write("list", data));
      List<String> entries;
      try {
        entries = WordLists.readStopWords(list, ListRoom.usual());
      } catch (IOException e) {
        assertThat(e).hasMessageContaining(list.toString());
        return;
      }
      try {
        WordRules.WORDS.toBuilder()
            .stopWords(entries)
            .merge(entries)
            .only(entries)
            .dictionary(WordLists.readDictionary(list, ListRoom.usual()))
            .build()
            .deadEntries();
      } catch (IllegalArgumentException e) {
        assertThat(e).message().containsAnyOf("is over the limit", "has no entries");
      }
      NaiveCounter counter =
          new NaiveCounter(
              CountSettings.WHITESPACE.withWords(
                  WordRules.builder()
                      .split(WordRules.Split.WHITESPACE)
                      .stopWords(entries)
                      .build()));
      for (String entry : entries) {
        counter.addDocument(tokens(entry).size() == 1 ? entry : "", 1);
      }
      assertThat(counter.lines(0, 1)).isEmpty();
    }
  }

  /** Spills keys made of the data, and lets its first bytes say how to damage a run file. */
  private static void runFiles(byte[] data) throws IOException {
    if (data.length < 8) {
      return;
    }
    try (Folder folder = new Folder();
        Sorter sorter = new Sorter(8 << 10, folder.path(""))) {
      Map<String, Long> expected = new TreeMap<>();
      for (int i = 0; i < 600; i++) {
        int from = i % data.length;
        String key =
            new String(data, from, Math.min(data[from] & 63, data.length - from), ISO_8859_1)
                + i % 300;
        long count = (data[from] & 0xFFL) << i % 40;
        sorter.add(key.getBytes(ISO_8859_1), 0, key.length(), count);
        expected.merge(key, count, Long::sum);
      }
      SortedCounts sorted = sorter.sort();
      try (Stream<Path> files = Files.walk(folder.path(""))) {
        for (Path run :
            files
                .filter(file -> file.getFileName().toString().startsWith("run-"))
                .sorted()
                .limit(1)
                .toList()) {
          byte[] bytes = Files.readAllBytes(run);
          int at = (ByteBuffer.wrap(data).getShort() & 0xFFFF) % bytes.length;
          for (int i = 0; i < 4 && at + i < bytes.length; i++) {
            bytes[at + i] ^= data[3 + i];
          }
          Files.write(run, data[2] < 0 ? Arrays.copyOf(bytes, at) : bytes);
        }
      }
      Map<String, Long> found = new LinkedHashMap<>();
      try (CountCursor cursor = sorted.cursor()) {
        while (cursor.next()) {
          found.put(new String(cursor.key(), 0, cursor.length(), ISO_8859_1), cursor.count());
        }
        assertThat(found).containsExactlyEntriesOf(expected);
      } catch (WordmillException e) {
        assertThat(e).hasMessageContaining("this temporary file is damaged");
      }
    }
  }

  private static boolean isUtf8(byte[] data) {
    return Arrays.equals(new String(data, UTF_8).getBytes(UTF_8), data);
  }

  private static List<String> tokens(String text) {
    return Collections.list(new StringTokenizer(text)).stream().map(String::valueOf).toList();
  }

  private static FileSplit pipe(String name, byte[] data) {
    return FileSplit.whole(InputFile.pipe(Source.of(name, name, new ByteArrayInputStream(data))));
  }

  private static ReadLimits limitsFor(byte[] data) {
    return new ReadLimits(1 + data.length % 50, 1 << 20, 16 << 20);
  }

  private static Optional<String> decompressed(Codec codec, byte[] data) throws IOException {
    String name = "a" + codec.suffix();
    try (Content content =
        new Content(
            pipe(name, data),
            ReadSettings.DEFAULT,
            new MemoryReservation(limitsFor(data)),
            bytes -> {})) {
      return Optional.of(new String(content.bytes().readAllBytes(), ISO_8859_1));
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith(name + ": ");
      return Optional.empty();
    }
  }

  /** The tokens or the saved counts, with a character for each byte, unless the file is refused. */
  private static Optional<List<String>> read(String name, byte[] data, ReadSettings settings)
      throws IOException {
    Collector collector = new Collector();
    try {
      new Reading(
              settings,
              InputSelection.DEFAULT,
              BlockRules.PLAIN,
              limitsFor(data),
              collector,
              collector,
              new DocumentIds(0))
          .read(pipe(name, data));
      return Optional.of(collector.found);
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith(name);
      return Optional.empty();
    }
  }

  private static final class Collector implements Operator, WorkerPool {
    final List<String> found = new ArrayList<>();
    private long bad;

    @Override
    public Answer process(Block block) {
      found.addAll(tokens(new String(block.bytes(), 0, block.length(), ISO_8859_1)));
      return null;
    }

    @Override
    public void saved(SavedEntry entry) {
      found.add(
          new String(entry.bytes(), entry.offset(), entry.length(), ISO_8859_1)
              + "="
              + entry.count());
    }

    @Override
    public void advance(long bytes) {}

    @Override
    public long addBad() {
      return ++bad;
    }
  }
}
