package dev.wordmill.words.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.CaseMap;
import com.ibm.icu.text.Normalizer2;
import java.io.ByteArrayOutputStream;
import java.util.Locale;

/**
 * Gives a piece of text the spelling under which it is counted: its case and, for real words, its
 * normal form. One per thread.
 *
 * <p>The result of {@link #normalize} is read from {@link #bytes}, {@link #offset} and {@link
 * #length}. Text that needs no change is not copied, and short ASCII is spelled without allocation.
 */
public final class WordNormalizer {
  /** NFC sorts a letter's marks in quadratic time, so more than this are normalised in groups. */
  private static final int MOST_MARKS = 256;

  /** Spelling makes several copies of its text, so a longer word is spelled in parts. */
  private static final int PART_BYTES = 1 << 12;

  private final boolean lower;
  private final boolean normalize;
  private final boolean dotlessI;
  private final Locale locale;
  private final byte[] scratch = new byte[256];

  private byte[] bytes = scratch;
  private int offset;
  private int length;

  /** {@code language} is a code such as {@code tr}, or empty. */
  public WordNormalizer(boolean lower, boolean normalize, String language) {
    this.lower = lower;
    this.normalize = normalize;
    dotlessI = language.equals("tr") || language.equals("az");
    locale = language.isEmpty() ? Locale.ROOT : Locale.forLanguageTag(language);
  }

  public byte[] bytes() {
    return bytes;
  }

  public int offset() {
    return offset;
  }

  public int length() {
    return length;
  }

  /** Lets go of the last result, which may be as large as a token. */
  public void release() {
    bytes = scratch;
  }

  /** Spells an entry of a word list. The result is empty if nothing of it is left. */
  public String spellEntry(String entry) {
    byte[] text = entry.getBytes(UTF_8);
    normalize(text, 0, text.length);
    trimEdges();
    return new String(bytes, offset, length, UTF_8);
  }

  public void normalize(byte[] text, int start, int end) {
    int capitals = 0;
    for (int at = start; at < end; at++) {
      byte b = text[at];
      if (b < 0) {
        spellUnicode(text, start, end);
        return;
      }
      if (b >= 'A' && b <= 'Z') {
        capitals++;
      }
    }
    if (lower && capitals > 0) {
      lowerAscii(text, start, end, capitals);
    } else {
      setResult(text, start, end - start);
    }
  }

  /** Drops the underscores and ZWNJs around the last result, where the rules do so. */
  public void trimEdges() {
    if (normalize) {
      while (length > 0 && isDroppedAtEdge(offset)) {
        int width = Utf8.width(bytes[offset]);
        offset += width;
        length -= width;
      }
      while (length > 0 && isDroppedAtEdge(lastCharacter())) {
        length = lastCharacter() - offset;
      }
    }
  }

  private boolean isDroppedAtEdge(int at) {
    return bytes[at] == '_' || (bytes[at] < 0 && Utf8.codePointAt(bytes, at) == Characters.ZWNJ);
  }

  private int lastCharacter() {
    int at = offset + length - 1;
    while (Utf8.isContinuation(bytes[at])) {
      at--;
    }
    return at;
  }

  private void lowerAscii(byte[] text, int start, int end, int capitals) {
    int room = end - start + (dotlessI ? capitals : 0);
    byte[] out = room <= scratch.length ? scratch : new byte[room];
    int size = 0;
    for (int at = start; at < end; at++) {
      byte b = text[at];
      if (b == 'I' && dotlessI) {
        out[size++] = (byte) 0xC4; // ı
        out[size++] = (byte) 0xB1;
      } else {
        out[size++] = b >= 'A' && b <= 'Z' ? (byte) (b | 0x20) : b;
      }
    }
    setResult(out, 0, size);
  }

  private void spellUnicode(byte[] text, int start, int end) {
    if ((!lower && !normalize) || needsNoSpelling(text, start, end)) {
      setResult(text, start, end - start);
      return;
    }
    byte[] spelled =
        end - start <= PART_BYTES ? spellPart(text, start, end) : spellInParts(text, start, end);
    setResult(spelled, 0, spelled.length);
  }

  private byte[] spellInParts(byte[] text, int start, int end) {
    ByteArrayOutputStream spelled = new ByteArrayOutputStream(end - start);
    int from = start;
    boolean afterPlain = false;
    for (int at = start; at < end; at += Utf8.width(text[at])) {
      if (at - from < PART_BYTES) {
        continue;
      }
      boolean plain = isPlain(Utf8.codePointAt(text, at));
      if (plain && afterPlain) {
        byte[] part = spellPart(text, from, at);
        spelled.write(part, 0, part.length);
        from = at;
      }
      afterPlain = plain && from < at;
    }
    byte[] rest = spellPart(text, from, end);
    spelled.write(rest, 0, rest.length);
    return spelled.toByteArray();
  }

  /** Neither case nor NFC looks across the point between two such characters. */
  private static boolean isPlain(int c) {
    return c != 'Σ'
        && !UCharacter.hasBinaryProperty(c, UProperty.CASE_IGNORABLE)
        && Normalizer2.getNFCInstance().hasBoundaryBefore(c);
  }

  private byte[] spellPart(byte[] text, int start, int end) {
    String word = normalize ? compose(simplify(text, start, end)) : decode(text, start, end);
    if (lower) {
      // Outside Turkish, ICU keeps the dot of İ as a combining mark, which nobody types.
      word = CaseMap.toLower().apply(locale, word.replace('İ', 'i'));
      word = normalize ? compose(word) : word;
    }
    return word.getBytes(UTF_8);
  }

  private static String decode(byte[] text, int start, int end) {
    return new String(text, start, end - start, UTF_8);
  }

  private static String compose(String word) {
    Normalizer2 nfc = Normalizer2.getNFCInstance();
    if (word.length() <= MOST_MARKS) {
      return nfc.normalize(word);
    }
    StringBuilder composed = new StringBuilder();
    int start = 0;
    int marks = 0;
    for (int at = 0; at < word.length(); at = word.offsetByCodePoints(at, 1)) {
      marks = nfc.hasBoundaryBefore(word.codePointAt(at)) ? 0 : marks + 1;
      if (marks > MOST_MARKS) {
        composed.append(nfc.normalize(word.substring(start, at)));
        start = at;
        marks = 1;
      }
    }
    String rest = nfc.normalize(word.substring(start));
    return start == 0 ? rest : composed.append(rest).toString();
  }

  private static String simplify(byte[] text, int start, int end) {
    StringBuilder word = new StringBuilder(Utf8.codePointCount(text, start, end));
    for (int at = start; at < end; at += Utf8.width(text[at])) {
      int c = Utf8.codePointAt(text, at);
      int narrow = c - ('Ａ' - 'A');
      if (c == '’') {
        word.append('\'');
      } else if (narrow >= '0' && narrow <= 'z' && Characters.isLetterOrDigit(narrow)) {
        word.append((char) narrow);
      } else if (!Characters.isInvisible(c)) {
        LookAlikes.appendOrdinary(c, word);
      }
    }
    return word.toString();
  }

  private static boolean needsNoSpelling(byte[] text, int start, int end) {
    for (int at = start; at < end; at += 3) {
      if (!Characters.isPlainCjk(Utf8.codePointAt(text, at))) {
        return false;
      }
    }
    return true;
  }

  private void setResult(byte[] bytes, int offset, int length) {
    this.bytes = bytes;
    this.offset = offset;
    this.length = length;
  }
}
