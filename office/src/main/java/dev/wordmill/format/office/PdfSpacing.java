package dev.wordmill.format.office;

import dev.wordmill.records.RunningText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pdfbox.text.TextPosition;

/**
 * Removes from a page's glyphs the spaces and gaps that part no words, before words are made of
 * them. All distances are in font sizes.
 */
final class PdfSpacing {
  /** Glyphs that are closer than this are set without a gap. */
  private static final float TOUCHING = 0.05f;

  /** Evenly spaced letters with a smaller gap are one word, as no word space is that narrow. */
  private static final float NARROWEST_WORD_SPACE = 0.2f;

  private static final float WIDEST_LETTER_SPACE = 0.6f;

  /** Kerning moves a letter by up to this much, and a word space by more. */
  static final float KERNING = 0.12f;

  /** A page on which one glyph in so many is a space draws its word spaces. TeX draws none. */
  private static final int GLYPHS_PER_SPACE = 20;

  private static final int FEWEST_SPACED_LETTERS = 3;

  private PdfSpacing() {}

  /** {@code spaced} holds the glyphs that the file itself says are letter-spaced. */
  static void mend(List<TextPosition> glyphs, Set<TextPosition> spaced) {
    dropCoveredSpaces(glyphs);
    long spaces = glyphs.stream().filter(PdfSpacing::isSpace).count();
    boolean drawsSpaces = spaces * GLYPHS_PER_SPACE >= glyphs.size();
    for (int start = 0, end = 1; end <= glyphs.size(); end++) {
      if (end == glyphs.size() || !standsLoose(glyphs.get(end - 1), glyphs.get(end))) {
        // A letter that touches another belongs to an ordinary word beside the run.
        int from = start > 0 && isInWord(glyphs, start - 1) ? start + 1 : start;
        int to = end < glyphs.size() && isInWord(glyphs, end - 1) ? end - 1 : end;
        if (to - from >= FEWEST_SPACED_LETTERS) {
          closeUp(glyphs.subList(from, to), drawsSpaces, spaced);
        }
        start = end;
      }
    }
  }

  /** Some programs draw a space on top of a ligature, to make up for the letter that it saves. */
  private static void dropCoveredSpaces(List<TextPosition> glyphs) {
    List<TextPosition> kept = new ArrayList<>(glyphs.size());
    for (int i = 0; i < glyphs.size(); i++) {
      boolean isCovered =
          i > 0
              && i + 1 < glyphs.size()
              && isSpace(glyphs.get(i))
              && !isSpace(glyphs.get(i - 1))
              && PdfLines.gapBetween(glyphs.get(i - 1), glyphs.get(i)) < -KERNING
              && touches(glyphs.get(i - 1), glyphs.get(i + 1));
      if (!isCovered) {
        kept.add(glyphs.get(i));
      }
    }
    glyphs.clear();
    glyphs.addAll(kept);
  }

  /**
   * Joins the letters of a run whose glyphs all stand loose, if it is letter-spaced text. It could
   * also be words of one letter, as in a formula, so there must be a sign that it is not.
   */
  private static void closeUp(
      List<TextPosition> run, boolean drawsSpaces, Set<TextPosition> spaced) {
    double[] gaps =
        IntStream.range(1, run.size())
            .filter(i -> isLetter(run.get(i - 1)) && isLetter(run.get(i)))
            .mapToDouble(i -> PdfLines.gapBetween(run.get(i - 1), run.get(i)))
            .sorted()
            .toArray();
    if (gaps.length < FEWEST_SPACED_LETTERS - 1) {
      return;
    }
    double usual = gaps[(gaps.length - 1) / 2];
    boolean isLetterSpaced =
        drawsSpaces
            || spaced.containsAll(run)
            || (usual < NARROWEST_WORD_SPACE && gaps.length >= FEWEST_SPACED_LETTERS);
    for (int i = 1; isLetterSpaced && usual <= WIDEST_LETTER_SPACE && i < run.size(); i++) {
      TextPosition next = run.get(i);
      if (PdfLines.gapBetween(run.get(i - 1), next) <= usual + KERNING) {
        run.set(
            i - 1,
            copy(
                run.get(i - 1),
                next.getTextMatrix().getTranslateX(),
                next.getTextMatrix().getTranslateY()));
      }
    }
  }

  private static boolean standsLoose(TextPosition before, TextPosition after) {
    float gap = PdfLines.gapBetween(before, after);
    boolean isAtSpace = isSpace(before) || isSpace(after);
    return isOnOneLine(before, after)
        && (gap > TOUCHING || isAtSpace)
        && gap <= 2 * WIDEST_LETTER_SPACE;
  }

  private static boolean isInWord(List<TextPosition> glyphs, int first) {
    return isLetter(glyphs.get(first))
        && isLetter(glyphs.get(first + 1))
        && PdfLines.gapBetween(glyphs.get(first), glyphs.get(first + 1)) <= TOUCHING
        && isOnOneLine(glyphs.get(first), glyphs.get(first + 1));
  }

  private static boolean touches(TextPosition before, TextPosition after) {
    return isOnOneLine(before, after) && Math.abs(PdfLines.gapBetween(before, after)) < TOUCHING;
  }

  private static boolean isOnOneLine(TextPosition before, TextPosition after) {
    return Math.abs(before.getY() - after.getY()) <= TOUCHING * before.getYScale();
  }

  private static boolean isSpace(TextPosition glyph) {
    return glyph.getUnicode().equals(" ") || glyph.getUnicode().equals("\u00A0");
  }

  /** Gaps between Chinese or Japanese characters part no words anyway. */
  private static boolean isLetter(TextPosition glyph) {
    String text = glyph.getUnicode();
    return !text.isEmpty()
        && Character.isLetter(text.charAt(0))
        && !RunningText.isUnspaced(text.charAt(0));
  }

  /** The same glyph, on a page that is turned so that it is upright, and ending at this point. */
  static TextPosition copy(TextPosition glyph, float endX, float endY) {
    return new TextPosition(
        (int) glyph.getDir(),
        glyph.getPageWidth(),
        glyph.getPageHeight(),
        glyph.getTextMatrix(),
        endX,
        endY,
        glyph.getHeight(),
        glyph.getIndividualWidths()[0],
        glyph.getWidthOfSpace(),
        glyph.getUnicode(),
        glyph.getCharacterCodes(),
        glyph.getFont(),
        glyph.getFontSize(),
        (int) glyph.getFontSizeInPt());
  }
}
