package dev.wordmill.words.lists;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The spellings by which an entry of a list matches: as it was typed, and as the steps finish it.
 * With English lemmas, {@code went} also matches {@code go}. The typed form is kept because a
 * finished word need not come through the steps unchanged, and must still be a valid entry: the
 * stem {@code univers} would become {@code univ}.
 */
public final class EntryForms {
  private final EntrySpeller typed;
  private final @Nullable EntrySpeller finished;

  /** {@code finished} is null if the rules have neither lemmas nor stems. */
  public EntryForms(EntrySpeller typed, @Nullable EntrySpeller finished) {
    this.typed = typed;
    this.finished = finished;
  }

  /** The typed form, and then the finished one if it differs. Empty if the entry holds no word. */
  public List<String> of(String entry) {
    String asTyped = typed.spell(entry);
    if (asTyped.isEmpty()) {
      return Collections.emptyList();
    }
    String other = finished == null ? asTyped : finished.spell(entry);
    // The Korean lemma 먹다 is cut into a stem and an ending, and the stem's lemma is 먹다 again.
    boolean isLemmaAlready =
        typed.words() > 1 && !asTyped.contains(" ") && other.startsWith(asTyped);
    return other.equals(asTyped) || isLemmaAlready
        ? Collections.singletonList(asTyped)
        : Arrays.asList(asTyped, other);
  }

  /** How many words the last entry has. */
  public int words() {
    return typed.words();
  }
}
