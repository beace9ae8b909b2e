package dev.wordmill.words.cut;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.PieceSink;
import dev.wordmill.words.text.Utf8;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Parts a French or Italian elision from the word that it leans on: l'eau is l and eau. */
final class Elisions {
  /** The forms of Lucene's French and Italian elision filters. */
  private static final Set<String> FORMS =
      new HashSet<>(
          Arrays.asList(
              ("c d j l m n s t qu jusqu lorsqu puisqu quoiqu"
                      + " v un gl agl all coll dagl dall degl dell negl nell pell sugl sull")
                  .split(" ", -1)));

  private static final int LONGEST_FORM = 6;

  private static final String VOWELS_AND_H =
      "aeiouyhàáâäæèéêëìíîïòóôöœùúûüÿAEIOUYHÀÁÂÄÆÈÉÊËÌÍÎÏÒÓÔÖŒÙÚÛÜŸ";

  private Elisions() {}

  /** Reports a word, after the elision that it may start with. */
  static void report(byte[] text, int start, int end, PieceSink sink) throws IOException {
    int apostrophe = start;
    while (apostrophe < end
        && apostrophe - start < LONGEST_FORM
        && text[apostrophe] > 0
        && Characters.isLetter(text[apostrophe])) {
      apostrophe++;
    }
    int rest = apostrophe < end ? apostrophe + Utf8.width(text[apostrophe]) : end;
    if (rest < end
        && isApostrophe(Utf8.codePointAt(text, apostrophe))
        && VOWELS_AND_H.indexOf(Utf8.codePointAt(text, rest)) >= 0
        && FORMS.contains(
            new String(text, start, apostrophe - start, ISO_8859_1).toLowerCase(Locale.ROOT))) {
      sink.piece(text, start, apostrophe);
      sink.piece(text, rest, end);
    } else {
      sink.piece(text, start, end);
    }
  }

  private static boolean isApostrophe(int c) {
    return c == '\'' || c == '’';
  }
}
