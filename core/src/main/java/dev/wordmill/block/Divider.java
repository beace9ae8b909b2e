package dev.wordmill.block;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.GuardedMatcher;
import dev.wordmill.tokenize.Tokens;
import dev.wordmill.work.MemoryReservation;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Divides the text of a file or a record into smaller documents, on its way to the {@link
 * BlockBuilder}. No format and no question knows of sections, paragraphs or sentences: they see
 * only blocks with more ends in them.
 *
 * <p>The last few bytes of a text cannot always be judged before the next ones have come, so those
 * are held back. That is why the result does not depend on the size of the chunks.
 */
public final class Divider {
  private static final byte[] SPACE = {' '};
  private static final byte[] LINE_END = {'\n'};

  private final BlockBuilder blocks;
  private final BlockRules rules;
  private final MemoryReservation memory;
  private final Documents documents;
  private final @Nullable GuardedMatcher heading;
  private final boolean headingHasGroup;

  /** The text that is not yet divided, and a second buffer to move it to. */
  private Block held = new Block();

  private Block spare = new Block();
  private final Block divided = new Block();

  /** How much of the held text was left over the last time. */
  private int carried;

  /** The held lines before this place have been searched for a heading. */
  private int searched;

  /** The first of the held text's hidden breaks that is not yet in the divided text. */
  private int nextBreak;

  /** The first of those breaks that may end a line that has not been searched. */
  private int nextJoint;

  private String path = "";
  private boolean isPlainText;
  private String section = "";
  private long sections;
  private long number;
  private boolean isInDocument;
  private boolean isLeftOut;
  private String group = "";

  /** A line in which {@code heading} is found starts a section. */
  public Divider(
      BlockBuilder blocks,
      @Nullable Pattern heading,
      MemoryReservation memory,
      Documents documents) {
    this.blocks = blocks;
    this.rules = blocks.rules();
    this.memory = memory;
    this.documents = documents;
    this.heading = heading == null ? null : new GuardedMatcher(heading);
    this.headingHasGroup = heading != null && heading.matcher("").groupCount() > 0;
  }

  /** Starts on a file. */
  public void begin(String filePath, boolean ofPlainText) {
    path = filePath;
    isPlainText = ofPlainText;
    held.clear();
    divided.clear();
    carried = 0;
    searched = 0;
    section = "";
    sections = 0;
    number = 0;
    isInDocument = false;
  }

  /** Takes whole tokens, which continue those before. The block is free again afterwards. */
  public void add(Block text) throws IOException {
    held.append(text, null);
    // With at least as much new text as is carried over, the time stays linear.
    if (held.endCount() == 0 && held.length() < 2 * carried) {
      return;
    }
    nextBreak = 0;
    nextJoint = 0;
    int from = 0;
    for (int end = 0; end < held.endCount(); end++) {
      divideSections(from, held.end(end), true);
      endValue(held.endsDocument(end));
      from = held.end(end);
    }
    holdBack(divideSections(from, held.length(), false));
    if (isPlainText || divided.length() >= memory.limits().chunkBytes()) {
      flush();
    }
  }

  private void holdBack(int from) throws IOException {
    Block done = held;
    done.cut(from, from, spare);
    held = spare;
    spare = done;
    searched = Math.max(0, searched - from);
    carried = held.length();
    if (!memory.holdText(carried)) {
      throw memory.limits().tooLong(path + ": a line");
    }
  }

  /** Passes on the text that has been divided. */
  public void flush() throws IOException {
    if (divided.length() > 0) {
      divided.setOpenGroup(group);
      blocks.add(divided);
      divided.clear();
    }
  }

  /** Ends a file, and lets go of the buffers that a long line has made grow. */
  public void end() throws IOException {
    flush();
    isPlainText = false;
    for (Block buffer : Arrays.asList(held, spare, divided)) {
      buffer.shrinkTo(4 * memory.limits().chunkBytes());
    }
  }

  /** Divides a value, or the start of one, and returns how far it has come. */
  private int divideSections(int from, int to, boolean isWhole) throws IOException {
    if (heading == null) {
      return divide(from, to, isWhole);
    }
    int start = from;
    searched = Math.max(searched, from);
    while (searched < to) {
      int end = endOfLine(searched, to);
      if (end == to && !isWhole) {
        break;
      }
      String name = sectionNamedIn(heading, searched, end);
      if (name != null) {
        divide(start, searched, true);
        endDocument();
        section = name;
        start = searched;
      }
      searched = end < to && Paragraphs.isLineEnd(held.bytes()[end]) ? end + 1 : end;
    }
    return divide(start, searched, isWhole);
  }

  /** Wrapped lines of Chinese have been joined by now, but each is still a line of its own. */
  private int endOfLine(int from, int to) {
    while (nextJoint < held.breaks() && held.breakPlace(nextJoint) <= from) {
      nextJoint++;
    }
    boolean hasJoint = isPlainText && nextJoint < held.breaks();
    return Paragraphs.lineEnd(
        held.bytes(), from, hasJoint ? Math.min(to, held.breakPlace(nextJoint)) : to);
  }

  private @Nullable String sectionNamedIn(GuardedMatcher matcher, int from, int to)
      throws BadInputException {
    if (Paragraphs.isBlank(held.bytes(), from, to)) {
      return null;
    }
    matcher.reset(held.bytes(), from, to - from);
    if (!matcher.find()) {
      return null;
    }
    sections++;
    int first = headingHasGroup ? from : Paragraphs.afterIndent(held.bytes(), from, to);
    String line = new String(held.bytes(), first, to - first, UTF_8);
    return headingHasGroup ? line.substring(matcher.start(), matcher.end()) : sections + " " + line;
  }

  private int divide(int from, int to, boolean isWhole) throws IOException {
    boolean areLines = isPlainText && rules.linesAreDocuments();
    Boundaries boundaries = areLines ? Boundaries.LINES : rules.boundaries();
    for (int start = from; ; ) {
      int end = boundaries.next(held.bytes(), start, to, isWhole);
      if (end < 0) {
        int settled = isWhole ? to : rules.tokens().cutBefore(held.bytes(), ~end, start);
        copy(start, settled, false);
        return settled;
      }
      // A blank line is a document too, so that the documents' numbers are those of the lines.
      copy(start, end, areLines);
      endDocument();
      start = end;
    }
  }

  private void copy(int from, int to, boolean countsIfBlank) throws IOException {
    if (!isInDocument && (countsIfBlank || !Paragraphs.isBlank(held.bytes(), from, to))) {
      String named = documents.open(section, ++number);
      isInDocument = true;
      isLeftOut = named == null;
      group = named == null ? group : named;
    }
    int start = divided.length();
    divided.append(held.bytes(), from, to);
    for (; nextBreak < held.breaks() && held.breakPlace(nextBreak) < to; nextBreak++) {
      divided.addBreaks(start + held.breakPlace(nextBreak) - from, held.breakCount(nextBreak));
    }
    // The line breaks of a document that is left out stay, so that later lines keep their numbers.
    if (isInDocument && isLeftOut) {
      divided.blankOutLines(start, divided.length());
    }
  }

  private void endDocument() {
    if (isInDocument) {
      addEnd();
      divided.endDocument(group);
      isInDocument = false;
    }
  }

  private void endValue(boolean endsRecord) {
    if (endsRecord || rules.hasBoundaries()) {
      if (isInDocument || divided.startOfLastValue() < divided.length()) {
        addEnd();
        divided.endDocument(group);
      }
      isInDocument = false;
    } else {
      addEnd();
    }
    section = endsRecord ? "" : section;
  }

  /** A value has to end between two tokens, which a sentence of Chinese does not by itself. */
  private void addEnd() {
    int length = divided.length();
    boolean tokensAreLines = rules.tokens() == Tokens.LINES;
    Tokens tokens = tokensAreLines ? Tokens.LINES : Tokens.SPACED;
    if (length == divided.startOfLastValue() || !tokens.canCut(divided.bytes(), length)) {
      divided.append(tokensAreLines ? LINE_END : SPACE, 0, 1);
      if (tokensAreLines && isPlainText) {
        // The file does not have this line break, so it must not count as one.
        divided.addBreaks(divided.length(), -1);
      }
    }
    divided.addEnd(divided.length());
  }

  /** Hears of each document that has any text. */
  @FunctionalInterface
  public interface Documents {
    /**
     * Counts a document of the file or record in hand.
     *
     * @param number its place among the documents of its file, from 1
     * @return its group, or null if it is to be left out
     */
    @Nullable String open(String section, long number) throws IOException;
  }
}
