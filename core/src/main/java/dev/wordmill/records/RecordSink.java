package dev.wordmill.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockRules;
import dev.wordmill.block.Divider;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.ReadSettings;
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
 * of text, and then its {@linkplain #endRecord end}. This class alone decides, with its {@link
 * DocumentFields}, whether a record has text, which group it is in and whether it is left out, so
 * all formats agree on that.
 *
 * <p>Many small documents are collected into one block. A long one is passed on in parts.
 */
public final class RecordSink {
  private static final byte[] REPLACEMENT = "\uFFFD".getBytes(UTF_8);
  private static final String MALFORMED = "holds NUL, or half of a surrogate pair";

  private static final byte[] LINE_END = {'\n'};

  private final Reading reading;
  private final DocumentFields fields;
  private final MemoryReservation memory;
  private final ReadLimits limits;
  private final Block text = new Block();
  private final WrappedLines lines = new WrappedLines();
  private final MarkedValues markup;
  private @Nullable CharsetEncoder encoder;
  private @Nullable InputFile file;
  private long recordsBefore;
  private long recordsEnded;
  private long recordsNumbered;
  private int documentStart;
  private int valueStart;

  /** There is no white space from {@link #valueStart} up to here. */
  private int searched;

  /** Whether a part of the open document has already been passed on to be counted. */
  private boolean isPassedInPart;

  private String groupOfParts = "";

  /** Whether the text continues the document of which a part was passed on last. */
  private boolean continues;

  RecordSink(Reading reading, DocumentFields fields, MemoryReservation memory) {
    this.fields = fields;
    this.reading = reading;
    this.memory = memory;
    this.limits = memory.limits();
    this.markup = new MarkedValues(reading.settings().markup(), memory);
  }

  void setFile(InputFile source) {
    if (fields.setFile(source)) {
      file = source;
      markup.startFile();
    }
  }

  /**
   * Gives a value of a field, before any text of the record is passed on.
   *
   * @param index its place among the settings' {@linkplain ReadSettings#recordFields record fields}
   * @throws BadRecord if the record has had another value there, or a condition cannot compare it
   */
  public void field(int index, String value) throws BadInputException, BadRecord {
    fields.set(index, Spaces.trimmed(value));
  }

  /** Throws for a field that has no usable value, unless the field is only an optional one. */
  public void rejectField(int index, BadRecord fault) throws BadRecord {
    fields.reject(index, fault);
  }

  /** Whether the open record is sure to be left out. A format may then spare itself its text. */
  public boolean isLeftOut() {
    return fields.hasFailed();
  }

  /** The open record's group, or null if it is left out. */
  private @Nullable String group() throws BadInputException {
    // A record that is divided into sections has no group itself: each section gets its own later.
    return reading.settings().section() != null
        ? ""
        : fields.group("", recordsRead() - recordsBefore + 1);
  }

  /** Starts on a file. */
  void begin() {
    recordsBefore = recordsRead();
    recordsNumbered = recordsBefore;
    reset();
  }

  private BlockRules rules() {
    return reading.blocks().rules();
  }

  private long recordsRead() {
    ReadReport report = reading.report();
    return recordsEnded + report.get(Statistic.SKIPPED_RECORDS) + report.bad().count();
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
    fields.clear();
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

  /** What parts two lines of running text, which is otherwise one long line. */
  char lineEnd() {
    return rules().tokens() == Tokens.LINES ? '\n' : ' ';
  }

  /** Whether the paragraphs of running text have to be parted by blank lines. */
  boolean showsParagraphs() {
    return reading.divider() != null || rules().isForDisplay();
  }

  /** The most that can be held of one document. */
  public int longestRecord() {
    return limits.longestToken();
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
   * Ends a row, an object or a message. It is a document if it passes the conditions and has any
   * text but white space. One without text is counted as skipped.
   *
   * @return whether it is a document
   */
  public boolean endRecord() throws IOException {
    int at = documentStart;
    while (at < text.length() && ChunkReader.isSeparator(text.bytes()[at])) {
      at++;
    }
    String group = group();
    if (group != null && at == text.length() && !isPassedInPart) {
      dropRecord();
      reading.report().add(Statistic.SKIPPED_RECORDS, 1);
      return false;
    }
    endDocument(group);
    return group != null;
  }

  /**
   * Takes back values of the open document, between two results of {@link #heldBytes} since a part
   * was last passed on. They are overwritten with white space, so that later values keep their
   * places.
   */
  public void erase(int from, int to) {
    Arrays.fill(text.bytes(), documentStart + from, documentStart + to, (byte) '\n');
  }

  /** Ends the text of a whole file, which is a document even if it is empty. */
  public void endDocument() throws IOException {
    endDocument(group());
  }

  private void endDocument(@Nullable String group) throws IOException {
    if (group == null) {
      fields.count(1);
      dropRecord();
      recordsEnded++;
      return;
    }
    closeDocument(group);
    numberRecords();
    recordsEnded++;
    if (reading.divider() == null) {
      reading.addDocuments(group, 1);
    } else {
      // The smaller documents ask for the record's fields, which are about to be forgotten.
      pass(true);
      reset();
    }
    fields.clear();
    documentStart = text.length();
    isPassedInPart = false;
    if (text.length() >= limits.chunkBytes()) {
      flush();
    }
  }

  private void closeDocument(String group) {
    endValue();
    if (text.length() > documentStart) {
      text.endDocument(group);
    }
  }

  /** Forgets the open document. Returns false if that is too late, as a part has been passed on. */
  public boolean dropRecord() {
    fields.clear();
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
    String group = group();
    if (group == null) {
      text.setLength(documentStart);
      lines.reset();
      valueStart = documentStart;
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
      groupOfParts = group;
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
    Divider divider = reading.divider();
    if (divider != null) {
      divider.flush();
    }
    reset();
  }

  private void pass(boolean endsDocument) throws IOException {
    Divider divider = reading.divider();
    if (divider == null) {
      reading.blocks().add(text);
    } else {
      divider.add(text);
    }
    continues = !endsDocument;
  }

  /** Ends a file, in which a document is still open only if the file is cut. */
  void finish(boolean numbersRecords) throws IOException {
    dropRecord();
    closeDocument(groupOfParts);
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
