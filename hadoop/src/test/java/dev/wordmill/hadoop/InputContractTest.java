package dev.wordmill.hadoop;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.Codec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Input that stock Hadoop cannot read, or miscounts: both engines give one result or message. */
final class InputContractTest extends Contract {
  @Test
  void subfoldersFiltersAndLinks() throws IOException {
    file("in/a.txt", "fig");
    file("in/sub/b.txt", "fig yam");
    file("in/sub/c.log", "ash");
    file("in/old/d.txt", "elm");
    Files.createSymbolicLink(folder.resolve("in/link.txt"), Path.of(file("e", "oak")));

    assertCounts("fig=2, oak=1, yam=1", "--include", "*.txt", "--exclude", "old", path("in"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "store:"})
  void namesThatMeanSomethingToHadoop(String scheme) throws IOException {
    for (String name : List.of("a[1]", "a1", "b,c", "${user.name}", "d e%20#?", "f\\g")) {
      file("in/" + name, "fig");
    }

    assertCounts("fig=7", scheme + path("in"), scheme + path("in/a[1]"));
  }

  @Test
  void colonsAndRelativePaths() throws IOException {
    String relative = Path.of("").toAbsolutePath().relativize(Path.of(file("a:b", "fig"))) + "";

    assertCounts("fig=2", relative, "file://" + path("a:b"));
  }

  @Test
  void encodingsAndMarksAcrossSplits() throws IOException {
    file("in/notepad16", "\uFEFFfig yam fig".getBytes(UTF_16LE));
    file("in/notepad8", "\uFEFFfig\r\nyam\r\nfig\r\n");
    assertCounts("fig=4, yam=2", SPLIT_BYTES + 9, path("in"));

    String gbk = file("gbk", "北京 世界 北京".getBytes("GBK"));
    assertCounts("世界=1, 北京=2", SPLIT_BYTES + 3, "--encoding", "GBK", gbk);
    assertThat(failure(1, gbk)).contains(gbk, "byte 0", "--encoding", "--malformed replace");
  }

  @Test
  void nulInLaterSplit() throws IOException {
    String binary = file("a", "fig ".repeat(10) + "y\0m");

    assertThat(failure(1, SPLIT_BYTES + 20, binary)).contains(binary, "byte 41", "--exclude");
  }

  @Test
  void joinedStreamsOfEveryCodecAreNeverSplit() throws IOException {
    for (Codec codec : Codec.values()) {
      file("in/a" + codec.suffix(), compressed(codec, "fig\n"), compressed(codec, "yam\n"));
    }

    assertCounts("fig=8, yam=8", SPLIT_BYTES + 7, path("in"));
  }

  @ParameterizedTest
  @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void oneCutShard(Codec codec) throws IOException {
    byte[] whole = compressed(codec, "fig yam oak elm ash\n".repeat(50));
    file("in/a" + codec.suffix(), whole);
    String cut = file("in/b" + codec.suffix(), Arrays.copyOf(whole, whole.length / 2));

    assertThat(failure(1, path("in"))).startsWith("wordmill: " + cut + ": is cut");
  }

  @Test
  void pathsThatCannotBeCounted() throws IOException {
    Files.createSymbolicLink(folder.resolve("dangling"), folder.resolve("gone"));
    file("a.zip", "PK");

    for (String name : List.of("missing", "*.none", "dangling", "a.zip")) {
      assertThat(failure(1, path(name))).contains(path(name));
    }
  }

  @Test
  void fileThatVanishesAfterListing() throws IOException {
    String gone = "store:" + file("vanishing", "fig");

    assertThat(failure(1, gone)).contains(gone + ": cannot read: it is gone");
  }

  @Test
  void jsonFieldMayBeMissingFromWholeSplits() throws IOException {
    String records =
        file(
            "a.jsonl",
            """
            {"id":1,"body":"oak"}

            {"meta":{"title":"fig yam"}}
            {"meta":{"title":null}}
            {"meta":{"title":"fig\\n\\u8336"}}
            """);

    assertCounts("fig=2, yam=1, 茶=1", SPLIT_BYTES + 20, "--json-field", "meta.title", records);
    assertThat(
            failure(1, SPLIT_BYTES + 60, "--json-field", "text", file("b", "{\"body\":\"fig\"}")))
        .contains("--json-field text", "body");
  }

  @Test
  void badLinesAreNumberedInLaterSplits() throws IOException {
    String json = file("a.jsonl", "{\"text\":\"fig\"}\n".repeat(3) + "[]\n");
    assertThat(failure(1, SPLIT_BYTES + 20, "--json-field", "text", json)).contains(json, "line 4");

    String saved = file("a.tsv", "fig\t1\n".repeat(5) + "yam\n");
    assertThat(failure(1, SPLIT_BYTES + 20, "--counts", saved)).contains(saved, "line 6");
  }

  @Test
  void countsAre64Bit() throws IOException {
    String saved = file("a.tsv", "fig\t3000000000\nyam\t4611686018427387904\nfig\t3000000000\n");

    assertCounts("fig=6000000000, yam=4611686018427387904", SPLIT_BYTES + 15, "--counts", saved);
  }

  /** With three such counts the total wraps around to a positive number. */
  @ParameterizedTest
  @ValueSource(strings = {"fig fig", "fig yam", "fig yam oak"})
  void sumAcrossSplitsOverflows(String words) throws IOException {
    String saved = file("a.tsv", (words + " ").replace(" ", "\t9000000000000000000\n"));

    assertThat(failure(1, SPLIT_BYTES + 24, "--counts", saved)).contains("overflow");
  }

  @Test
  void unfinishedResultIsRefused() throws IOException {
    file("saved/part-r-00000", "fig\t1\n");

    assertThat(failure(1, "--counts", path("saved"))).contains("unfinished");
  }
}
