package dev.wordmill.cli.results;

import dev.wordmill.count.CollocateCounter;
import dev.wordmill.options.UsageException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The value of {@code --window}: how many words are looked at on each side of a match. */
public record Window(int left, int right) {
  public static final String USUAL = "5";
  private static final Pattern FORM = Pattern.compile("(\\d{1,9})(?:, *(\\d{1,9}))?");

  /** Reads {@code N} or {@code L,R}, each up to {@code widest}. */
  public static Window parse(String text, int widest) {
    Matcher sides = FORM.matcher(text);
    boolean isWellFormed = sides.matches();
    int left = isWellFormed ? Integer.parseInt(sides.group(1)) : 0;
    int right = isWellFormed && sides.group(2) != null ? Integer.parseInt(sides.group(2)) : left;
    if (!CollocateCounter.isWindow(left, right) || Math.max(left, right) > widest) {
      throw new UsageException(
          "--window must be from 1 to " + widest + ", or one number for each side, such as 0,3");
    }
    return new Window(left, right);
  }
}
