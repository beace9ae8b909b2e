package dev.wordmill.words.japanese;

import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.Utf8;
import dev.wordmill.work.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A token without the markup of Aozora Bunko, the library in which most Japanese classics are
 * found. {@code ｜緑茶《りょくちゃ》を飲《の》む［＃「飲む」に傍点］} becomes {@code 緑茶を飲む}.
 *
 * <p>Chinese puts titles in the same brackets, and a bar parts the items of a heading. So brackets
 * are a reading only if they hold kana and no kanji, and a bar is dropped only with its reading.
 */
public final class AozoraText {
  /** Every character of the markup has three bytes. */
  private static final int WIDTH = 3;

  /** No reading or note is longer. The limit keeps the time linear where one is never closed. */
  private static final int LONGEST_BYTES = 1000;

  private final byte[] bytes;

  /** The places in {@link #bytes} at which markup was dropped, in order. */
  private final IntList places = new IntList();

  /** For each of those, how far the token is ahead of {@link #bytes} from there on. */
  private final IntList shifts = new IntList();

  private final int start;
  private int length;

  private AozoraText(int start, int end) {
    this.start = start;
    bytes = new byte[end - start];
  }

  /** Returns null if the token has no markup. */
  public static @Nullable AozoraText of(byte[] token, int start, int end) {
    AozoraText text = null;
    int copied = start;
    int previous = 0;
    int barredReading = -1;
    for (int at = start; at < end; ) {
      int c = Utf8.codePointAt(token, at);
      int markupEnd = at;
      if (c == '［') {
        markupEnd = endOfNote(token, at, end);
      } else if (c == '《' && (at == barredReading || takesReading(previous))) {
        markupEnd = endOfReading(token, at, end);
      } else if (c == '｜') {
        barredReading = readingAfterBar(token, at + WIDTH, end);
        markupEnd = barredReading < 0 ? at : at + WIDTH;
      }
      if (markupEnd > at) {
        text = text == null ? new AozoraText(start, end) : text;
        text.keep(token, copied, at, markupEnd);
        copied = markupEnd;
        at = markupEnd;
      } else {
        previous = c;
        at += Utf8.width(token[at]);
      }
    }
    if (text != null) {
      text.keep(token, copied, end, end);
    }
    return text;
  }

  /** The text, from index 0 to {@link #length}. */
  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  /**
   * The place in the token of a place in this text. Markup belongs to the word before it, so that
   * no gap opens between two words that touch.
   */
  public int placeInToken(int place) {
    int found = Arrays.binarySearch(places.items, 0, places.size, place);
    int drop = found >= 0 ? found : -found - 2;
    return place + (drop < 0 ? start : shifts.items[drop]);
  }

  private void keep(byte[] token, int from, int to, int next) {
    System.arraycopy(token, from, bytes, length, to - from);
    length += to - from;
    if (places.size > 0 && places.items[places.size - 1] == length) {
      shifts.items[shifts.size - 1] = next - length;
    } else {
      places.add(length);
      shifts.add(next - length);
    }
  }

  /** A reader may end a token after these, so no markup can be known to reach across one. */
  private static boolean endsClause(int c) {
    return c == '。' || c == '，';
  }

  /** ※ stands for a kanji that the file's encoding lacked. */
  private static boolean takesReading(int c) {
    return Characters.isHan(c) || c == '※' || c == 'ヶ' || c == '〆' || Characters.isAttached(c);
  }

  /** Where the note that starts here ends, or {@code start} if none does. Notes may nest. */
  private static int endOfNote(byte[] token, int start, int end) {
    if (start + WIDTH == end || Utf8.codePointAt(token, start + WIDTH) != '＃') {
      return start;
    }
    int depth = 0;
    for (int at = start; at < end && at - start < LONGEST_BYTES; at += Utf8.width(token[at])) {
      int c = Utf8.codePointAt(token, at);
      if (endsClause(c)) {
        break;
      } else if (c == '［') {
        depth++;
      } else if (c == '］' && --depth == 0) {
        return at + WIDTH;
      }
    }
    return start;
  }

  /** Where the reading that starts here ends, or {@code start} if none does. */
  private static int endOfReading(byte[] token, int start, int end) {
    boolean hasKana = false;
    for (int at = start + WIDTH; at < end && at - start < LONGEST_BYTES; ) {
      int c = Utf8.codePointAt(token, at);
      if (c == '》' && hasKana) {
        return at + WIDTH;
      } else if (c == '》' || c == '《' || Characters.isHan(c) || endsClause(c)) {
        break;
      }
      hasKana |= Characters.isKana(c);
      at += Utf8.width(token[at]);
    }
    return start;
  }

  /** Where the reading of the text after a bar starts, or -1 if it has none. */
  private static int readingAfterBar(byte[] token, int start, int end) {
    for (int at = start; at < end && at - start < LONGEST_BYTES; at += Utf8.width(token[at])) {
      int c = Utf8.codePointAt(token, at);
      if (c == '《' || c == '｜' || endsClause(c)) {
        return c == '《' && endOfReading(token, at, end) > at ? at : -1;
      }
    }
    return -1;
  }
}
