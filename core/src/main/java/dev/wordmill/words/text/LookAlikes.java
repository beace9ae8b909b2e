package dev.wordmill.words.text;

import com.ibm.icu.text.Normalizer2;

/** Characters that print as ordinary letters but have codes of their own, as PDF is full of. */
public final class LookAlikes {
  private static final int FIRST_RADICAL = 0x2E80;
  private static final int FIRST_KANGXI_RADICAL = 0x2F00;
  private static final int LAST_RADICAL = 0x2FD5;

  /**
   * The block CJK Radicals Supplement, by Unicode's property Equivalent_Unified_Ideograph, which
   * ICU lacks. A hyphen marks those that have no equivalent in the BMP.
   */
  private static final String IDEOGRAPHS =
      "-厂乛乚乙亻冂-刀刂卜㔾小小兀尣尢-巳幺彑-忄心扌攵-旡日月歺母"
          + "民氵氺灬爫爫丬牛犭王-目示礻-糹纟罓罒㓁冗-羊--耂肀聿肉-艹艹"
          + "艹虎衤覀西见角-讠贝-车辶辶辶邑钅長镸长门-阝雨青韦页风飞食-飠"
          + "饣-马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟";

  private LookAlikes() {}

  /** The ideograph that a radical stands for. Any other character is returned as it is. */
  public static int ideograph(int c) {
    if (c < FIRST_RADICAL || c > LAST_RADICAL) {
      return c;
    }
    if (c >= FIRST_KANGXI_RADICAL) {
      return Normalizer2.getNFKCInstance().getDecomposition(c).charAt(0);
    }
    int index = c - FIRST_RADICAL;
    return index < IDEOGRAPHS.length() && IDEOGRAPHS.charAt(index) != '-'
        ? IDEOGRAPHS.charAt(index)
        : c;
  }

  /** Appends the ordinary letters that a character stands for, or else the character. */
  public static void appendOrdinary(int c, StringBuilder word) {
    String letters = isVariantForm(c) ? Normalizer2.getNFKCInstance().getDecomposition(c) : null;
    if (letters == null) {
      word.appendCodePoint(ideograph(c));
      return;
    }
    for (int i = 0; i < letters.length(); i++) {
      // The forms of Arabic vowel marks stand on a space or a tatweel.
      if (letters.charAt(i) != ' ' && letters.charAt(i) != Characters.TATWEEL) {
        word.append(letters.charAt(i));
      }
    }
  }

  /** Ligatures, presentation forms but for two that are whole phrases, and half-width kana. */
  private static boolean isVariantForm(int c) {
    return c == 'Ĳ'
        || c == 'ĳ'
        || (c >= 0xFB00 && c <= 0xFDF9)
        || (c >= 0xFE70 && c <= 0xFEFC)
        || (c >= 0xFF66 && c <= 0xFF9F);
  }
}
