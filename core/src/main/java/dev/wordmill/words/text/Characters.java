package dev.wordmill.words.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;

/**
 * The character classes of the word rules. They come from ICU, since the JDK's tables vary by
 * version. Each test answers for ASCII by itself, so that ASCII text loads no ICU class.
 */
public final class Characters {
  /** Stretches an Arabic word, and is no letter to its readers. */
  public static final char TATWEEL = '\u0640';

  public static final char ZWNJ = '\u200C';

  private Characters() {}

  /** Unicode's White_Space property. */
  public static boolean isSpace(int c) {
    if (c < 0x2000) {
      return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85 || c == 0xA0 || c == 0x1680;
    }
    return c <= 0x200A || c == 0x2028 || c == 0x2029 || c == 0x202F || c == 0x205F || c == 0x3000;
  }

  public static boolean endsRun(int c) {
    switch (c) {
      case '。':
      case '，':
      case '、':
      case '；':
      case '：':
      case '！':
      case '？':
        return true;
      default:
        return isSpace(c);
    }
  }

  public static boolean isLetter(int c) {
    if (c < 0x80) {
      return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }
    // Turkish lower-casing makes ı out of ASCII.
    return c == 'ı' || isCommonHan(c) || UCharacter.isLetter(c);
  }

  /** The general categories L, Nd and Nl, less the tatweel, and radicals that stand for letters. */
  public static boolean isLetterOrDigit(int c) {
    if (c < 0x80) {
      return isLetter(c) || (c >= '0' && c <= '9');
    }
    return isPlainCjk(c)
        || (UCharacter.isLetterOrDigit(c) && c != TATWEEL)
        || LookAlikes.ideograph(c) != c
        || UCharacter.getType(c) == UCharacterCategory.LETTER_NUMBER;
  }

  public static boolean holdsLetterOrDigit(byte[] text, int start, int end) {
    for (int at = start; at < end; at += Utf8.width(text[at])) {
      if (isLetterOrDigit(Utf8.codePointAt(text, at))) {
        return true;
      }
    }
    return false;
  }

  /** The Han script, but for its two combining marks. */
  public static boolean isHan(int c) {
    if (isPlainCjk(c)) {
      return isCommonHan(c);
    }
    return c >= 0x2E80 && UScript.getScript(c) == UScript.HAN && !isAttached(c);
  }

  public static boolean isAllHan(String word) {
    for (int at = 0; at < word.length(); at += Character.charCount(word.codePointAt(at))) {
      if (!isHan(word.codePointAt(at))) {
        return false;
      }
    }
    return true;
  }

  public static boolean isKana(int c) {
    if (c < 0x3041 || isCommonHan(c)) {
      return false;
    }
    if (c <= 'ゖ' || (c >= 'ァ' && c <= 'ヺ')) {
      return true;
    }
    int script = UScript.getScript(c);
    return script == UScript.HIRAGANA || script == UScript.KATAKANA;
  }

  /** Han, kana, and the marks that lengthen a vowel or close a letter. */
  public static boolean isJapanese(int c) {
    return isHan(c) || isKana(c) || c == 'ー' || c == 'ｰ' || c == '〆';
  }

  public static boolean isHangul(int c) {
    return (c >= '가' && c <= '힣')
        || (c >= 0x1100
            && !isCommonHan(c)
            && UScript.getScript(c) == UScript.HANGUL
            && isLetter(c));
  }

  /** Whether the script writes no spaces between words: Han, kana, Thai and its neighbours. */
  public static boolean isUnspaced(int c) {
    return c >= 0x80
        && (isHan(c)
            || isKana(c)
            || UCharacter.getIntPropertyValue(c, UProperty.LINE_BREAK)
                == UCharacter.LineBreak.COMPLEX_CONTEXT);
  }

  /** Whether it belongs to the character before it: rule WB4 of UAX #29. */
  public static boolean isAttached(int c) {
    if (c < 0x80 || isPlainCjk(c)) {
      return false;
    }
    int kind = UCharacter.getIntPropertyValue(c, UProperty.WORD_BREAK);
    return kind == UCharacter.WordBreak.EXTEND
        || kind == UCharacter.WordBreak.FORMAT
        || kind == UCharacter.WordBreak.ZWJ;
  }

  /** Whether it is no part of a word and joins none, like most punctuation and symbols. */
  public static boolean standsBetweenWords(int c) {
    return !isLetterOrDigit(c)
        && UCharacter.getIntPropertyValue(c, UProperty.WORD_BREAK) == UCharacter.WordBreak.OTHER
        && !isUnspaced(c);
  }

  /**
   * The ordinary form of a compatibility ideograph or a radical; any other Han character as it is.
   */
  public static int canonicalHan(int c) {
    String decomposed = c < 0xF900 ? null : Normalizer2.getNFCInstance().getDecomposition(c);
    return decomposed == null ? LookAlikes.ideograph(c) : decomposed.codePointAt(0);
  }

  /**
   * The tatweel, variation selectors and format characters, but for ZWNJ and ZWJ, which are
   * spelling in Persian and Indic scripts.
   */
  public static boolean isInvisible(int c) {
    return c >= 0x80
        && c != ZWNJ
        && c != 0x200D
        && (c == TATWEEL
            || UCharacter.getType(c) == UCharacterCategory.FORMAT
            || UCharacter.hasBinaryProperty(c, UProperty.VARIATION_SELECTOR));
  }

  /** The usual Han, kana and Hangul: letters of three bytes, which no spelling rule changes. */
  static boolean isPlainCjk(int c) {
    return isCommonHan(c)
        || (c >= 'ぁ' && c <= 'ゖ')
        || (c >= 'ァ' && c <= 'ヺ')
        || c == 'ー'
        || (c >= '가' && c <= '힣');
  }

  /** The main block of ideographs: all letters, without case, and unchanged by NFC. */
  private static boolean isCommonHan(int c) {
    return c >= 0x4E00 && c <= 0x9FFF;
  }
}
