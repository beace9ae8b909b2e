package dev.wordmill.format.office;

import dev.wordmill.records.Prose;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of a Word document, in any of its three formats, with its fields as they are shown.
 *
 * <p>A field is a code and then a result. Only the result is seen, and only if the field is not
 * itself inside another's code. A few fields have no result, because Word draws them from the code.
 */
final class WordText {
  static final String HARD_HYPHEN = "\u2011";

  /** In .doc and RTF, this number for a list's chosen entry means that the default is shown. */
  static final int NO_CHOICE = 25;

  private static final int DEEPEST_FIELD = 1000;

  /** No code from which text is drawn is longer. */
  private static final int LONGEST_CODE = 500;

  /** A phonetic guide is stored as an equation that overlays "(reading)", raised, on its base. */
  private static final Pattern GUIDED_TEXT =
      Pattern.compile("(?is)EQ\\b.*\\\\s\\\\(?:up|do) ?-?\\d++ ?\\(.*?\\) ?[,;]([^\\\\]*)\\)");

  private static final Pattern BUTTON = Pattern.compile("(?is)(?:MACRO|GOTO)BUTTON +\\S+ (.*)");
  private static final Pattern SIGN = Pattern.compile("(?i)EQ\\b|SYMBOL\\b|FORMCHECKBOX");

  private final Prose prose;
  private final Deque<Field> open = new ArrayDeque<>();
  private int fieldsInCode;
  private boolean isRaised;

  // Of the last text that was shown: whether it was raised, and whether that began with a digit.
  private boolean wasRaised;
  private boolean wasRaisedNumber;

  WordText(Prose prose) {
    this.prose = prose;
  }

  void startField() throws IOException {
    if (open.size() >= DEEPEST_FIELD) {
      throw new IOException("its fields are nested deeper than the limit of " + DEEPEST_FIELD);
    }
    open.push(new Field());
    fieldsInCode++;
  }

  /** Ends the code of the innermost field. */
  void startResult() {
    if (isInOwnCode()) {
      open.element().isInCode = false;
      fieldsInCode--;
    }
  }

  void endField() throws IOException {
    startResult();
    Field field = open.poll();
    if (field != null && !field.hasResult) {
      append(field.drawn());
    }
  }

  /** Says which entry the innermost field shows, if it is a drop-down list. */
  void setChoice(String entry) {
    if (!open.isEmpty()) {
      open.element().choice = entry;
    }
  }

  /** Whether what comes next is in the code of any field. */
  boolean isInCode() {
    return fieldsInCode > 0;
  }

  /** Whether what comes next is in the code of the innermost field. */
  boolean isInOwnCode() {
    return !open.isEmpty() && open.element().isInCode;
  }

  boolean isInCodeOf(String kind) {
    return isInOwnCode() && open.element().code.indexOf(kind) >= 0;
  }

  void append(String text) throws IOException {
    Field field = open.peek();
    if (field != null && field.isInCode) {
      field.code.append(text, 0, Math.min(text.length(), LONGEST_CODE - field.code.length()));
    } else if (!isInCode() && !text.isEmpty()) {
      partFromRaisedNumber(text);
      prose.append(text.replace("\u00AD", "").replace('\n', ' '));
      if (!text.isBlank()) {
        markResult();
      }
    }
  }

  /** Says whether the text that follows is a superscript. */
  void setRaised(boolean raised) {
    isRaised = raised;
  }

  /** A raised number, such as a citation, is no part of a word, unlike the ending of 1st. */
  private void partFromRaisedNumber(String text) throws IOException {
    if (isRaised != wasRaised) {
      boolean isNumber = isRaised && Character.isDigit(text.charAt(0));
      if (isNumber || wasRaisedNumber) {
        prose.append(" ");
      }
      wasRaised = isRaised;
      wasRaisedNumber = isNumber;
    }
  }

  private void markResult() {
    for (Field field : open) {
      if (field.hasResult) {
        break;
      }
      field.hasResult = true;
    }
  }

  /** Adds text that floats beside the paragraph in which it is anchored, if there is any. */
  void appendApart(String text) throws IOException {
    if (!text.isEmpty()) {
      endParagraph();
      append(text);
      endParagraph();
    }
  }

  void breakLine() {
    if (!isInCode()) {
      prose.breakLine();
    }
  }

  void endParagraph() {
    if (!isInCode()) {
      prose.endParagraph();
    }
  }

  private static final class Field {
    private final StringBuilder code = new StringBuilder();
    private boolean isInCode = true;
    private boolean hasResult;
    private String choice = "";

    /** What Word shows for a field without a result. A sign is no word, but parts two. */
    String drawn() {
      String trimmed = code.toString().trim();
      for (Pattern pattern : List.of(GUIDED_TEXT, BUTTON)) {
        Matcher shown = pattern.matcher(trimmed);
        if (shown.matches()) {
          return shown.group(1);
        }
      }
      return SIGN.matcher(trimmed).lookingAt() ? " " : choice;
    }
  }
}
