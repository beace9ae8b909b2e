package dev.wordmill.format.office;

import dev.wordmill.records.RunningText;
import dev.wordmill.words.text.LookAlikes;
import java.io.IOException;
import java.text.Bidi;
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

  /** In font sizes, the distance of single-spaced lines. */
  private static final float USUAL_LEADING = 1.2f;

  /** Lines that are so many times further apart than the last two have a gap between them. */
  private static final float PARAGRAPH_GAP = 1.25f;

  /** In font sizes, the least by which a paragraph's first line is indented. */
  private static final float LEAST_INDENT = 0.8f;

  private static final String SENTENCE_ENDS = ".!?:”’\"。！？：」";

  /** Half-width kana and later forms are as the author typed them, and not a font's doing. */
  private static final char FIRST_TYPED_FORM = '\uFF00';

  private final PdfText out;
  private final StringBuilder letters = new StringBuilder();
  private @Nullable TextPosition lastGlyph;

  /** The last character that was written, or 0 after a break. */
  private char last;

  /** A hyphen that is held back until it is known whether it ends its line, or 0. */
  private char hyphen;

  private boolean isAfterSpace;
  private boolean isAfterLine;
  private boolean isAfterParagraph;

  /** Where the last line started, and how far it lay below the one before, in font sizes. */
  private float lineStart;

  private float leading = USUAL_LEADING;

  PdfLines(PdfText out) {
    this.out = out;
  }

  /** Adds text that has a gap or a line's start before it. */
  void add(String text, List<TextPosition> glyphs) throws IOException {
    if (glyphs.isEmpty()) {
      return;
    }
    TextPosition first = glyphs.get(0);
    if (lastGlyph != null && isAfterLine) {
      isAfterParagraph |= startsParagraph(lastGlyph, first);
    }
    if (lastGlyph == null || isAfterLine) {
      lineStart = first.getX();
    }
    if (lastGlyph != null && isApart(lastGlyph, first)) {
      breakWord();
    }
    isAfterSpace = true;
    lastGlyph = glyphs.get(glyphs.size() - 1);
    withAllSpaces(text, glyphs).chars().forEach(c -> addLetters((char) c));
    out.claim();
  }

  void endLine() {
    isAfterLine = true;
  }

  void end() throws IOException {
    breakWord();
    out.end();
  }

  /** Adds text that the file stores without drawing it, as a paragraph of its own. */
  void addStored(String text) throws IOException {
    breakWord();
    isAfterParagraph = true;
    text.chars().forEach(c -> addLetters((char) c));
    breakWord();
    isAfterParagraph = true;
    out.claim();
  }

  /**
   * A PDF does not mark its paragraphs. One is taken to start with another size of type, below a
   * gap, or with an indent after the end of a sentence; but never with a lower-case letter.
   */
  private boolean startsParagraph(TextPosition before, TextPosition first) {
    float size = Math.max(before.getYScale(), first.getYScale());
    float drop = (first.getY() - before.getY()) / size;
    boolean endsSentence = SENTENCE_ENDS.indexOf(last) >= 0;
    boolean isBelowGap = drop > PARAGRAPH_GAP * leading;
    boolean isIndented = first.getX() - lineStart > LEAST_INDENT * size;
    boolean goesOn =
        hyphen != 0 || first.getUnicode().chars().limit(1).anyMatch(Character::isLowerCase);
    if (drop > SMALLER && (goesOn || !endsSentence)) {
      leading = drop;
    }
    return !goesOn && (isApart(before, first) || isBelowGap || (endsSentence && isIndented));
  }

  private boolean isApart(TextPosition before, TextPosition after) {
    float larger = Math.max(before.getYScale(), after.getYScale());
    return isAfterLine
        ? hyphen == 0 && Math.min(before.getYScale(), after.getYScale()) < SMALLER * larger
        : gapBetween(before, after) > WIDEST_SPACE;
  }

  /** In font sizes. A bitmap font's own size says nothing, so its widths serve too. */
  static float gapBetween(TextPosition before, TextPosition after) {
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
    if (c >= FIRST_TYPED_FORM) {
      addCharacter(c);
      return;
    }
    letters.setLength(0);
    LookAlikes.appendOrdinary(c, letters);
    for (int i = 0; i < letters.length(); i++) {
      addCharacter(letters.charAt(i));
    }
  }

  private void addCharacter(char c) {
    if (c <= ' ' || c == '\u00A0') {
      isAfterSpace = true;
      return;
    }
    boolean isGap = isAfterSpace || isAfterLine || isAfterParagraph;
    boolean joins =
        hyphen == 0
            ? RunningText.isUnspaced(last) && RunningText.isUnspaced(c)
            : isAfterLine
                && (hyphen == SOFT_HYPHEN
                    || (Character.isLowerCase(last) && Character.isLowerCase(c)));
    if (!joins) {
      releaseHyphen();
      if (isGap) {
        out.append(isAfterParagraph ? PdfText.PARAGRAPH_END : isAfterLine ? PdfText.LINE_END : ' ');
      }
    } else if (hyphen != 0 && hyphen != SOFT_HYPHEN) {
      out.append(PdfText.DOUBTFUL_HYPHEN);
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
    isAfterParagraph = false;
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
}
