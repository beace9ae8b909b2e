package dev.wordmill.words.lists;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The spellings by which an entry of a list matches: as it was typed, and as the steps finish it.
 * With English lemmas, {@code went} also matches {@code go}. The typed form is kept because a
 * finished word need not come through the steps unchanged, and must still be a valid entry: the
 * stem {@code univers} would become {@code univ}.
 *
 * <p>A word with a {@linkplain Wildcards wildcard} is only given the text's normal form and case.
 */
public final class EntryForms {
  /**
   * A letter that stands for a wildcard while an entry is spelled, so that the star is not dropped
   * as punctuation. It has no capital and no other normal form.
   */
  private static final char STAND_IN = '\u01C2';

  private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

  private final EntrySpeller typed;
  private final @Nullable EntrySpeller finished;
  private final @Nullable EntrySpeller ofWildcards;
  private final @Nullable PhraseMerger merger;
  private final boolean capitalsMayMislead;
  private int words;

  /**
   * @param finished null if the rules have neither lemmas nor stems
   * @param ofWildcards merges nothing, and is null if the rules have no wildcards
   * @param merger null if no phrase is merged
   * @param capitalsMayMislead whether an entry that its capitals leave without a lemma, as if it
   *     were a name, is finished in lower case. Lists often have Jobs where they mean jobs.
   */
  public EntryForms(
      EntrySpeller typed,
      @Nullable EntrySpeller finished,
      @Nullable EntrySpeller ofWildcards,
      @Nullable PhraseMerger merger,
      boolean capitalsMayMislead) {
    this.typed = typed;
    this.finished = finished;
    this.ofWildcards = ofWildcards;
    this.merger = merger;
    this.capitalsMayMislead = capitalsMayMislead;
  }

  /** The typed form, and then the finished one if it differs. Empty if the entry holds no word. */
  public List<String> of(String entry) {
    if (ofWildcards != null && Wildcards.areTypedIn(entry)) {
      return withWildcards(entry, ofWildcards);
    }
    List<String> forms = withoutWildcards(entry);
    words = typed.words();
    return forms;
  }

  private List<String> withoutWildcards(String given) {
    String entry = merger == null ? given : merger.mergeIn(given);
    String asTyped = typed.spell(entry);
    if (asTyped.isEmpty()) {
      return Collections.emptyList();
    }
    String other = finished == null ? asTyped : finished.spell(entry);
    if (finished != null && capitalsMayMislead && other.equals(asTyped)) {
      String lowerCase = entry.toLowerCase(Locale.ROOT);
      other = lowerCase.equals(entry) ? other : finished.spell(lowerCase);
    }
    // The Korean lemma 먹다 is cut into a stem and an ending, and the stem's lemma is 먹다 again.
    boolean isLemmaAlready =
        typed.words() > 1 && !asTyped.contains(" ") && other.startsWith(asTyped);
    return isLemmaAlready ? Collections.singletonList(asTyped) : distinct(asTyped, other);
  }

  private static List<String> distinct(String one, String other) {
    return one.equals(other) ? Collections.singletonList(one) : Arrays.asList(one, other);
  }

  private List<String> withWildcards(String entry, EntrySpeller speller) {
    StringJoiner asTyped = new StringJoiner(" ");
    StringJoiner other = new StringJoiner(" ");
    words = 0;
    for (String part : partsOf(entry)) {
      boolean isPattern = part.indexOf('*') >= 0;
      List<String> forms =
          isPattern
              ? Collections.singletonList(
                  speller.spell(part.replace('*', STAND_IN)).replace(STAND_IN, Wildcards.ANY))
              : withoutWildcards(part);
      if (!forms.isEmpty()) {
        words += (isPattern ? speller : typed).words();
        asTyped.add(forms.get(0));
        other.add(forms.get(forms.size() - 1));
      }
    }
    return distinct(asTyped.toString(), other.toString());
  }

  /** Each token with a star, and each run of other tokens. */
  private static List<String> partsOf(String entry) {
    List<String> parts = new ArrayList<>();
    for (String token : SPACES.split(entry, -1)) {
      int last = parts.size() - 1;
      if (last >= 0 && token.indexOf('*') < 0 && parts.get(last).indexOf('*') < 0) {
        parts.set(last, parts.get(last) + " " + token);
      } else {
        parts.add(token);
      }
    }
    return parts;
  }

  /**
   * Whether a word with a wildcard has a symbol at its edge, as {@code #tag*} has. The text keeps
   * such a symbol only for a word that is known whole, so other words would be found unawares.
   */
  public boolean hasSymbolWithWildcard(String entry) {
    List<String> whole = new ArrayList<>();
    if (ofWildcards != null && Wildcards.areTypedIn(entry)) {
      for (String part : partsOf(entry)) {
        if (part.indexOf('*') >= 0) {
          ofWildcards.keepWhole(part.replace('*', STAND_IN), false, whole);
        }
      }
    }
    return !whole.isEmpty();
  }

  /** How many words the last entry has. */
  public int words() {
    return words;
  }
}
