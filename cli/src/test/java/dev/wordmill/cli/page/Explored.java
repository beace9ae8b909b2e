package dev.wordmill.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;

/** A real {@code wordmill explore}, in a folder of its own. */
final class Explored implements AutoCloseable {
  private final Shell shell;
  private final Shell.Running process;

  /** Runs the lines that make the input, and returns when the address has been printed. */
  Explored(Path scratch, String preparation, String arguments) throws IOException {
    shell = TestSandbox.down(scratch).shell();
    out(preparation + "\n: >address");
    process =
        shell.start("echo $$ >pid; exec wordmill explore " + arguments + " --no-open >address");
    Shell.waitUntil("explore prints its address", () -> !address().isEmpty() || !process.isAlive());
    assertThat(address()).as(process.err()).startsWith("http://127.0.0.1:");
  }

  /**
   * Explores 240 letters of two trades, from 2001 to 2012 but for 2005. A letter is some sentences
   * of its trade's sample, and five words that no other has, so that the list is long.
   */
  static Explored letters(Path scratch) throws IOException {
    Random random = new Random(1);
    StringBuilder table = new StringBuilder("trade,year,sent,text\n");
    for (int letter = 0; letter < 240; letter++) {
      String trade = letter % 3 == 0 ? "lighthouse" : "mill";
      String sample = Files.readString(InBrowser.SAMPLES.resolve(trade + ".txt"));
      List<String> sentences = List.of(sample.replace("\"", "").strip().split("(?<=\\.)\\s+", -1));
      int year = 2001 + letter % 11 + (letter % 11 < 4 ? 0 : 1);
      table.append("%s,%d,%s,\"".formatted(trade, year, LocalDate.ofYearDay(year, 1 + letter)));
      random
          .ints(4, 0, sentences.size())
          .forEach(at -> table.append(sentences.get(at)).append(' '));
      table.append("Ref a# b# c# d# e#.\"\n".replace("#", "" + letter));
    }
    Path file = Files.writeString(scratch.resolve("letters.csv"), table);
    return new Explored(scratch, "mv '" + file + "' .", "letters.csv --column text");
  }

  String address() {
    try {
      return Files.readString(path("address")).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path path(String name) {
    return shell.directory().resolve(name);
  }

  /** What lines that must succeed print, in the folder in which it runs. */
  String out(String lines) {
    return shell.run(lines).ok().out();
  }

  void signal(String name) {
    out("kill -" + name + " $(cat pid)");
  }

  /** Ends it in a way that lets it remove its temporary files. */
  @Override
  public void close() {
    if (process.isAlive()) {
      signal("TERM");
    }
    process.await();
  }
}
