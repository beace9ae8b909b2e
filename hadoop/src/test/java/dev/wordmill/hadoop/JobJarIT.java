package dev.wordmill.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar as shipped, run by the oldest Hadoop with that release's libraries in front. */
final class JobJarIT {
  private static final String JAR = System.getProperty("wordmill.job.jar");
  private static final int JAVA_8 = 52;

  @TempDir private Path folder;

  @Test
  void holdsFewEntriesAndOnlyRelocatedJava8Classes() throws IOException {
    try (ZipFile jar = new ZipFile(JAR)) {
      assertThat(jar.size()).isLessThan(1200);
      assertThat(jar.stream().map(ZipEntry::getName)).doesNotHaveDuplicates();
      assertThat(jar.getEntry("lib/wordmill-libraries.jar").getMethod()).isEqualTo(ZipEntry.STORED);
    }
    try (InputStream jar = Files.newInputStream(Path.of(JAR))) {
      assertThat(checkedEntries(jar))
          .anyMatch(name -> name.endsWith("/ColumnReaderImpl.class"))
          .filteredOn(name -> name.matches("META-INF/services/.+"))
          .allMatch(name -> name.startsWith("META-INF/services/dev.wordmill."));
    }
  }

  /** The names in a jar and in the jars inside it. */
  private static List<String> checkedEntries(InputStream bytes) throws IOException {
    List<String> names = new ArrayList<>();
    ZipInputStream jar = new ZipInputStream(bytes);
    for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
      names.add(entry.getName());
      if (entry.getName().endsWith(".class")) {
        assertThat(entry.getName()).matches("(dev/wordmill|com/github/luben/zstd)/.*");
        int version = ByteBuffer.wrap(jar.readNBytes(8)).getShort(6);
        assertThat(version).as(entry.getName()).isLessThanOrEqualTo(JAVA_8);
      } else if (entry.getName().endsWith(".jar")) {
        names.addAll(checkedEntries(jar));
      }
    }
    return names;
  }

  @Test
  void oldestHadoopIsInUse() throws Exception {
    assertThat(hadoop(0, "org.apache.hadoop.util.VersionInfo")).startsWith("Hadoop 2.7.7");
    assertThat(hadoopClassPath())
        .contains("commons-compress-1.4.1.jar", "commons-io-2.4.jar", "xz-1.0.jar")
        .doesNotContain(
            "icu4j", "picocli", "zstd", "wordmill-formats", "parquet", "woodstox", "jsoup");
  }

  @Test
  void cutsEveryScriptOutOfJson() throws Exception {
    Files.writeString(folder.resolve("stop"), "\uFEFFyam\n");
    Files.writeString(
        folder.resolve("in"),
        """
        {"text":"计算机数据库，我們喜歡音樂。"}
        {"text":"これは日本語です ภาษาไทยง่าย"}
        {"text":"THE\\u0301 \\uFF26\\uFF49\\uFF47 yam the 😀 ΟΔΟΣ İNCİ"}
        """);

    job(
        0,
        "--json-field=text --split=words --stop-words=en --stop-words=stop --language=tr in out");

    assertThat(Files.readString(folder.resolve("out/part-r-00000")).split("\t1\n"))
        .containsExactlyInAnyOrder(
            "计算机", "数据库", "我們", "喜歡", "音樂", "これ", "は", "日本語", "です", "ภาษา", "ไทย", "ง่าย", "thé",
            "fig", "οδος", "inci");
  }

  @Test
  void holdsTheKoreanDictionaryTheTaggersAndTheStemmers() throws Exception {
    Files.writeString(folder.resolve("in"), "학교에 the universities went");

    Files.writeString(folder.resolve("x.dic"), "1\nfig\n");
    Files.writeString(folder.resolve("x.aff"), "SET UTF-8\n");
    job(2, "--split=words --lemmas=x.dic in out");
    job(0, "--split=words --lemmas=en --stems=en --pos=noun,verb in out");

    assertThat(folder.resolve("out/part-r-00000"))
        .usingCharset(UTF_8)
        .hasContent("go\t1\nunivers\t1\n학교\t1\n");
  }

  @Test
  void readsEveryFormatThatHasItsOwnLibrary() throws Exception {
    Path in = Files.createDirectory(folder.resolve("in"));
    for (String codec : List.of("snappy", "zstd", "gzip", "lz4_raw")) {
      TableFiles.parquet(
          in.resolve(codec + ".parquet"),
          codec,
          "SELECT ['fig', NULL] AS few, 'yam' || repeat(' ', i) AS many FROM range(100) AS n(i)");
    }
    TableFiles.xlsx(in.resolve("a.xlsx"), new String[] {"oat"});
    Files.writeString(in.resolve("a.html"), "<p>caf&eacute;");
    Files.writeString(in.resolve("a.xml"), "<!DOCTYPE a [<!ENTITY e 'rye'>]><a>&e;</a>");
    Files.writeString(in.resolve("a.md"), "*caf&eacute;*");
    Files.writeString(in.resolve("a.eml"), "Content-Transfer-Encoding: base64\n\ncnll\n");
    Files.writeString(in.resolve("a.srt"), "1\n00:00:01,000 --> 00:00:02,500\n<i>tea</i>\n");
    Files.writeString(
        in.resolve("a.wet"),
        "WARC/1.0\r\nWARC-Type: conversion\r\nWARC-Target-URI: urn:a\r\n"
            + "Content-Type: text/plain\r\nContent-Length: 3\r\n\r\npea\r\n\r\n");

    assertThat(job(0, "--split=words in out")).doesNotContain("SLF4J");

    assertThat(folder.resolve("out/part-r-00000"))
        .usingCharset(UTF_8)
        .hasContent("café\t2\nfig\t400\noat\t1\npea\t1\nrye\t2\ntea\t1\nyam\t400");
  }

  /** Each run reads what the one before it wrote. */
  @Test
  void writesAndReadsEveryCodec() throws Exception {
    Files.write(
        Files.createDirectory(folder.resolve("in")).resolve("a.xz"),
        // `printf 'fig\t2\n' | xz`, which Hadoop has no codec to write.
        Base64.getDecoder()
            .decode(
                "/Td6WFoAAATm1rRGAgAhAQwAAACPmEGcAQAFZmlnCTIKAAAA0UuHVr4UDc0AAR4GwS+kHR+2830BAAAAAARZWg=="));
    String in = "in";
    for (String codec : List.of("Gzip", "BZip2", "Default", "ZStandard", "Snappy", "Lz4")) {
      String compress = "-Dmapred.output.compress=true -Dmapred.output.compression.codec=";
      job(
          0,
          compress
              + "org.apache.hadoop.io.compress."
              + codec
              + "Codec --counts "
              + in
              + " "
              + codec);
      assertThat(folder.resolve(codec + "/part-r-00000")).doesNotExist();
      in = codec;
    }

    job(0, "wordcount --counts " + in + " out");

    assertThat(folder.resolve("out/part-r-00000")).hasContent("fig\t2");
  }

  @Test
  void namesBadFileAndLeavesNoOut() throws Exception {
    Files.write(folder.resolve("cut.gz"), new byte[] {0x1F, (byte) 0x8B, 8});

    assertThat(job(1, "cut.gz out")).contains("cut.gz: is cut").doesNotContain("\tat ");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void refusesPdfAndOfficeFilesBeforeItStarts() throws Exception {
    Path in = Files.createDirectory(folder.resolve("in"));
    for (String name : List.of("a.pdf", "b.docx", "c.txt")) {
      Files.writeString(in.resolve(name), "fig");
    }

    assertThat(job(1, "in out"))
        .contains("a.pdf: this build does not read", "b.docx: this build does not read")
        .doesNotContain("Running job", "\tat ");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private String job(int exitCode, String args) throws Exception {
    List<String> command = new ArrayList<>(List.of("org.apache.hadoop.util.RunJar", JAR));
    command.addAll(List.of(args.split(" ")));
    command.add("-Dhadoop.tmp.dir=" + folder.resolve("tmp"));
    command.add("-Dmapreduce.jobtracker.staging.root.dir=" + folder.resolve("tmp/staging"));
    return hadoop(exitCode, command.toArray(new String[0]));
  }

  private String hadoop(int exitCode, String... args) throws Exception {
    Path log4j =
        Files.writeString(
            folder.resolve("log4j.properties"),
            """
            log4j.rootLogger=INFO,out
            log4j.appender.out=org.apache.log4j.ConsoleAppender
            log4j.appender.out.layout=org.apache.log4j.SimpleLayout
            """);
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:TieredStopAtLevel=1");
    command.add("-Dlog4j.configuration=" + log4j.toUri());
    command.addAll(List.of("-cp", hadoopClassPath()));
    command.addAll(List.of(args));
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
    return output;
  }

  /** The build has put the oldest Hadoop on this test's class path. */
  private static String hadoopClassPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> !entry.startsWith(Path.of(JAR).getParent().toString()))
        .collect(Collectors.joining(File.pathSeparator));
  }
}
