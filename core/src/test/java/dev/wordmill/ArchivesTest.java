package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static dev.wordmill.Counting.compressed;
import static dev.wordmill.Counting.counts;
import static dev.wordmill.Counting.joined;
import static dev.wordmill.Counting.plain;
import static dev.wordmill.Counting.reading;
import static dev.wordmill.Counting.summary;
import static dev.wordmill.Counting.words;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.Codec;
import dev.wordmill.input.Encoding;
import dev.wordmill.input.InputSelection;
import dev.wordmill.input.ReadSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An archive is a folder. */
final class ArchivesTest {
  @AutoClose private final Folder folder = new Folder();

  ArchivesTest() throws IOException {}

  @ParameterizedTest
  @CsvSource({
    "a.zip, .zip, NONE",
    "a.ZIP.gz, .zip, GZIP",
    "a.tar, .tar, NONE",
    "a.tar.gz, .tar, GZIP",
    "a.TGZ, .tar, GZIP",
    "a.tbz2, .tar, BZIP2",
    "a.txz, .tar, XZ",
    "a.tar.zstd, .tar, ZSTD"
  })
  void membersAreReadByTheirOwnSuffixes(String name, String kind, Codec codec) throws IOException {
    byte[] archive =
        Archives.of(
            kind,
            "./d/",
            "",
            "./d/a.txt",
            "fig",
            "d/" + "长".repeat(70) + ".json",
            "{\"text\":\"yam\"}",
            "d/c.gz",
            compressed(Codec.GZIP, "fig"),
            "inner.zip",
            Archives.zip("e.csv", "1,oak"));
    String file = folder.write(name, compressed(codec, archive));
    assertThat(counts(words(), file)).isEqualTo("fig=2, oak=1, yam=1");
    Summary summary = summary(words(), file);
    assertThat(List.of(summary.files(), summary.bytes()))
        .containsExactly(4L, Files.size(Path.of(file)));
  }

  @ParameterizedTest
  @ValueSource(strings = {".zip", ".tar"})
  void membersAreChosenAsInAFolder(String kind) throws IOException {
    String file =
        folder.write(
            "in/a" + kind,
            Archives.of(
                kind,
                "a.md",
                "fig",
                "b.txt",
                "yam",
                "old/c.md",
                "no",
                "old/d.md",
                "no",
                ".git/e.md",
                "no",
                "__MACOSX/f.md",
                "no",
                "g.png",
                "\0",
                "~$h.md",
                "no"));
    assertThat(counts(plain(), file)).isEqualTo("fig=1, no=2, yam=1");
    InputSelection chosen = InputSelection.DEFAULT.including("*.md").excluding("old");
    assertThat(counts(plain().selection(chosen), file)).isEqualTo("fig=1");
    assertThat(summary(plain().selection(chosen), file).skippedFiles()).isEqualTo(6);
    assertThat(counts(plain().selection(chosen), folder.at("in"))).isEmpty();
    assertThat(counts(plain().selection(chosen.including("*" + kind)), folder.at("in")))
        .isEqualTo("fig=1");
  }

  @ParameterizedTest
  @ValueSource(strings = {".zip", ".tar"})
  void aMemberIsNamedByItsPath(String kind) throws IOException {
    String file = folder.write("a" + kind, Archives.of(kind, "dir/b.txt", new byte[] {'a', -1}));
    assertRefusal(plain(), file).startsWith(file + "/dir/b.txt: not valid UTF-8 at byte 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {".zip", ".tar"})
  void aCutIsNoticedAnywhere(String kind) throws IOException {
    byte[] whole = Archives.of(kind, "a.txt", "fig ".repeat(200), "b.txt", "yam");
    // The first block of zeros ends a tar.
    int needed = kind.equals(".tar") ? whole.length - 512 : whole.length;
    for (int length = 0; length < needed; length += kind.equals(".tar") ? 64 : 7) {
      String file = folder.write("a" + kind, Arrays.copyOf(whole, length));
      assertRefusal(plain(), file).as("%d bytes", length).startsWith(file + ": is cut, damaged or");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.zip", "a.tar", "a.tgz"})
  void textUnderItsSuffixIsNamed(String name) throws IOException {
    String file = folder.write(name, "fig yam\n".repeat(200));
    assertRefusal(plain(), file).startsWith(file + ": is cut, damaged or not a .");
  }

  @ParameterizedTest
  @ValueSource(strings = {".zip", ".tar"})
  void theEncodingIsOfTheTextAndNotOfTheNames(String kind) throws IOException {
    String file = folder.write("a" + kind, Archives.of(kind, "中文.txt", "fig".getBytes(UTF_16LE)));
    assertThat(counts(reading(ReadSettings.DEFAULT.withEncoding(Encoding.named("UTF-16LE"))), file))
        .isEqualTo("fig=1");
  }

  @Test
  void joinedTarsAreReadToTheEnd() throws IOException {
    byte[] both = joined(Archives.tar("a", "fig"), new byte[4096], Archives.tar("b", "yam"));
    assertThat(counts(plain(), folder.write("a.tar", both))).isEqualTo("fig=1, yam=1");
  }

  @Test
  void aZipMemberIsCheckedAgainstTheIndex() throws IOException {
    byte[] zip = Archives.zip("a.txt", "fig");
    int index = new String(zip, ISO_8859_1).indexOf("PK\1\2");
    byte[] wrongChecksum = zip.clone();
    wrongChecksum[index + 16] ^= 1;
    String file = folder.write("a.zip", wrongChecksum);
    assertRefusal(plain(), file).startsWith(file + "/a.txt: ").contains("checksum");
    zip[index + 8] |= 1;
    assertRefusal(plain(), folder.write("a.zip", zip)).startsWith(file + "/a.txt: is encrypted");
  }

  @Test
  void aPipeIsAnArchiveIfItIsNamedOne() throws IOException {
    byte[] zip = Archives.zip("a.json", "{\"text\":\"fig\"}");
    Wordmill.Builder named = words(ReadSettings.DEFAULT.withFormat("zip"));
    assertThat(counts(named.standardInput(new ByteArrayInputStream(zip)), "-")).isEqualTo("fig=1");
    assertRefusal(plain().standardInput(new ByteArrayInputStream(zip)), "-")
        .contains("zip archive", "[NAME_FORMAT]");
    assertThat(counts(words(ReadSettings.DEFAULT.withFormat("text")), folder.write("a.zip", zip)))
        .isEqualTo("fig=1, text=1");
  }

  @Test
  void nestingHasALimit() throws IOException {
    byte[] zip = Archives.zip("a.txt", "fig");
    for (int depth = 1; depth < 4; depth++) {
      zip = Archives.zip("a.zip", zip);
    }
    assertThat(counts(plain(), folder.write("a.zip", zip))).isEqualTo("fig=1");
    assertRefusal(plain(), folder.write("a.zip", Archives.zip("a.zip", zip)))
        .contains("limit of 4");
  }

  @Test
  void whatUnpacksToFarMoreThanItsSizeIsRefused() throws IOException {
    byte[] zip = Archives.zip(".blank", new byte[20 << 20]);
    for (int depth = 0; depth < 2; depth++) {
      List<Object> copies = new ArrayList<>();
      for (int copy = 0; copy < 16; copy++) {
        copies.addAll(List.of(copy + ".zip", zip));
      }
      zip = Archives.zip(copies.toArray());
    }
    String file = folder.write("a.zip", zip);
    assertRefusal(plain(), file).startsWith(file + ": unpacks to more than the limit");
  }

  @Test
  void aResultInAnArchiveIsStillAResult() throws IOException {
    ReadSettings saved = ReadSettings.DEFAULT.withSavedCounts(true);
    String whole =
        folder.write("a.zip", Archives.zip("out/_SUCCESS", "", "out/part-r-00000", "fig\t2\n"));
    assertThat(counts(reading(saved), whole)).isEqualTo("fig=2");
    assertRefusal(plain(), whole).contains("[READ_COUNTS]");
    String gap =
        folder.write("b.zip", Archives.zip("out/_SUCCESS", "", "out/part-r-00001", "fig\t2\n"));
    assertRefusal(reading(saved), gap).contains("part-r-00000 is missing");
  }

  @Test
  void aResultWithGroupsInAnArchiveIsNotText() throws IOException {
    String file =
        folder.write(
            "a.tar", Archives.tar("out/part-r-00000", "fig\tMay\t2\n", "out/_wordmill.json", "{}"));
    assertRefusal(plain(), file)
        .startsWith(file + "/out: is a saved result")
        .contains("[READ_COUNTS]");
    assertRefusal(reading(ReadSettings.DEFAULT.withSavedCounts(true).withMostBad(1)), file)
        .contains("unpack it first");
    assertThat(counts(plain().selection(InputSelection.DEFAULT.excluding("out")), file)).isEmpty();
  }

  @Test
  void joinedZipsAreRefusedButAStubBeforeOneIsNot() throws IOException {
    byte[] fig = Archives.zip("a", "fig");
    for (byte[] last : new byte[][] {Archives.zip("b", "yam"), Archives.zip()}) {
      String both = folder.write("both.zip", Counting.joined(fig, last));
      assertRefusal(plain(), both).startsWith(both + ": is several zip files joined together");
    }

    byte[] stub = "#!/bin/sh\nexec unzip $0\n".getBytes(UTF_8);
    assertThat(counts(plain(), folder.write("a.zip", Counting.joined(stub, fig))))
        .isEqualTo("fig=1");
  }
}
