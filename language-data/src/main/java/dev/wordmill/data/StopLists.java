package dev.wordmill.data;

import static java.util.Map.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Lucene's stop lists, each under its language tag and spelled as people write. */
final class StopLists {
  private static final String LUCENE = "org/apache/lucene/analysis/";

  /** Languages whose folder in Lucene is their tag. */
  private static final String IN_OWN_FOLDER =
      "ar bg bn ca ckb el et eu fa ga gl hi hy id lt lv pl ro te th tr uk";

  private static final Map<String, String> SNOWBALL =
      Map.ofEntries(
          entry("da", "danish"),
          entry("de", "german"),
          entry("es", "spanish"),
          entry("fi", "finnish"),
          entry("fr", "french"),
          entry("hu", "hungarian"),
          entry("it", "italian"),
          entry("nb", "norwegian"),
          entry("nl", "dutch"),
          entry("nn", "norwegian"),
          entry("no", "norwegian"),
          entry("pt", "portuguese"),
          entry("ru", "russian"),
          entry("sv", "swedish"));

  /** Languages whose list lacks some of their commonest function words. */
  private static final Set<String> SUPPLEMENTED = Set.of("de", "ru");

  private StopLists() {}

  static void write(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>(Map.of("cs", "cz/stopwords.txt"));
    for (String tag : IN_OWN_FOLDER.split(" ", -1)) {
      files.put(tag, tag + "/stopwords.txt");
    }
    SNOWBALL.forEach((tag, name) -> files.put(tag, "snowball/" + name + "_stop.txt"));
    for (Map.Entry<String, String> file : files.entrySet()) {
      Set<String> words = new TreeSet<>();
      for (String line : Sources.lines(LUCENE + file.getValue())) {
        for (String word : line.replaceFirst("[#|].*", "").strip().split("\\s+", -1)) {
          words.addAll(word.isEmpty() ? List.of() : spellings(word, file.getKey()));
        }
      }
      if (SUPPLEMENTED.contains(file.getKey())) {
        words.addAll(Sources.words("more-stop-words-" + file.getKey() + ".txt"));
      }
      Files.writeString(
          folder.resolve("stop-words-" + file.getKey() + ".txt"), String.join("\n", words));
    }
  }

  /** Lucene folds some letters before it looks a word up, and its lists are folded likewise. */
  private static List<String> spellings(String word, String tag) {
    return switch (tag) {
      case "el" -> withEachAccent(word.replaceFirst("σ$", "ς"));
      case "fa" -> {
        String persian = word.replace('ي', 'ی').replace('ك', 'ک');
        yield List.of(word, persian, persian.replaceFirst("^ا", "آ"));
      }
      case "ro" -> List.of(word, word.replace('ş', 'ș').replace('ţ', 'ț'));
      default -> List.of(word);
    };
  }

  private static List<String> withEachAccent(String greek) {
    List<String> spellings = new ArrayList<>(List.of(greek));
    for (int at = 0; at < greek.length(); at++) {
      if ("αεηιουω".indexOf(greek.charAt(at)) >= 0) {
        String accented = greek.substring(0, at + 1) + '\u0301' + greek.substring(at + 1);
        spellings.add(Normalizer.normalize(accented, Normalizer.Form.NFC));
      }
    }
    return spellings;
  }
}
