package dev.wordmill.format.values;

import dev.wordmill.input.Content;
import java.io.IOException;
import java.util.function.Supplier;

/** The limits on how much text a reader may hold at once, and how much it may make of a file. */
public final class TextLimits {
  /** How an error goes on after it has named what expands, as in "its macros". */
  public static final String EXPAND_TOO_FAR = " expand past the limit of 100 times its size";

  private static final int LARGEST_GROWTH = 100;
  private static final int ALWAYS_ALLOWED = 16 << 20;

  private TextLimits() {}

  /** Sets memory aside for a text, or throws an error that calls it {@code what}, as in "a row". */
  public static void hold(Content content, long length, Supplier<String> what) throws IOException {
    if (!content.holdText(length)) {
      throw content.limits().tooLong(content.file() + ": " + what.get());
    }
  }

  /** The most text that entities, macros or abbreviations may make of so many characters. */
  public static long longestExpansion(long sourceLength) {
    return ALWAYS_ALLOWED + LARGEST_GROWTH * sourceLength;
  }
}
