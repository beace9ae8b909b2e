package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import dev.wordmill.records.Prose;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of a whole PDF. It is held until the end, because only the rest of the document shows
 * whether a hyphen at a line's end belongs to the word, as in "well-known", or was put there by the
 * typesetter, as in "exam-ple".
 */
final class PdfText {
  // Control characters never come from the page, so they can mark places in its text.
  static final char LINE_END = '\n';
  static final char PARAGRAPH_END = '\f';
  static final char DOUBTFUL_HYPHEN = '\u0001';

  /** Two bytes, and room for the words around doubtful hyphens. */
  private static final int HEAP_PER_CHARACTER = 3;

  private static final int HEAP_PER_HYPHEN = 300;
  private static final int PIECE_LENGTH = 1 << 14;

  /** Letters, with any hyphens between them. */
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}][\\p{L}\\p{M}\\x01\u2010-]*+");

  private final Content content;
  private final Prose prose;

  /** No word lies in two pieces. */
  private final List<String> pieces = new ArrayList<>();

  private final StringBuilder piece = new StringBuilder();
  private long unclaimed;

  /** The spellings that would decide a hyphen, each with whether the document has it. */
  private final Map<String, Boolean> spellings = new HashMap<>();

  PdfText(Content content, Prose prose) {
    this.content = content;
    this.prose = prose;
  }

  void append(char c) {
    piece.append(c);
    unclaimed += c == DOUBTFUL_HYPHEN ? HEAP_PER_HYPHEN : HEAP_PER_CHARACTER;
    if (piece.length() >= PIECE_LENGTH && (c == ' ' || c == LINE_END || c == PARAGRAPH_END)) {
      pieces.add(piece.toString());
      piece.setLength(0);
    }
  }

  /** Claims the memory for what has been appended. */
  void claim() throws IOException {
    content.claim(unclaimed);
    unclaimed = 0;
  }

  /** Decides the hyphens, and writes the text. */
  void end() throws IOException {
    pieces.add(piece.toString());
    for (String text : pieces) {
      for (int at = 0; (at = text.indexOf(DOUBTFUL_HYPHEN, at) + 1) > 0; ) {
        Halves halves = Halves.around(text, at - 1);
        for (String spelling :
            List.of(halves.left, halves.right, halves.joined(), halves.hyphenated())) {
          spellings.put(spelling, false);
        }
      }
    }
    if (!spellings.isEmpty()) {
      pieces.forEach(this::findSpellings);
    }
    for (String text : pieces) {
      write(text);
    }
  }

  private void findSpellings(String text) {
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      String before = "";
      // A part with a doubtful hyphen in it matches no spelling, so it is no evidence.
      for (String part : lowerCase(word.group()).replace('\u2010', '-').split("-", -1)) {
        spellings.replace(part, true);
        if (!before.isEmpty()) {
          spellings.replace(before + "-" + part, true);
        }
        before = part;
      }
    }
  }

  private void write(String text) throws IOException {
    int from = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c < ' ') {
        prose.append(text.substring(from, at));
        from = at + 1;
        switch (c) {
          case LINE_END -> prose.breakLine();
          case PARAGRAPH_END -> prose.endParagraph();
          default -> prose.append(isCompound(Halves.around(text, at)) ? "-" : "");
        }
      }
    }
    prose.append(text.substring(from));
  }

  private boolean isCompound(Halves halves) {
    return has(halves.hyphenated())
        || (!has(halves.joined()) && has(halves.left) && has(halves.right));
  }

  private boolean has(String spelling) {
    return spellings.getOrDefault(spelling, false);
  }

  private static String lowerCase(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** The letters on each side of a doubtful hyphen, in lower case. */
  private record Halves(String left, String right) {
    static Halves around(String text, int hyphen) {
      int start = hyphen;
      while (start > 0 && isLetter(text.charAt(start - 1))) {
        start--;
      }
      int end = hyphen + 1;
      while (end < text.length() && isLetter(text.charAt(end))) {
        end++;
      }
      return new Halves(
          lowerCase(text.substring(start, hyphen)), lowerCase(text.substring(hyphen + 1, end)));
    }

    private static boolean isLetter(char c) {
      return Character.isLetter(c) || Character.getType(c) == Character.NON_SPACING_MARK;
    }

    String joined() {
      return left + right;
    }

    String hyphenated() {
      return left + "-" + right;
    }
  }
}
