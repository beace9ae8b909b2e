package dev.wordmill.words.morphology;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.hunspell.Dictionary;
import org.apache.lucene.analysis.hunspell.Hunspell;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/**
 * The lemmas of a spelling dictionary in Hunspell's format: a {@code .dic} file of roots, and an
 * {@code .aff} file beside it with the rules that inflect them. Threads may share it.
 */
public final class HunspellDictionary {
  /** Where Linux and macOS keep such dictionaries. */
  private static final List<String> USUAL_FOLDERS =
      Arrays.asList(
          "/usr/share/hunspell",
          "/usr/share/myspell",
          "/usr/local/share/hunspell",
          "/Library/Spelling",
          System.getProperty("user.home") + "/Library/Spelling");

  private final Dictionary dictionary;
  private final Memo<String> memo = new Memo<>();

  /** Reads the two files. The message of a failure starts with one of them. */
  public HunspellDictionary(Path roots) throws IOException {
    try (InputStream affixes = open(affixesOf(roots));
        InputStream words = open(roots);
        Directory scratch = new ByteBuffersDirectory()) {
      dictionary = new Dictionary(scratch, "roots", affixes, words);
    } catch (ParseException | RuntimeException e) {
      throw new IOException(roots + ": it is not a Hunspell dictionary: " + e.getMessage(), e);
    }
  }

  /** The file of rules that goes with a {@code .dic} file. */
  public static Path affixesOf(Path roots) {
    String name = String.valueOf(roots.getFileName());
    return roots.resolveSibling(name.substring(0, name.length() - "dic".length()) + "aff");
  }

  /** About the most heap that a dictionary takes, which is while it is being read. */
  public static long heapBytes(Path roots) {
    return 4 * (roots.toFile().length() + affixesOf(roots).toFile().length());
  }

  /** The dictionaries in the usual places of this machine, in order. */
  public static List<Path> installed() {
    List<Path> found = new ArrayList<>();
    for (String folder : USUAL_FOLDERS) {
      File[] files = new File(folder).listFiles((unused, name) -> name.endsWith(".dic"));
      for (int i = 0; files != null && i < files.length; i++) {
        if (Files.exists(affixesOf(files[i].toPath()))) {
          found.add(files[i].toPath());
        }
      }
    }
    Collections.sort(found);
    return found;
  }

  private static InputStream open(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(file + ": no such file");
    }
    return Files.newInputStream(file);
  }

  /** For one thread: gives a word's first root, or the word itself if it has none. */
  public UnaryOperator<String> newLemmatizer() {
    Hunspell hunspell = new Hunspell(dictionary);
    return word ->
        word.length() > Memo.LONGEST_WORD
            ? word
            : memo.get(word, unknown -> firstRoot(hunspell.getRoots(unknown), unknown));
  }

  private static String firstRoot(List<String> roots, String word) {
    return roots.isEmpty() ? word : roots.get(0);
  }
}
