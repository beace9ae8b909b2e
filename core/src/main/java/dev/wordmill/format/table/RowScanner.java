package dev.wordmill.format.table;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.Content;
import dev.wordmill.input.SplitText;
import dev.wordmill.input.TextCheck;
import dev.wordmill.records.BadRecord;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts UTF-8 into rows and cells, by RFC 4180. A row ends in LF, CRLF or CR. It stays in bytes and
 * looks for quotes eight at a time, as parsing must keep up with all the threads that count.
 */
final class RowScanner {
  /** The buffer ends before it is known where the row does. */
  private static final int MORE = -1;

  private static final int NOT_QUOTED = -2;

  /** So much text after the first {@code \"} decides the {@link QuoteStyle}. */
  private static final int STYLE_BYTES = 1 << 20;

  private final Content content;
  private final InputStream in;
  private final Dialect dialect;
  private final byte separator;
  private final Chunk buffer;
  private final TextCheck check;
  private final boolean hasEscapes;

  /** A word of saved counts may be anything, even {@code \N} or a byte-order mark. */
  private final boolean isVerbatim;

  private long offset;
  private int rowStart;
  private int position;
  private long rows;
  private boolean isDrained;

  /** Whether as much is held as may be, so that a quote which is still open will stay so. */
  private boolean isFull;

  private @Nullable BadRecord fault;
  private boolean hasOpenQuote;
  private @Nullable String doubt;
  private int quotedCells;

  /** Null until a cell has come that the styles read differently. */
  private @Nullable QuoteStyle style;

  RowScanner(Content content, InputStream in, Dialect dialect, Chunk buffer) throws IOException {
    this.content = content;
    this.in = in;
    this.dialect = dialect;
    this.separator = dialect.separator();
    this.hasEscapes = dialect.escapes() == Escapes.CERTAIN;
    this.isVerbatim = content.settings().isSavedCounts();
    this.buffer = buffer;
    this.check = new TextCheck(content.settings());
    this.offset = content.text().offset();
    this.rows = dialect.isDeclared() ? -1 : 0;
    buffer.clear();
  }

  /** Reads the next row, or returns false at the end. */
  boolean next(Row row) throws IOException {
    rowStart = position;
    rows++;
    doubt = null;
    while (true) {
      if (isAtEnd()) {
        return false;
      }
      row.start(rows);
      fault = null;
      hasOpenQuote = false;
      int end = scanRow(row, true);
      if (end != MORE && row.size() != dialect.width() && isMadeOfWholeRows(end)) {
        row.start(rows);
        doubt = "quotes in two columns were read as text, and not as the ends of one cell";
        end = scanRow(row, false);
      }
      if (end != MORE) {
        position = end;
        return true;
      }
      readMore();
    }
  }

  boolean isAtEnd() {
    return isDrained && position == buffer.length();
  }

  /** Whether the last row opens a quote that the rest of the file does not close. */
  boolean hasOpenQuote() {
    return hasOpenQuote;
  }

  /** How the last row was read, if its quotes could also be read in another way. */
  @Nullable String doubt() {
    return doubt;
  }

  /** How many cells so far were enclosed in quotes. */
  int quotedCells() {
    return quotedCells;
  }

  /** What is wrong with the quotes of the last row, if anything is. */
  @Nullable BadRecord fault() {
    return fault;
  }

  /** Repairs the last row if it is not valid text and may be repaired, or returns the error. */
  @Nullable BadInputException check(Row row) {
    try {
      if (check.repair(buffer, rowStart, position - rowStart) != null) {
        row.repair();
      }
      return null;
    } catch (BadInputException notText) {
      return notText;
    }
  }

  private void readMore() throws IOException {
    ReadLimits limits = content.limits();
    int held = buffer.length() - rowStart;
    if (!content.holdText(held)) {
      if (isFull || !dialect.hasLooseQuotes() || limits.longestToken() < ReadLimits.LONGEST_EVER) {
        throw limits.tooLong(content.file() + ": row " + rows + ", or a quote that is open in it,");
      }
      isFull = true;
      return;
    }
    System.arraycopy(buffer.bytes(), rowStart, buffer.bytes(), 0, held);
    offset += rowStart;
    rowStart = 0;
    position = 0;
    isFull = false;
    // Doubling, as the row is scanned again from its start.
    int wanted = Math.min(held + Math.max(held, limits.chunkBytes()), limits.longestToken() + 1);
    buffer.reserve(wanted);
    int length = held;
    while (length < wanted && !isDrained) {
      int count = in.read(buffer.bytes(), length, wanted - length);
      isDrained = count < 0;
      length += Math.max(0, count);
    }
    buffer.setLength(length);
    buffer.setOrigin(content.text().places(), offset, 0);
  }

  /** Returns where the next row starts, or {@link #MORE}. */
  private int scanRow(Row row, boolean hasQuotes) {
    byte[] bytes = buffer.bytes();
    int length = buffer.length();
    // Where files were joined, a byte-order mark may stand before the quote that opens a header.
    int afterMark = SplitText.afterMark(bytes, rowStart, length);
    int at = !isVerbatim && afterMark < length && bytes[afterMark] == '"' ? afterMark : rowStart;
    while (true) {
      int end = hasEscapes ? scanEscaped(at, row) : hasQuotes ? scanQuoted(at, row) : NOT_QUOTED;
      if (end == NOT_QUOTED) {
        end = endOfBareCell(at);
        row.append(bytes, at, isMissingValue(at, end) ? at : end);
      }
      if (end == MORE || (!isDrained && end + 1 >= length)) {
        return MORE;
      }
      row.endCell();
      if (end == length) {
        return end;
      }
      if (bytes[end] == '\n' || bytes[end] == '\r') {
        return bytes[end] == '\r' && end + 1 < length && bytes[end + 1] == '\n' ? end + 2 : end + 1;
      }
      at = end + 1;
    }
  }

  /**
   * Whether each line of the last row has as many tabs as a row should. If the row as a whole has
   * not, then stray quotes in two columns have been taken for the ends of one cell.
   */
  private boolean isMadeOfWholeRows(int end) {
    if (!dialect.hasLooseQuotes() || dialect.width() < 2) {
      return false;
    }
    byte[] bytes = buffer.bytes();
    for (int start = rowStart, at = start, cells = 1; at <= end; at++) {
      if (at < end && bytes[at] != '\n' && bytes[at] != '\r') {
        cells += bytes[at] == separator ? 1 : 0;
      } else if (at > start && cells != dialect.width()) {
        return false;
      } else {
        start = at + 1;
        cells = 1;
      }
    }
    return true;
  }

  /** Databases write {@code \N} for NULL, in any kind of table. */
  private boolean isMissingValue(int from, int to) {
    return to - from == 2
        && buffer.bytes()[from] == '\\'
        && buffer.bytes()[from + 1] == 'N'
        && !isVerbatim;
  }

  /** Adds a cell of a database's export, in which quotes are text, and returns where it ends. */
  private int scanEscaped(int cellStart, Row row) {
    byte[] bytes = buffer.bytes();
    int from = cellStart;
    int at = cellStart;
    for (; at < buffer.length() && !endsCell(bytes[at]); at++) {
      int meant =
          bytes[at] == '\\' && at + 1 < buffer.length() ? Escapes.meaningOf(bytes[at + 1]) : -1;
      if (meant >= 0) {
        row.append(bytes, from, at++);
        row.append((byte) meant);
        from = at + 1;
      }
    }
    row.append(bytes, from, isMissingValue(cellStart, at) ? from : at);
    return at;
  }

  private int endOfBareCell(int from) {
    byte[] bytes = buffer.bytes();
    int end = from;
    while (end < buffer.length() && !endsCell(bytes[end])) {
      end++;
    }
    return end;
  }

  private boolean endsCell(byte b) {
    return b == separator || b == '\n' || b == '\r';
  }

  /** Returns where the cell ends if quotes enclose it, and then has added its text to the row. */
  private int scanQuoted(int cellStart, Row row) {
    byte[] bytes = buffer.bytes();
    int length = buffer.length();
    int open = skipSpaces(cellStart);
    if (open == length || bytes[open] != '"') {
      return NOT_QUOTED;
    }
    int firstQuote = buffer.indexOf((byte) '"', open + 1);
    if (style == null && isEscaped(open, firstQuote) && !settleStyle(open, firstQuote)) {
      return MORE;
    }
    int backslashed = style == QuoteStyle.BACKSLASHED ? scanBackslashed(open, row) : NOT_QUOTED;
    if (backslashed != NOT_QUOTED) {
      return backslashed;
    }
    int close = firstQuote;
    boolean hasDoubled = false;
    while (close + 1 < length && bytes[close + 1] == '"') {
      hasDoubled = true;
      close = buffer.indexOf((byte) '"', close + 2);
    }
    int end = close == length ? length : skipSpaces(close + 1);
    if (end == length && !isDrained && !isFull) {
      return MORE;
    }
    if (close == length || (end < length && !endsCell(bytes[end]))) {
      // A cell that fails in this style may still show that the file has the other.
      backslashed = bytes[firstQuote - 1] == '\\' ? scanBackslashed(open, row) : NOT_QUOTED;
      if (backslashed != NOT_QUOTED) {
        return backslashed;
      }
      hasOpenQuote |= close == length;
      return unenclosed(open, close == length);
    }
    int rowsBetween = dialect.hasLooseQuotes() ? wholeRowsBetween(open, close) : 0;
    if (rowsBetween > 1) {
      return NOT_QUOTED;
    }
    if (rowsBetween == 1) {
      doubt = "quotes enclose a line break and a row's tabs; they were read as one cell";
    }
    quotedCells++;
    int from = open + 1;
    while (hasDoubled && from < close) {
      int quote = Math.min(close, buffer.indexOf((byte) '"', from) + 1);
      row.append(bytes, from, quote);
      from = quote + 1;
    }
    row.append(bytes, Math.min(from, close), close);
    return end;
  }

  /** Whether Spark would read on past the first quote of a cell. */
  private boolean isEscaped(int open, int firstQuote) {
    return firstQuote < buffer.length()
        && buffer.bytes()[firstQuote - 1] == '\\'
        && QuoteStyle.BACKSLASHED.closeOf(buffer.bytes(), open, firstQuote + 1) > firstQuote;
  }

  /** Returns false if more has to be read first. */
  private boolean settleStyle(int open, int firstQuote) {
    int wanted = Math.min(firstQuote + STYLE_BYTES, rowStart + content.limits().longestToken());
    if (buffer.length() < wanted && !isDrained && !isFull) {
      return false;
    }
    int to = Math.min(wanted, buffer.length());
    QuoteStyle.Sample sample =
        new QuoteStyle.Sample(buffer.bytes(), open, to, to < wanted, separator);
    style = sample.fittingStyle(false);
    if (style == null && sample.fittingStyle(true) == QuoteStyle.BACKSLASHED) {
      style = QuoteStyle.BACKSLASHED;
      doubt =
          "\\\" was read as a quote inside its cell, as Spark writes it, and not as the cell's end";
    }
    style = style != null ? style : QuoteStyle.DOUBLED;
    return true;
  }

  /** As {@link #scanQuoted}, for a cell in which a backslash escapes a quote or a backslash. */
  private int scanBackslashed(int open, Row row) {
    byte[] bytes = buffer.bytes();
    int length = buffer.length();
    int close = QuoteStyle.BACKSLASHED.closeOf(bytes, open, length);
    int end = close >= length ? length : skipSpaces(close + 1);
    if (end == length && !isDrained && !isFull) {
      return MORE;
    }
    if (close >= length
        || (end < length && !endsCell(bytes[end]))
        || (dialect.hasLooseQuotes() && wholeRowsBetween(open, close) > 0)) {
      return NOT_QUOTED;
    }
    int from = open + 1;
    for (int at = from; at < close; at++) {
      if (bytes[at] == '\\' && (bytes[at + 1] == '"' || bytes[at + 1] == '\\')) {
        row.append(bytes, from, at);
        from = ++at;
      }
    }
    row.append(bytes, from, close);
    style = QuoteStyle.BACKSLASHED;
    quotedCells++;
    return end;
  }

  private int skipSpaces(int from) {
    int at = from;
    while (at < buffer.length() && buffer.bytes()[at] == ' ') {
      at++;
    }
    return at;
  }

  /** In CSV, such a cell is text only if its quotes pair up before the next separator. */
  private int unenclosed(int open, boolean isNeverClosed) {
    if (dialect.hasLooseQuotes() || separator == '\n') {
      return NOT_QUOTED;
    }
    int quotes = 0;
    for (int i = open, end = endOfBareCell(open); i < end; i++) {
      quotes += buffer.bytes()[i] == '"' ? 1 : 0;
    }
    if (quotes % 2 != 0 && fault == null) {
      fault =
          new BadRecord(
              isNeverClosed
                  ? "a quote is never closed, so the file may be cut"
                  : "a quote is not closed at the end of its cell; one inside a cell must be doubled");
    }
    return NOT_QUOTED;
  }

  /**
   * One row's stray quote and a later row's look like a cell, but have a row's tabs between them
   * for each line break. Returns the number of those, or 0 if the tabs do not fit.
   */
  private int wholeRowsBetween(int open, int close) {
    int separators = 0;
    int lineBreaks = 0;
    for (int i = open; i < close; i++) {
      byte b = buffer.bytes()[i];
      separators += b == separator ? 1 : 0;
      lineBreaks += b == '\n' || (b == '\r' && buffer.bytes()[i + 1] != '\n') ? 1 : 0;
    }
    return separators == (long) lineBreaks * Math.max(1, dialect.width() - 1) ? lineBreaks : 0;
  }
}
