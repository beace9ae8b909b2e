package dev.wordmill.block;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.TextCheck;
import dev.wordmill.tokenize.StoredWords;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Text of one file, with all that a question needs to know of it: where its values and documents
 * end, the groups of those, and which part is its own and not just overlap. It is used again and
 * again, so nobody may keep it.
 */
public final class Block extends Chunk implements StoredWords.Holder {
  /** For each end, the group of the document that ends there, or null if only a value does. */
  private @Nullable String[] groups = {};

  /** The number of the last end that is a document's, or -1. */
  private int lastDocumentEnd = -1;

  private String openGroup = "";

  // Line breaks that the text does not show: a place, and how many lie just before it.
  private int[] breakPlaces = {};
  private long[] breakCounts = {};
  private int breaks;

  // The builder sets these before it passes the block on. See the methods of the same names.
  int ownStart;
  int ownEnd;
  long continuedDocument;
  long partNumber;
  long openDocument;
  String path = "";
  boolean startsFile;
  boolean isPlainText;
  boolean followsReturn;

  // Only a block of a stored corpus has these.
  private @Nullable StoredWords storedWords;
  long storedNumber;

  @Override
  public void clear() {
    super.clear();
    lastDocumentEnd = -1;
    breaks = 0;
    openGroup = "";
    ownStart = 0;
  }

  @Override
  public void addEnd(int index) {
    super.addEnd(index);
    if (endCount() > groups.length) {
      groups = Arrays.copyOf(groups, 16 + 2 * groups.length);
    }
    groups[endCount() - 1] = null;
  }

  /** Says that the last end is also that of a document of this group. */
  public void endDocument(String group) {
    endDocumentAt(endCount() - 1, group);
  }

  /** The same for any end after that of the last document. */
  public void endDocumentAt(int end, String group) {
    lastDocumentEnd = end;
    groups[end] = group;
  }

  /** Takes the words out of a stretch. Its line breaks stay, so later lines keep their numbers. */
  public void blankOut(int from, int to) {
    if (isPlainText) {
      blankOutLines(from, to);
    } else {
      Arrays.fill(bytes(), from, to, (byte) '\n');
    }
  }

  /** Turns all of a stretch but its line breaks into spaces. */
  void blankOutLines(int from, int to) {
    byte[] text = bytes();
    for (int at = from; at < to; at++) {
      text[at] = Paragraphs.isLineEnd(text[at]) ? text[at] : (byte) ' ';
    }
  }

  /** Names the group of the text after the last document's end. */
  public void setOpenGroup(String group) {
    openGroup = group;
  }

  /**
   * Notes line breaks that the text does not show, just before a place: the ends of records, or the
   * break of a wrapped line that was joined. Places must not decrease.
   */
  public void addBreaks(int place, long count) {
    if (breaks == breakPlaces.length) {
      breakPlaces = Arrays.copyOf(breakPlaces, 16 + 2 * breaks);
      breakCounts = Arrays.copyOf(breakCounts, breakPlaces.length);
    }
    breakPlaces[breaks] = place;
    breakCounts[breaks++] = count;
  }

  @Override
  public @Nullable StoredWords storedWords() {
    return storedWords;
  }

  public void setStoredWords(@Nullable StoredWords words) {
    storedWords = words;
  }

  /** Which block of a stored corpus this is, or else 0. */
  public long storedNumber() {
    return storedNumber;
  }

  public int ownStart() {
    return ownStart;
  }

  /** Words that start here or later are overlap, and are in the same value as the last own one. */
  public int ownEnd() {
    return ownEnd;
  }

  public boolean endsDocument(int end) {
    return groups[end] != null;
  }

  /** The group of the text that follows so many ends. */
  public String groupAfter(int ends) {
    for (int end = ends; end <= lastDocumentEnd; end++) {
      String group = groups[end];
      if (group != null) {
        return group;
      }
    }
    return openGroup;
  }

  /** The id of the document that follows so many ends, or 0 if it lies whole in this block. */
  public long documentAfter(int ends) {
    return ends == 0 && continuedDocument != 0
        ? continuedDocument
        : ends > lastDocumentEnd ? openDocument : 0;
  }

  /** Which part of its document follows so many ends. The one in which it starts is 0. */
  public long partAfter(int ends) {
    return ends == 0 && continuedDocument != 0 ? partNumber : 0;
  }

  /** Whether the last document goes on in the next block. */
  public boolean leavesDocumentOpen() {
    return openDocument != 0;
  }

  /** The path of the file, as it was listed. */
  public String path() {
    return path;
  }

  /** Whether the line breaks in the text are those that number the lines. */
  public boolean isPlainText() {
    return isPlainText;
  }

  /** Whether no block of the same file comes before this. */
  public boolean startsFile() {
    return startsFile;
  }

  int breaks() {
    return breaks;
  }

  int breakPlace(int number) {
    return breakPlaces[number];
  }

  long breakCount(int number) {
    return breakCounts[number];
  }

  boolean hasDocumentEnd() {
    return lastDocumentEnd >= 0;
  }

  boolean endsWithDocument() {
    return hasDocumentEnd() && end(lastDocumentEnd) == length();
  }

  int startOfLastValue() {
    return endCount() == 0 ? 0 : end(endCount() - 1);
  }

  /** Appends another block with its ends and breaks, which move if {@code repair} changes bytes. */
  void append(Block other, @Nullable TextCheck repair) throws BadInputException {
    int end = 0;
    int nextBreak = 0;
    for (int from = 0; from < other.length() || nextBreak < other.breaks; ) {
      int to = end < other.endCount() ? other.end(end) : other.length();
      to = nextBreak < other.breaks ? Math.min(to, other.breakPlaces[nextBreak]) : to;
      byte[] repaired = repair == null ? null : repair.repair(other, from, to - from);
      if (repaired == null) {
        append(other.bytes(), from, to);
      } else {
        append(repaired, 0, repaired.length);
      }
      for (; end < other.endCount() && other.end(end) == to; end++) {
        addEnd(length());
        String group = other.groups[end];
        if (group != null) {
          endDocument(group);
        }
      }
      for (; nextBreak < other.breaks && other.breakPlaces[nextBreak] == to; nextBreak++) {
        addBreaks(length(), other.breakCounts[nextBreak]);
      }
      from = to;
    }
    openGroup = other.openGroup;
  }

  /**
   * Ends the own text at {@code cut}, inside the last value, and makes {@code next} the block that
   * owns the rest. That starts with the overlap from {@code contextStart}.
   */
  void cut(int contextStart, int cut, Block next) {
    ownEnd = cut;
    next.clear();
    next.append(bytes(), contextStart, length());
    next.ownStart = cut - contextStart;
    next.openGroup = openGroup;
    int own = breaks;
    while (own > 0 && breakPlaces[own - 1] >= cut) {
      own--;
    }
    for (int i = own; i < breaks; i++) {
      next.addBreaks(breakPlaces[i] - contextStart, breakCounts[i]);
    }
    breaks = own;
  }

  /** Forgets the breaks, which is right only where lines are not numbered. */
  void dropBreaks() {
    breaks = 0;
  }

  @Override
  public void copyFrom(Chunk source) {
    super.copyFrom(source);
    if (source instanceof Block) {
      Block other = (Block) source;
      System.arraycopy(other.groups, 0, groups, 0, endCount());
      for (int i = 0; i < other.breaks; i++) {
        addBreaks(other.breakPlaces[i], other.breakCounts[i]);
      }
      lastDocumentEnd = other.lastDocumentEnd;
      openGroup = other.openGroup;
      ownStart = other.ownStart;
      ownEnd = other.ownEnd;
      continuedDocument = other.continuedDocument;
      partNumber = other.partNumber;
      openDocument = other.openDocument;
      path = other.path;
      startsFile = other.startsFile;
      isPlainText = other.isPlainText;
      followsReturn = other.followsReturn;
    }
  }
}
