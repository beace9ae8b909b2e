package dev.wordmill.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.impl.ICUData;
import com.ibm.icu.impl.ICUResourceBundle;
import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacter.SentenceBreak;
import com.ibm.icu.lang.UProperty;
import dev.wordmill.block.Boundaries;
import dev.wordmill.block.Paragraphs;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.tokenize.Tokens;
import dev.wordmill.words.text.Utf8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.MissingResourceException;
import org.jspecify.annotations.Nullable;

/**
 * Where sentences end, by the rules of Unicode's annex 29 and with ICU's abbreviations. ICU's own
 * iterator would need the text as UTF-16, a whole paragraph at a time, and would take several times
 * as long as the count. This looks only at the bytes around each mark.
 *
 * <p>It differs from ICU in four ways. English has a few more abbreviations. A single line break is
 * a space. An abbreviation must be a whole word. And no sentence ends inside a word or an address,
 * so that the words stay the same.
 */
public final class Sentences implements Boundaries {
  /** Characters from here on are of scripts that put no space after a mark. */
  private static final int FIRST_UNSPACED = 0x2E80;

  /** ICU's list for English lacks these, although they hardly ever end a sentence. */
  private static final List<String> MORE_IN_ENGLISH =
      Arrays.asList(
          "Dr. Drs. St. Messrs. Mme. Mlle. Gen. Gov. Sen. Hon. Lieut. e.g. i.e. cf. viz."
              .split(" ", -1));

  private static final int[] ASCII_CLASSES = new int[0x80];

  /** The bytes that may start a mark or a line break. */
  private static final boolean[] IS_OF_INTEREST = new boolean[0x100];

  static {
    for (int c = 0; c < ASCII_CLASSES.length; c++) {
      ASCII_CLASSES[c] = UCharacter.getIntPropertyValue(c, UProperty.SENTENCE_BREAK);
      IS_OF_INTEREST[c] = isMark(ASCII_CLASSES[c]) || Paragraphs.isLineEnd((byte) c);
    }
    Arrays.fill(IS_OF_INTEREST, 0xC2, 0x100, true);
  }

  /** The abbreviations, without their last stop, spelled backwards. */
  private final Node abbreviations = new Node();

  private final boolean endsWithoutSpace;

  /** Takes the abbreviations of the rules' language, or those of English if they name none. */
  public Sentences(WordRules rules) {
    endsWithoutSpace = rules.tokens() != Tokens.SPACED;
    String language = rules.language().isEmpty() ? "en" : rules.language();
    List<String> entries = new ArrayList<>(Arrays.asList(abbreviationsOf(language)));
    if (language.equals("en")) {
      entries.addAll(MORE_IN_ENGLISH);
    }
    for (String entry : entries) {
      // Each part of an abbreviation such as "z. B." has a stop that ends nothing.
      for (String part : entry.split("[ \u00A0]", -1)) {
        if (part.endsWith(".")) {
          abbreviations.add(part.substring(0, part.length() - 1).getBytes(UTF_8));
        }
      }
    }
  }

  private static String[] abbreviationsOf(String language) {
    try {
      // With a fallback, a language without a list would get that of the machine's locale.
      return ICUResourceBundle.getBundleInstance(
              ICUData.ICU_BRKITR_BASE_NAME, language, ICUResourceBundle.ICU_DATA_CLASS_LOADER, true)
          .get("exceptions")
          .get("SentenceBreak")
          .getStringArray();
    } catch (MissingResourceException hasNoList) {
      return new String[0];
    }
  }

  @Override
  public int next(byte[] text, int from, int to, boolean isWhole) {
    for (int at = from; at < to; at++) {
      if (!IS_OF_INTEREST[text[at] & 0xFF]) {
        continue;
      }
      int end = 0;
      if (Paragraphs.isLineEnd(text[at])) {
        int line = Paragraphs.afterLineEnd(text, at, to);
        int first = Paragraphs.afterIndent(text, line, to);
        end = first == to ? -1 : Paragraphs.isLineEnd(text[first]) ? line : 0;
      } else if (isMark(classAt(text, at, to))) {
        end = endAfterMark(text, from, at, to, isWhole);
      }
      if (end != 0) {
        return end > 0 ? end : ~at;
      }
    }
    return ~to;
  }

  /** Where the next sentence starts; 0 if the mark ends none, and -1 if more text has to tell. */
  private int endAfterMark(byte[] text, int from, int mark, int to, boolean isWhole) {
    int closed = after(text, mark, to);
    while (closed < to && isClosing(classAt(text, closed, to))) {
      closed = after(text, closed, to);
    }
    int next = closed;
    for (; next < to && isSpace(classAt(text, next, to)); next = after(text, next, to)) {
      if (endsParagraph(text, next, to)) {
        return 0;
      }
    }
    if (next == to) {
      return -1;
    }
    int following = classAt(text, next, to);
    boolean isStop = classAt(text, mark, to) == SentenceBreak.ATERM;
    if (following == SentenceBreak.SCONTINUE || isMark(following)) {
      return 0;
    }
    boolean hasSpace = false;
    for (int at = closed; at < next && !hasSpace; at++) {
      hasSpace = ChunkReader.isSeparator(text[at]);
    }
    if (!hasSpace) {
      boolean partsWords =
          next > closed
              || (!isStop && (text[mark] < 0 || codePointAt(text, next, to) >= FIRST_UNSPACED));
      if (!endsWithoutSpace || !partsWords) {
        return 0;
      }
    }
    if (!isStop) {
      return next;
    }
    boolean isAbbreviation = closed == mark + 1 && followsAbbreviation(text, from, mark);
    return isAbbreviation ? 0 : unlessLowerCaseFollows(text, next, to, isWhole);
  }

  /** After a full stop, the sentence goes on if the next letter is a small one. */
  private static int unlessLowerCaseFollows(byte[] text, int next, int to, boolean isWhole) {
    for (int at = next; at < to; at = after(text, at, to)) {
      int kind = classAt(text, at, to);
      if (isLetter(kind) || isMark(kind) || endsParagraph(text, at, to)) {
        return kind == SentenceBreak.LOWER ? 0 : next;
      }
    }
    return isWhole ? next : -1;
  }

  private static boolean endsParagraph(byte[] text, int at, int to) {
    if (!Paragraphs.isLineEnd(text[at])) {
      return false;
    }
    int first = Paragraphs.afterIndent(text, Paragraphs.afterLineEnd(text, at, to), to);
    return first < to && Paragraphs.isLineEnd(text[first]);
  }

  private boolean followsAbbreviation(byte[] text, int from, int stop) {
    Node node = abbreviations;
    for (int at = stop - 1; at >= from; at--) {
      node = node.before[text[at] & 0xFF];
      if (node == null) {
        return false;
      } else if (node.isWhole && startsWord(text, from, at)) {
        return true;
      }
    }
    return false;
  }

  private static boolean startsWord(byte[] text, int from, int at) {
    int before = at - 1;
    while (before > from && Utf8.isContinuation(text[before])) {
      before--;
    }
    return at == from || !isLetter(classAt(text, before, at));
  }

  private static boolean isMark(int kind) {
    return kind == SentenceBreak.ATERM || kind == SentenceBreak.STERM;
  }

  private static boolean isLetter(int kind) {
    return kind == SentenceBreak.LOWER
        || kind == SentenceBreak.UPPER
        || kind == SentenceBreak.OLETTER;
  }

  private static boolean isClosing(int kind) {
    return kind == SentenceBreak.CLOSE
        || kind == SentenceBreak.EXTEND
        || kind == SentenceBreak.FORMAT;
  }

  private static boolean isSpace(int kind) {
    return kind == SentenceBreak.SP
        || kind == SentenceBreak.LF
        || kind == SentenceBreak.CR
        || kind == SentenceBreak.SEP;
  }

  private static int classAt(byte[] text, int at, int to) {
    return text[at] >= 0
        ? ASCII_CLASSES[text[at]]
        : UCharacter.getIntPropertyValue(codePointAt(text, at, to), UProperty.SENTENCE_BREAK);
  }

  /** Where the character that starts at {@code at} ends. */
  private static int after(byte[] text, int at, int to) {
    int end = at + 1;
    while (text[at] < 0 && end < to && Utf8.isContinuation(text[end])) {
      end++;
    }
    return end;
  }

  /** Bytes that are not UTF-8, which the user may have accepted, give U+FFFD. */
  private static int codePointAt(byte[] text, int at, int to) {
    int width = after(text, at, to) - at;
    if (width != Utf8.width(text[at]) || width == 1) {
      return text[at] >= 0 ? text[at] : 0xFFFD;
    }
    int c = Utf8.codePointAt(text, at);
    return Character.isValidCodePoint(c) ? c : 0xFFFD;
  }

  /** The abbreviations that end in the same bytes. */
  private static final class Node {
    final @Nullable Node[] before = new Node[0x100];
    boolean isWhole;

    void add(byte[] word) {
      Node node = this;
      for (int at = word.length - 1; at >= 0; at--) {
        Node next = node.before[word[at] & 0xFF];
        if (next == null) {
          next = new Node();
          node.before[word[at] & 0xFF] = next;
        }
        node = next;
      }
      node.isWhole = true;
    }
  }
}
