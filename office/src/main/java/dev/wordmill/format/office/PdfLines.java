package dev.wordmill.format.office;

import com.ibm.icu.text.SpoofChecker;
import dev.wordmill.records.Prose;
import java.io.IOException;
import java.text.Bidi;
import java.text.Normalizer;
import java.util.List;
import org.apache.pdfbox.text.TextPosition;
import org.jspecify.annotations.Nullable;

/** Undoes typesetting: makes running text of the pieces that PDFBox finds on a page's lines. */
final class PdfLines {
  private static final char SOFT_HYPHEN = '\u00AD';

  /** In font sizes. Justifying opens no such gap; it lies between two cells or columns. */
  private static final float WIDEST_SPACE = 1.5f;

  /** TeX squeezes a space to a sixth of the font size. */
  private static final float TIGHTEST_SPACE = 0.15f;

  /** Kerning never goes back this far. */
  private static final float LARGEST_OVERLAP = 0.7f;

  /** A note's mark is smaller than the text by at least this, and so is text after a heading. */
  private static final float SMALLER = 0.85f;

  private final Prose prose;
  private final StringBuilder out = new StringBuilder();
  private @Nullable TextPosition lastGlyph;

  /** The last character that was written, or 0 after a break. */
  private char last;

  /** A hyphen that is held back until it is known whether it ends its line, or 0. */
  private char hyphen;

  private boolean isAfterSpace;
  private boolean isAfterLine;

  PdfLines(Prose prose) {
    this.prose = prose;
  }

  /** Adds text that has a gap or a line's start before it. */
  void add(String text, List<TextPosition> glyphs) throws IOException {
    if (glyphs.isEmpty()) {
      return;
    }
    if (lastGlyph != null && isApart(lastGlyph, glyphs.get(0))) {
      breakWord();
    }
    isAfterSpace = true;
    lastGlyph = glyphs.get(glyphs.size() - 1);
    withAllSpaces(text, glyphs).chars().forEach(c -> addLetters((char) c));
    flush();
  }

  void endLine() {
    isAfterLine = true;
  }

  void end() throws IOException {
    breakWord();
    flush();
  }

  private boolean isApart(TextPosition before, TextPosition after) {
    float larger = Math.max(before.getYScale(), after.getYScale());
    return isAfterLine
        ? hyphen == 0 && Math.min(before.getYScale(), after.getYScale()) < SMALLER * larger
        : gapBetween(before, after) > WIDEST_SPACE;
  }

  /** In font sizes. A bitmap font's own size says nothing, so its widths serve too. */
  private static float gapBetween(TextPosition before, TextPosition after) {
    float widest = Math.max(before.getWidth(), after.getWidth());
    float size = Math.max(Math.max(before.getYScale(), after.getYScale()), widest);
    return (after.getX() - before.getX() - before.getWidth()) / size;
  }

  /** Adds the spaces that PDFBox misses: tight ones, at a note's mark, and where cells overlap. */
  private static String withAllSpaces(String text, List<TextPosition> glyphs) {
    StringBuilder spaced = new StringBuilder(glyphs.get(0).getUnicode());
    boolean hasMore = false;
    for (int i = 1; i < glyphs.size(); i++) {
      TextPosition before = glyphs.get(i - 1);
      TextPosition after = glyphs.get(i);
      float gap = gapBetween(before, after);
      boolean isSpace =
          gap > TIGHTEST_SPACE
              || gap < -LARGEST_OVERLAP
              || isMark(before, after)
              || isMark(after, before);
      if (isSpace && isAlphanumeric(before) && isAlphanumeric(after)) {
        spaced.append(' ');
        hasMore = true;
      }
      spaced.append(after.getUnicode());
    }
    // PDFBox's own text has right-to-left letters in their order, which the glyphs have not.
    return hasMore && !Bidi.requiresBidi(text.toCharArray(), 0, text.length())
        ? spaced.toString()
        : text;
  }

  private static boolean isAlphanumeric(TextPosition glyph) {
    return !glyph.getUnicode().isEmpty() && Character.isLetterOrDigit(glyph.getUnicode().charAt(0));
  }

  private static boolean isMark(TextPosition glyph, TextPosition beside) {
    return glyph.getYScale() < SMALLER * beside.getYScale()
        && glyph.getY() < beside.getY() - beside.getYScale() / 5
        && glyph.getUnicode().chars().allMatch(Character::isDigit);
  }

  /** Fonts give one shape to several characters, and a PDF often names the rarer one. */
  private void addLetters(char c) {
    boolean isLigature = c >= '\uFB00' && c <= '\uFB06';
    boolean isKangxiRadical = c >= '\u2F00' && c <= '\u2FD5';
    if (isLigature || isKangxiRadical) {
      Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC)
          .chars()
          .forEach(letter -> addCharacter((char) letter));
    } else {
      addCharacter(c >= '\u2E80' && c <= '\u2EF3' ? Radicals.ideographOf(c) : c);
    }
  }

  private void addCharacter(char c) {
    if (c <= ' ' || c == '\u00A0') {
      isAfterSpace = true;
      return;
    }
    boolean isGap = isAfterSpace || isAfterLine;
    boolean joins =
        hyphen == 0
            ? Prose.isUnspaced(last) && Prose.isUnspaced(c)
            : isAfterLine
                && (hyphen == SOFT_HYPHEN
                    || (Character.isLowerCase(last) && Character.isLowerCase(c)));
    if (!joins) {
      releaseHyphen();
      out.append(isGap ? " " : "");
    }
    hyphen = 0;
    if (!isGap && (c == '-' || c == '\u2010' || c == SOFT_HYPHEN)) {
      hyphen = c;
    } else {
      out.append(c);
      last = c;
    }
    isAfterSpace = false;
    isAfterLine = false;
  }

  private void releaseHyphen() {
    if (hyphen != 0) {
      // Inside a line, a soft hyphen that was drawn is a font's name for the ordinary one.
      last = hyphen == SOFT_HYPHEN ? '-' : hyphen;
      out.append(last);
      hyphen = 0;
    }
  }

  private void breakWord() {
    releaseHyphen();
    last = 0;
  }

  private void flush() throws IOException {
    prose.append(out);
    out.setLength(0);
  }

  /**
   * Unicode's normal forms leave these radicals alone, but its look-alikes have them. A font shares
   * a glyph by shape, whereas the word rules fold a radical by its meaning.
   */
  private static final class Radicals {
    private static final SpoofChecker LOOK_ALIKES = new SpoofChecker.Builder().build();

    static char ideographOf(char radical) {
      char alike = LOOK_ALIKES.getSkeleton(String.valueOf(radical)).charAt(0);
      return Character.isIdeographic(alike) ? alike : radical;
    }
  }
}
