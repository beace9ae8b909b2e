package dev.wordmill.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockRules;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.InputFile;
import dev.wordmill.tokenize.Tokens;
import dev.wordmill.work.MemoryReservation;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What every format but plain text writes to. A record is any {@linkplain #field fields} and values
 * of text, and then its {@linkplain #endRecord end}. This class alone decides whether a record has
 * text, which group it is in and whether it is skipped, so all formats agree on that.
 *
 * <p>Many small documents are collected into one block. A long one is passed on in parts.
 */
public final class RecordSink {
  private static final byte[] REPLACEMENT = "\uFFFD".getBytes(UTF_8);
  private static final String MALFORMED = "holds NUL, or half of a surrogate pair";

  /** Every word of a group repeats its name, so a huge one would make the work grow as a square. */
  private static final int LONGEST_GROUP = 4096;

  private static final byte[] LINE_END = {'\n'};

  private final Reading reading;
  private final MemoryReservation memory;
  private final ReadLimits limits;
  private final Block text = new Block();
  private final WrappedLines lines = new WrappedLines();
  private final MarkedValues markup;
  private @Nullable CharsetEncoder encoder;
  private @Nullable InputFile file;
  private String groupOfFile = "";
  private String group = "";
  private @Nullable String fieldValue;
  private long recordsNumbered;
  private int documentStart;
  private int valueStart;

  /** There is no white space from {@link #valueStart} up to here. */
  private int searched;

  /** Whether the sink has had a part of the open document. */
  private boolean isPassedInPart;

  /** Whether the text continues the document that the sink had last. */
  private boolean continues;

  RecordSink(Reading reading, MemoryReservation memory) {
    this.reading = reading;
    this.memory = memory;
    this.limits = memory.limits();
    this.markup = new MarkedValues(reading.settings().markup(), memory);
  }

  @SuppressWarnings("ReferenceEquality")
  void setFile(InputFile source) throws BadInputException {
    if (source != file) {
      groupOfFile = reading.settings().grouping().ofFile(source);
      group = groupOfFile;
      file = source;
      markup.startFile();
    }
  }

  /**
   * Gives a value of the field that names the groups, before any text of the record is passed on.
   *
   * @throws BadRecord if the record has had another value there
   */
  public void field(String value) throws BadInputException, BadRecord {
    Grouping grouping = reading.settings().grouping();
    String trimmed = Spaces.trimmed(value);
    if (trimmed.isEmpty()) {
      return;
    }
    if (fieldValue != null && !fieldValue.equals(trimmed)) {
      throw new BadRecord(
          "the field " + grouping.field() + " has several values, but a document has one group");
    }
    fieldValue = trimmed;
    String name = grouping.ofValue(trimmed);
    if (name.length() > LONGEST_GROUP) {
      throw new BadRecord(
          "the field "
              + grouping.field()
              + " is over the limit of 4,096 characters for a group's name");
    }
    group = name;
  }

  /** Starts on a file. */
  void begin() {
    recordsNumbered = recordsRead();
    reset();
  }

  private BlockRules rules() {
    return reading.blocks().rules();
  }

  private long recordsRead() {
    ReadReport report = reading.report();
    return report.get(Statistic.DOCUMENTS)
        + report.get(Statistic.SKIPPED_RECORDS)
        + report.bad().count();
  }

  /**
   * Notes a line break before the open document for each record that has gone by, skipped or not.
   */
  private void numberRecords() {
    if (rules().isForDisplay() && recordsRead() > recordsNumbered) {
      text.addBreaks(documentStart, recordsRead() - recordsNumbered);
      recordsNumbered = recordsRead();
    }
  }

  private void reset() {
    fieldValue = null;
    group = groupOfFile;
    lines.reset();
    text.clear();
    documentStart = 0;
    valueStart = 0;
    searched = 0;
    isPassedInPart = false;
    continues = false;
  }

  /** Lets go of what a long document has taken. None may be open. */
  void shrink() {
    text.shrinkTo(4 * limits.chunkBytes());
  }

  /** Adds valid UTF-8 to the open value. */
  public void append(byte[] utf8, int from, int to) throws IOException {
    checkRoom(to - from);
    text.append(utf8, from, to);
  }

  /** Adds characters to the open value. NUL and half a surrogate pair are malformed. */
  public void append(char[] chars, int offset, int length) throws IOException, BadRecord {
    checkRoom(length);
    boolean replaces = reading.settings().replacesMalformed();
    for (int i = offset; !replaces && i < offset + length; i++) {
      if (chars[i] == 0) {
        throw new BadRecord(MALFORMED, Remedy.REPLACE_MALFORMED);
      }
    }
    if (encoder == null) {
      encoder =
          UTF_8
              .newEncoder()
              .onMalformedInput(replaces ? CodingErrorAction.REPLACE : CodingErrorAction.REPORT)
              .replaceWith(REPLACEMENT);
    }
    CharBuffer source = CharBuffer.wrap(chars, offset, length);
    CoderResult result;
    encoder.reset();
    do {
      int room = source.remaining() + 4;
      text.reserve(text.length() + room);
      ByteBuffer target = ByteBuffer.wrap(text.bytes(), text.length(), room);
      result = encoder.encode(source, target, true);
      text.setLength(target.position());
    } while (result.isOverflow());
    if (result.isError()) {
      throw new BadRecord(MALFORMED, Remedy.REPLACE_MALFORMED);
    }
  }

  private void checkRoom(int more) throws IOException {
    if (!memory.holdText(heldBytes() + (long) more)) {
      throw limits.tooLong(file + ": a record, or a word,");
    }
  }

  /** What parts two lines or paragraphs of running text, which is otherwise one long line. */
  char lineEnd() {
    return rules().tokens() == Tokens.LINES ? '\n' : ' ';
  }

  /** How much of the open document is held here. */
  public int heldBytes() {
    return text.length() - documentStart;
  }

  /** Ends the open value. No word or n-gram reaches into the next. */
  public void endValue() {
    text.setLength(joinLines(text.length()));
    lines.reset();
    if (text.length() > valueStart || (continues && text.endCount() == 0)) {
      text.append(LINE_END, 0, 1);
      text.addEnd(text.length());
      valueStart = text.length();
    }
  }

  /** Joins the wrapped lines of the open value up to a place, and returns where that is now. */
  private int joinLines(int to) {
    return rules().joinsLines()
        ? lines.join(text, lines.firstGap(text, valueStart, to), place -> {})
        : to;
  }

  /**
   * Ends a cell or a string of a record, and takes out its markup. Unless the user has chosen the
   * text by name, one that is just a number is dropped.
   */
  public void endCell() throws IOException {
    InputFile source = requireNonNull(file);
    markup.lookAt(text.bytes(), valueStart, text.length(), source, reading.report());
    byte[] visible = markup.render(text.bytes(), valueStart, text.length(), source);
    if (visible != null) {
      text.setLength(valueStart);
      append(visible, 0, visible.length);
    }
    if (reading.settings().fields().isEmpty()
        && Numbers.isNumber(text.bytes(), valueStart, text.length())) {
      text.setLength(valueStart);
    }
    endValue();
  }

  /**
   * Ends a row, an object or a message. It is a document if it has any text but white space, and is
   * otherwise counted as skipped.
   *
   * @return whether it is a document
   */
  public boolean endRecord() throws IOException {
    int at = documentStart;
    while (at < text.length() && ChunkReader.isSeparator(text.bytes()[at])) {
      at++;
    }
    if (at == text.length() && !isPassedInPart) {
      dropRecord();
      reading.report().add(Statistic.SKIPPED_RECORDS, 1);
      return false;
    }
    endDocument();
    return true;
  }

  /** Blanks ended values of the open document, between two results of {@link #heldBytes}. */
  public void erase(int from, int to) {
    if (!isPassedInPart) {
      Arrays.fill(text.bytes(), documentStart + from, documentStart + to, (byte) '\n');
    }
  }

  /** Ends the text of a whole file, which is a document even if it is empty. */
  public void endDocument() throws IOException {
    fieldValue = null;
    closeDocument();
    numberRecords();
    reading.addDocuments(group, 1);
    group = groupOfFile;
    documentStart = text.length();
    isPassedInPart = false;
    if (text.length() >= limits.chunkBytes()) {
      flush();
    }
  }

  private void closeDocument() {
    endValue();
    if (text.length() > documentStart) {
      text.endDocument(group);
    }
  }

  /** Forgets the open document. Returns false if the sink has had a part of it. */
  public boolean dropRecord() {
    fieldValue = null;
    group = isPassedInPart ? group : groupOfFile;
    text.setLength(documentStart);
    lines.reset();
    valueStart = documentStart;
    searched = 0;
    return !isPassedInPart;
  }

  /** Passes on the whole words of the open document, if they fill a chunk. */
  public void passOnPart() throws IOException {
    int length = text.length();
    if (length < limits.chunkBytes()) {
      return;
    }
    int cut = length;
    int floor = Math.max(valueStart, searched);
    while (cut > floor && !canCut(cut)) {
      cut--;
    }
    cut = cut > floor ? cut : valueStart;
    if (cut > 0) {
      text.setLength(joinLines(cut));
      text.setOpenGroup(group);
      numberRecords();
      pass(cut == documentStart);
      text.clear();
      text.append(text.bytes(), cut, length);
      isPassedInPart |= cut > documentStart;
      documentStart = 0;
      valueStart = 0;
    }
    searched = text.length();
  }

  private boolean canCut(int at) {
    if (rules().tokens() == Tokens.LINES) {
      return Tokens.LINES.canCut(text.bytes(), at);
    }
    return Tokens.SPACED.canCut(text.bytes(), at)
        && (!rules().joinsLines() || lines.canCut(text, valueStart, at));
  }

  /** Passes on the ended documents. None may be open. */
  public void flush() throws IOException {
    if (text.length() > 0) {
      pass(true);
    }
    reset();
  }

  private void pass(boolean endsDocument) throws IOException {
    reading.blocks().add(text);
    continues = !endsDocument;
  }

  /** Ends a file, in which a document is still open only if the file is cut. */
  void finish(boolean numbersRecords) throws IOException {
    dropRecord();
    closeDocument();
    if (numbersRecords && rules().isForDisplay()) {
      // The breaks of the last records need a place in the text.
      documentStart = text.length();
      numberRecords();
      text.append(LINE_END, 0, 1);
      text.addEnd(text.length());
    }
    flush();
  }
}
