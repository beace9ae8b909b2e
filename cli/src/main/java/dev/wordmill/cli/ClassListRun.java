package dev.wordmill.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;

/**
 * Runs the common commands on a few words, so that the launcher learns which classes they load. The
 * first run waits for the archive, so formats with large libraries are left out.
 */
public final class ClassListRun {
  private ClassListRun() {}

  /** Takes a scratch folder. */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    Path in = Files.createDirectory(folder.resolve("in"));
    byte[] text = "Words, words and wörds: 我们喜欢音乐\n".repeat(2000).getBytes(StandardCharsets.UTF_8);
    Files.write(in.resolve("a.txt"), text);
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(in.resolve("b.gz")))) {
      out.write(text);
    }
    Main.run("wordcount", in.toString(), folder.resolve("out").toString());
    Main.run("top", "--stop-words", "en", in.toString());
    Main.run("top", "--ngram", "2", in.toString());
    Main.run("kwic", "words", "-n", "2", in.toString());
    Path list = Files.writeString(folder.resolve("list.txt"), "and words\nwords\n");
    Main.run("top", "--only", list.toString(), in.toString());

    Path records =
        Files.writeString(
            folder.resolve("c.jsonl"),
            "{\"year\": 1, \"word\": \"a b\"}\n{\"year\": 2, \"word\": \"a\"}\n".repeat(9));
    String json = records.toString();
    Main.run("top", "--json-field", "word", "--where", "year<2", json);
    Main.run("top", "--json-field", "word", "--by", "year", "--doc-freq", json);
    // A large file is split, or mapped if it is read whole. Its long strings are only skipped.
    String line = "{\"year\": 2, \"word\": \"" + "a".repeat(100_000) + "\"}\n";
    Path large =
        Files.writeString(
            folder.resolve("large.jsonl"),
            "{\"year\": 1, \"word\": \"R&D <a\"}\n" + line.repeat(12));
    Main.run("top", "--json-field=word", "--where=year<2", "--format=tsv", large.toString());
    Main.run("top", "--json-field=word", "--where=year<2", "--by-document", large.toString());
    String table = folder.resolve("d.csv").toString();
    Main.run("top", "-o", table, in.toString());
    Main.run("top", "--column", "word", table);
  }
}
