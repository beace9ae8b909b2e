package dev.wordmill.hadoop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.hadoop.Engine.Run;
import dev.wordmill.input.Codec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What the contract's tests share. Each of its assertions runs both engines. */
abstract class Contract {
  static final String SPLIT_BYTES = "-D" + FileInputFormat.SPLIT_MAXSIZE + "=";
  static final String COMPRESS = "-Dmapreduce.output.fileoutputformat.compress";

  @TempDir Path folder;
  @TempDir private Path hadoopFolder;

  Configuration site;
  private int outs;

  @BeforeEach
  final void configureLocalMode() {
    site = new JobConf();
    site.set("hadoop.tmp.dir", hadoopFolder.toString());
    site.set("mapreduce.jobtracker.staging.root.dir", hadoopFolder.resolve("staging").toString());
    site.setInt("mapreduce.task.io.sort.mb", 1);
    site.setInt("mapreduce.client.completion.pollinterval", 10);
    site.setInt("mapreduce.client.progressmonitor.pollinterval", 10);
    site.set("fs.store.impl", ObjectStore.class.getName());
  }

  /** The absolute path of a name in the test's folder. */
  final String path(String name) {
    return folder + "/" + name;
  }

  final String file(String name, String text) throws IOException {
    return file(name, text.getBytes(UTF_8));
  }

  final String file(String name, byte[]... pieces) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    try (OutputStream out = Files.newOutputStream(file)) {
      for (byte[] piece : pieces) {
        out.write(piece);
      }
    }
    return file.toString();
  }

  static byte[] compressed(Codec codec, String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = codec.compress(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  final Run run(Engine engine, String... args) {
    return engine.run(site, List.of(args));
  }

  private String newOut() {
    return path("out" + ++outs);
  }

  private static List<String> with(String[] args, String out) {
    return Stream.concat(Stream.of(args), Stream.of(out)).toList();
  }

  /** The files of a result but for checksums, decompressed by Hadoop's codecs, a char a byte. */
  final Map<String, String> result(String out) throws IOException {
    Map<String, String> files = new TreeMap<>();
    CompressionCodecFactory codecs = new CompressionCodecFactory(site);
    for (String name : names(Path.of(out))) {
      if (!name.endsWith(".crc")) {
        CompressionCodec codec = codecs.getCodec(new org.apache.hadoop.fs.Path(name));
        try (InputStream stored = Files.newInputStream(Path.of(out, name));
            InputStream in = codec == null ? stored : codec.createInputStream(stored)) {
          files.put(name, new String(in.readAllBytes(), ISO_8859_1));
        }
      }
    }
    return files;
  }

  /** The one part of a result, as {@code fig=2, yam=1}. */
  final String counts(String out) throws IOException {
    String lines = Files.readString(Path.of(out, "part-r-00000"));
    return lines.replace('\t', '=').lines().collect(Collectors.joining(", "));
  }

  static List<String> names(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
    }
  }

  final Map<String, String> stockResult(String... args) throws Exception {
    String out = newOut();
    Stock.wordcount(site, with(args, out));
    return result(out);
  }

  final void assertEqualToStock(String... args) throws Exception {
    assertResult(stockResult(args), args);
  }

  final void assertResult(Map<String, String> expected, String... args) throws IOException {
    for (String out : runBoth(args)) {
      assertThat(result(out)).as(out).isEqualTo(expected);
    }
  }

  final void assertCounts(String expected, String... args) throws IOException {
    for (String out : runBoth(args)) {
      assertThat(counts(out)).as(out).isEqualTo(expected);
    }
  }

  /** Returns the two results, once the summaries have agreed in all but the time. */
  final List<String> runBoth(String... args) {
    List<String> results = new ArrayList<>();
    Set<String> summaries = new HashSet<>();
    for (Engine engine : Engine.values()) {
      String out = newOut() + "-" + engine;
      summaries.add(engine.run(site, with(args, out)).ok().err().replaceAll("[\\d.]+ s\n", ""));
      results.add(out);
    }
    assertThat(summaries).hasSize(1);
    return results;
  }

  /** Returns the message, which is the same from both engines. Neither may leave a trace. */
  final String failure(int exitCode, String... args) throws IOException {
    return failureInto(path("new/out"), exitCode, args);
  }

  final String failureInto(String out, int exitCode, String... args) throws IOException {
    List<String> before = names(folder);
    Set<String> messages = new HashSet<>();
    for (Engine engine : Engine.values()) {
      Run run = engine.run(site, with(args, out));
      assertThat(run.exitCode()).as("%s, after: %s", engine, run.err()).isEqualTo(exitCode);
      assertThat(run.err() + run.log()).doesNotContain("\tat ");
      assertThat(names(folder)).as("left by %s", engine).isEqualTo(before);
      messages.add(run.err());
    }
    assertThat(messages).hasSize(1);
    return messages.iterator().next();
  }
}
