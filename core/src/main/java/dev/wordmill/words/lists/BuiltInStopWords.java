package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.words.text.BundledData;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The stop lists in our jars, by language. Their files have comments, and many words a line. */
public final class BuiltInStopWords {
  public static final List<String> TAGS =
      Collections.unmodifiableList(
          Arrays.asList(
              ("ar bg bn ca ckb cs da de el en es et eu fa fi fr ga gl hi hu hy id it ja ko lt lv"
                      + " nb nl nn no pl pt ro ru sv te th tr uk zh")
                  .split(" ", -1)));

  private BuiltInStopWords() {}

  public static void check(String tag) {
    if (!TAGS.contains(tag)) {
      throw new IllegalArgumentException(
          "there is no built-in list '"
              + tag
              + "'; use a file, or one of "
              + String.join(", ", TAGS));
    }
  }

  public static List<String> of(String tag) {
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(BundledData.open("stop-words-" + tag + ".txt"), UTF_8))) {
      List<String> words = new ArrayList<>();
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (!line.isEmpty() && !line.startsWith("#")) {
          words.addAll(Arrays.asList(line.split(" ", -1)));
        }
      }
      return words;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
