package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a user's regular expression, and fails with a message where Java's matcher would hang or
 * overflow the stack. Work is counted in characters read, not in time, so that the verdict is the
 * same on any machine. One per thread.
 */
public final class GuardedMatcher {
  /** Enough for a pattern that starts over at each of 20,000 characters: about a second. */
  private static final long READS_PER_TEXT = 250_000_000;

  private static final int READS_PER_CHARACTER = 100;
  private static final int USUAL_CHARS = 1 << 10;
  private static final int SHOWN_CHARS = 30;

  private final Matcher matcher;
  private final int group;
  private final long readsPerCharacter;
  private final Text text = new Text();
  private final char[] usual;

  /** For any number of texts. */
  public GuardedMatcher(Pattern pattern) {
    this(pattern, USUAL_CHARS);
  }

  private GuardedMatcher(Pattern pattern, int usualChars) {
    matcher = pattern.matcher(text);
    group = Math.min(1, matcher.groupCount());
    // A list of alternatives reads each character once for each of them.
    readsPerCharacter = READS_PER_CHARACTER + (long) pattern.pattern().length();
    usual = new char[usualChars];
  }

  /** What the first match keeps of a value, or else the empty string. */
  static String firstIn(String value, Pattern pattern) throws BadInputException {
    GuardedMatcher matcher = new GuardedMatcher(pattern, 0);
    matcher.reset(value.toCharArray(), value.length());
    return matcher.find() ? value.substring(matcher.start(), matcher.end()) : "";
  }

  static boolean isFoundIn(String value, Pattern pattern) throws BadInputException {
    GuardedMatcher matcher = new GuardedMatcher(pattern, 0);
    matcher.reset(value.toCharArray(), value.length());
    return matcher.find();
  }

  /** Starts on valid UTF-8, and returns how many chars it has. */
  public int reset(byte[] utf8, int offset, int length) {
    char[] chars = length <= usual.length ? usual : new char[length];
    int signs = 0;
    for (int i = 0; i < length; i++) {
      chars[i] = (char) utf8[offset + i];
      signs |= utf8[offset + i];
    }
    if (signs >= 0) {
      reset(chars, length);
    } else {
      CharBuffer decoded = CharBuffer.wrap(chars);
      UTF_8.newDecoder().decode(ByteBuffer.wrap(utf8, offset, length), decoded, true);
      reset(chars, decoded.position());
    }
    return text.length;
  }

  private void reset(char[] chars, int length) {
    text.chars = chars;
    text.length = length;
    text.readsLeft = READS_PER_TEXT + readsPerCharacter * length;
    matcher.reset();
  }

  /** Moves to the next match, or returns false. */
  public boolean find() throws BadInputException {
    try {
      return matcher.find();
    } catch (TooManyReads e) {
      throw failure("backtracks too much", "avoid a repeat within a repeat, and .* at the start");
    } catch (StackOverflowError e) {
      throw failure(
          "overflows the stack", "repeat a class such as [ab]* in place of a group such as (a|b)*");
    }
  }

  /** Of the first group, or of the match if there are no groups. An unused group is empty. */
  public int start() {
    return Math.max(0, matcher.start(group));
  }

  public int end() {
    return Math.max(0, matcher.end(group));
  }

  private BadInputException failure(String problem, String advice) {
    return BadInputException.fatal(
        "the pattern "
            + matcher.pattern()
            + " "
            + problem
            + " on the "
            + text.length
            + " characters that start '"
            + text.subSequence(0, Math.min(SHOWN_CHARS, text.length))
            + "'; "
            + advice,
        Remedy.NONE);
  }

  private static final class Text implements CharSequence {
    char[] chars = {};
    int length;
    long readsLeft;

    @Override
    public char charAt(int index) {
      if (--readsLeft < 0) {
        throw new TooManyReads();
      }
      return chars[index];
    }

    @Override
    public int length() {
      return length;
    }

    @Override
    public String subSequence(int start, int end) {
      return new String(chars, start, end - start);
    }

    @Override
    public String toString() {
      return subSequence(0, length);
    }
  }

  private static final class TooManyReads extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
