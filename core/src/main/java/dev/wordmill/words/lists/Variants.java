package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.words.text.WordSet;
import dev.wordmill.work.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words and phrases that count as another word. Immutable. */
public final class Variants {
  public static final Variants NONE = new Variants(Collections.emptyList(), Collections.emptyMap());

  /** For each line, the word that is shown. */
  private final List<byte[]> shown = new ArrayList<>();

  private final WordSet shownWords;

  // The variants that are one word, and for each its line.
  private final Trie words;
  private final int[] lineOf;
  private final boolean hasWildcards;

  /** Each line that has phrases is a category of these, and is named by its number. */
  private final Phrases phrases;

  private final int[] lineOfCategory;

  private Variants(List<String> shownOfLines, Map<String, Integer> lines) {
    shownOfLines.forEach(word -> shown.add(word.getBytes(UTF_8)));
    shownWords = new WordSet(shownOfLines);
    Set<String> single = new HashSet<>();
    Map<String, List<String>> byLine = new HashMap<>();
    lines.forEach(
        (variant, line) -> {
          if (isPhrase(variant)) {
            // With leading zeros, the earlier line has the lower id, and so wins a tie.
            String name = String.format(Locale.ROOT, "%010d", line);
            byLine.computeIfAbsent(name, unseen -> new ArrayList<>()).add(variant);
          } else {
            single.add(variant);
          }
        });
    words = new Trie(single);
    hasWildcards = single.stream().anyMatch(Wildcards::areIn);
    lineOf = new int[words.size()];
    for (int i = 0; i < lineOf.length; i++) {
      lineOf[i] = requireNonNull(lines.get(new String(words.key(i), UTF_8)));
    }
    phrases = Phrases.inCategories(byLine);
    lineOfCategory = new int[phrases.size()];
    for (int i = 0; i < lineOfCategory.length; i++) {
      lineOfCategory[i] = Integer.parseInt(phrases.text(i));
    }
  }

  /** A plain variant such as e-mail is kept whole, but {@code e-*} can only be found in parts. */
  private static boolean isPhrase(String variant) {
    return Wildcards.areIn(variant) ? Wildcards.spansWords(variant) : variant.indexOf(' ') >= 0;
  }

  /** A variant belongs to the first line that has it, and is replaced only once. */
  public static Variants of(List<String> lines, EntryForms forms, List<DeadEntry> dead) {
    List<String> shown = new ArrayList<>();
    Map<String, Integer> lineOf = new HashMap<>();
    for (String line : lines) {
      List<String> words = VariantLine.wordsOf(line);
      List<String> ofFirst = words.isEmpty() ? words : forms.of(words.get(0));
      if (ofFirst.isEmpty()) {
        DeadEntry.note(dead, DeadEntry.Kind.VARIANT, line, "it does not start with a word");
        continue;
      }
      // The word is shown as it was typed, so its own lemma or stem is one of its variants. It has
      // no space, since everywhere else a space parts the words of an n-gram.
      String word = Wildcards.fill(ofFirst.get(0), "*").replace(' ', '_');
      shown.add(word);
      for (String typed : words) {
        String reason = forms.hasSymbolWithWildcard(typed) ? DeadEntry.SYMBOL_WITH_WILDCARD : null;
        for (String variant : reason == null ? forms.of(typed) : Collections.<String>emptyList()) {
          Integer earlier =
              variant.equals(word) ? null : lineOf.putIfAbsent(variant, shown.size() - 1);
          if (earlier != null && !shown.get(earlier).equals(word)) {
            reason =
                "it counts as '"
                    + shown.get(earlier)
                    + "' by an earlier line, and not as '"
                    + word
                    + "'";
          }
        }
        if (reason != null) {
          DeadEntry.note(dead, DeadEntry.Kind.VARIANT, typed, reason);
        }
      }
    }
    return new Variants(shown, lineOf);
  }

  /** The variants that are one word, as they are spelled. */
  public List<String> words() {
    List<String> spelled = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      spelled.add(new String(words.key(i), UTF_8));
    }
    return spelled;
  }

  /** The other variants, for a {@link PhraseMerger}. */
  public Phrases phrases() {
    return phrases;
  }

  public boolean hasPhrases() {
    return phrases.size() > 0;
  }

  /** Whether no single word is a variant. */
  public boolean isEmpty() {
    return words.size() == 0;
  }

  /** The words that some variant counts as. */
  public Set<String> shownWords() {
    Set<String> all = new HashSet<>();
    for (int line : lineOf) {
      all.add(new String(shown.get(line), UTF_8));
    }
    return all;
  }

  /**
   * What a word counts as, if it is a variant. A wildcard takes no word that a line names in full,
   * and of several wildcards that of the first line wins.
   */
  public byte @Nullable [] shownFor(byte[] word, int offset, int length) {
    int variant = words.find(word, offset, length);
    if (variant != Trie.NONE) {
      return shown.get(lineOf[variant]);
    } else if (!hasWildcards || length == 0 || shownWords.contains(word, offset, length)) {
      return null;
    }
    IntList matching = words.findAll(word, offset, length);
    int line = shown.size();
    for (int i = 0; i < matching.size; i++) {
      line = Math.min(line, lineOf[matching.items[i]]);
    }
    return line < shown.size() ? shown.get(line) : null;
  }

  /** What a match of {@link #phrases} with this id counts as. */
  byte[] shownForPhrase(int id) {
    return shown.get(lineOfCategory[id - 1]);
  }
}
