package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words that count as another. Immutable. */
public final class Variants {
  public static final Variants NONE = new Variants(Collections.emptyMap());

  private final Trie variants;
  private final byte[][] shown;

  private Variants(Map<String, String> shownByVariant) {
    variants = new Trie(shownByVariant.keySet());
    shown = new byte[variants.size()][];
    for (int i = 0; i < shown.length; i++) {
      shown[i] =
          requireNonNull(shownByVariant.get(new String(variants.key(i), UTF_8))).getBytes(UTF_8);
    }
  }

  /** A variant belongs to the first line that has it, and is replaced only once. */
  public static Variants of(List<String> lines, EntryForms forms, List<DeadEntry> dead) {
    Map<String, String> shownByVariant = new HashMap<>();
    for (String line : lines) {
      List<String> words = VariantLine.wordsOf(line);
      List<String> ofFirst = words.isEmpty() ? words : forms.of(words.get(0));
      if (ofFirst.isEmpty()) {
        DeadEntry.note(dead, DeadEntry.Kind.VARIANT, line, "it does not start with a word");
        continue;
      }
      // The word is shown as it was typed, so its own lemma or stem is one of its variants.
      String shown = ofFirst.get(0);
      for (String word : words) {
        String takenBy = null;
        for (String variant : forms.of(word)) {
          String earlier =
              variant.equals(shown) ? null : shownByVariant.putIfAbsent(variant, shown);
          takenBy = earlier == null || earlier.equals(shown) ? takenBy : earlier;
        }
        if (takenBy != null) {
          DeadEntry.note(
              dead,
              DeadEntry.Kind.VARIANT,
              word,
              "it counts as '" + takenBy + "' by an earlier line, and not as '" + shown + "'");
        }
      }
    }
    return new Variants(shownByVariant);
  }

  /** A line for each variant, as it is spelled. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < shown.length; i++) {
      String word = new String(shown[i], UTF_8);
      String variant = new String(variants.key(i), UTF_8);
      if (VariantLine.canHold(word + variant)) {
        lines.add(word + "\t" + variant);
      }
    }
    return lines;
  }

  public boolean isEmpty() {
    return shown.length == 0;
  }

  /** The words that some variant counts as. */
  public Set<String> shownWords() {
    Set<String> words = new HashSet<>();
    for (byte[] word : shown) {
      words.add(new String(word, UTF_8));
    }
    return words;
  }

  /** What a word counts as, if it is a variant. */
  public byte @Nullable [] shownFor(byte[] word, int offset, int length) {
    int variant = variants.find(word, offset, length);
    return variant == Trie.NONE ? null : shown[variant];
  }
}
