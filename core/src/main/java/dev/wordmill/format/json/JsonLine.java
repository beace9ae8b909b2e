package dev.wordmill.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonToken;
import dev.wordmill.input.ByteSearch;
import dev.wordmill.records.RecordSink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of one line of valid UTF-8, whose strings stay bytes and are copied 16 at a time. It
 * reads only plain, sound JSON. At anything else it gives up, and the library has the last word.
 */
final class JsonLine implements JsonTokens {
  private static final int DEEPEST_NESTING = 100;
  private static final int STEP = 2 * Long.BYTES;
  private static final int PIECE_BYTES = 4 << 10;

  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_SEVEN = 0x7F * ONES;
  private static final long TOP_BITS = ONES << 7;

  /** What each escape of two characters stands for, by its second; else 0. */
  private static final byte[] ESCAPED = new byte[256];

  static {
    for (int i = 0; i < 8; i++) {
      ESCAPED["\"\\/bfnrt".charAt(i)] = (byte) "\"\\/\b\f\n\r\t".charAt(i);
    }
  }

  private final ByteBuffer piece = view(new byte[PIECE_BYTES + 2 * STEP]);
  private final ShortStrings strings = new ShortStrings();
  private ByteBuffer line = piece;
  private int position;
  private int end;
  private int depth;
  private @Nullable JsonToken current;
  private int valueStart;

  /** Whether the rest of a string is yet to be read. */
  private boolean isInString;

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  JsonLine reset(byte[] bytes, int start, int end) throws Unusual {
    require(end + ByteSearch.PADDING <= bytes.length);
    this.line = line.array() == bytes ? line : view(bytes);
    this.position = start;
    this.end = end;
    depth = 0;
    current = null;
    isInString = false;
    return this;
  }

  void release() {
    line = piece;
  }

  @Override
  public @Nullable JsonToken current() {
    return current;
  }

  @Override
  public @Nullable JsonToken next() throws Unusual {
    int first = nextByte();
    if (current == null || current == JsonToken.FIELD_NAME) {
      current = value(first);
    } else if (depth == 0) {
      require(first < 0);
      return null;
    } else if (first == ']') {
      depth--;
      current = JsonToken.END_ARRAY;
    } else {
      current = value(current == JsonToken.START_ARRAY ? first : afterComma(first));
    }
    return current;
  }

  @Override
  public @Nullable String nextName() throws Unusual {
    if (!startName()) {
      return null;
    }
    String name = string();
    require(nextByte() == ':');
    return name;
  }

  private boolean startName() throws Unusual {
    int first = nextByte();
    if (first == '}') {
      depth--;
      current = JsonToken.END_OBJECT;
      return false;
    }
    require((current == JsonToken.START_OBJECT ? first : afterComma(first)) == '"');
    current = JsonToken.FIELD_NAME;
    isInString = true;
    return true;
  }

  @Override
  public void skipChildren() throws Unusual {
    if (current == JsonToken.START_ARRAY) {
      while (next() != JsonToken.END_ARRAY) {
        skipChildren();
      }
    } else if (current == JsonToken.START_OBJECT) {
      while (startName()) {
        require(nextByte() == ':');
        next();
        skipChildren();
      }
    }
  }

  @Override
  public String text() throws Unusual {
    if (current != JsonToken.VALUE_STRING) {
      return strings.of(line, valueStart, position - valueStart);
    }
    rewind();
    return string();
  }

  @Override
  public void appendTo(RecordSink records) throws IOException {
    rewind();
    while (isInString) {
      records.append(piece.array(), 0, decode());
    }
  }

  /** Looks for quotes alone, which are far rarer than escapes. */
  @Override
  public void skipString() throws Unusual {
    while (isInString) {
      int quote = ByteSearch.indexOf(line, (byte) '"', position, end);
      int backslashes = 0;
      while (line.get(quote - backslashes - 1) == '\\') {
        backslashes++;
      }
      isInString = backslashes % 2 != 0;
      position = quote + 1;
      require(position < end);
    }
  }

  /** One string may be both the text and the name of its group. */
  private void rewind() {
    position = valueStart + 1;
    isInString = true;
  }

  private String string() throws Unusual {
    int length = decode();
    if (!isInString) {
      return strings.of(piece, 0, length);
    }
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    whole.write(piece.array(), 0, length);
    while (isInString) {
      whole.write(piece.array(), 0, decode());
    }
    return new String(whole.toByteArray(), UTF_8);
  }

  /** The next byte that is not white space, or -1. */
  private int nextByte() throws Unusual {
    while (isInString) {
      decode();
    }
    while (position < end) {
      int next = line.get(position++) & 0xFF;
      if (next != ' ' && next != '\t') {
        return next;
      }
    }
    return -1;
  }

  private int afterComma(int comma) throws Unusual {
    require(comma == ',');
    return nextByte();
  }

  private JsonToken value(int first) throws Unusual {
    valueStart = position - 1;
    switch (first) {
      case '"':
        isInString = true;
        return JsonToken.VALUE_STRING;
      case '{':
      case '[':
        require(++depth <= DEEPEST_NESTING);
        return first == '{' ? JsonToken.START_OBJECT : JsonToken.START_ARRAY;
      case 't':
        return literal("rue", JsonToken.VALUE_TRUE);
      case 'f':
        return literal("alse", JsonToken.VALUE_FALSE);
      case 'n':
        return literal("ull", JsonToken.VALUE_NULL);
      case 'N':
        return literal("aN", JsonToken.VALUE_NUMBER_FLOAT);
      default:
        require(first >= 0);
        return number();
    }
  }

  private JsonToken literal(String rest, JsonToken token) throws Unusual {
    for (int i = 0; i < rest.length(); i++) {
      require(skip(rest.charAt(i)));
    }
    return endValue(token);
  }

  /** Whole or not, which is all the same here. */
  private JsonToken number() throws Unusual {
    position = valueStart;
    skip('-');
    if (!skip('0')) {
      skipDigits();
    }
    if (skip('.')) {
      skipDigits();
    }
    if (skip('e') || skip('E')) {
      if (!skip('+')) {
        skip('-');
      }
      skipDigits();
    }
    return endValue(JsonToken.VALUE_NUMBER_FLOAT);
  }

  private JsonToken endValue(JsonToken token) throws Unusual {
    require(position < end && ",}] \t".indexOf(line.get(position)) >= 0);
    return token;
  }

  private boolean skip(char expected) {
    boolean isThere = position < end && line.get(position) == expected;
    position += isThere ? 1 : 0;
    return isThere;
  }

  private void skipDigits() throws Unusual {
    int start = position;
    while (position < end && line.get(position) >= '0' && line.get(position) <= '9') {
      position++;
    }
    require(position > start);
  }

  /** Decodes the open string into the {@link #piece}, as far as it fits, and returns the length. */
  private int decode() throws Unusual {
    ByteBuffer from = line;
    ByteBuffer to = piece;
    int at = position;
    int length = 0;
    int limit = Math.min(end, at + PIECE_BYTES);
    while (at < limit) {
      long first = from.getLong(at);
      long second = from.getLong(at + Long.BYTES);
      to.putLong(length, first);
      to.putLong(length + Long.BYTES, second);
      long specialInFirst = specialBytes(first);
      long specialInSecond = specialBytes(second);
      if ((specialInFirst | specialInSecond) == 0) {
        at += STEP;
        length += STEP;
        continue;
      }
      int plain = Long.numberOfTrailingZeros(specialInFirst) >>> 3;
      plain += (plain >>> 3) * (Long.numberOfTrailingZeros(specialInSecond) >>> 3);
      at += plain;
      length += plain;
      require(at < end);
      if (from.get(at) != '\\') {
        require(from.get(at++) == '"');
        isInString = false;
        break;
      }
      byte escaped = ESCAPED[from.get(at + 1) & 0xFF];
      if (escaped != 0) {
        to.put(length++, escaped);
        at += 2;
      } else {
        int codePoint = codePointAt(at);
        at += 6 * Character.charCount(codePoint);
        length = put(codePoint, length);
      }
    }
    require(at < end);
    position = at;
    return length;
  }

  /** The top bit of each quote, backslash and control character. No sum carries out of its byte. */
  private static long specialBytes(long bytes) {
    long low = bytes & LOW_SEVEN;
    long noQuote = (low ^ ('"' * ONES)) + LOW_SEVEN;
    long noBackslash = (low ^ ('\\' * ONES)) + LOW_SEVEN;
    long noControl = low + (0x80 - ' ') * ONES;
    return ~((noQuote & noBackslash & noControl) | bytes) & TOP_BITS;
  }

  /** Of an escape with four digits, or of two that are a surrogate pair. */
  private int codePointAt(int at) throws Unusual {
    char first = charAt(at);
    if (!Character.isSurrogate(first)) {
      require(first != 0);
      return first;
    }
    char second = charAt(at + 6);
    require(Character.isSurrogatePair(first, second));
    return Character.toCodePoint(first, second);
  }

  private char charAt(int at) throws Unusual {
    require(at + 6 < end && line.get(at) == '\\' && line.get(at + 1) == 'u');
    int value = 0;
    for (int i = at + 2; i < at + 6; i++) {
      value = value << 4 | Character.digit(line.get(i) & 0xFF, 16);
    }
    require(value >= 0);
    return (char) value;
  }

  /** Writes UTF-8 into the piece, and returns where it ends. */
  private int put(int codePoint, int start) {
    int following = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    int lead = following == 0 ? 0 : 0xFF80 >>> following;
    piece.put(start, (byte) (lead | codePoint >>> (6 * following)));
    for (int i = 1; i <= following; i++) {
      piece.put(start + i, (byte) (0x80 | (codePoint >>> (6 * (following - i)) & 0x3F)));
    }
    return start + following + 1;
  }

  private static void require(boolean holds) throws Unusual {
    if (!holds) {
      throw new Unusual();
    }
  }

  /** The line is left to the library, and may well be sound. */
  static final class Unusual extends IOException {
    private static final long serialVersionUID = 1L;

    @Override
    public synchronized Throwable fillInStackTrace() {
      return this;
    }
  }
}
