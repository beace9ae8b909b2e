package dev.wordmill.block;

import dev.wordmill.input.FileSplit;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.input.TextCheck;
import dev.wordmill.tokenize.WordSeeker;
import dev.wordmill.work.MemoryReservation;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@link Block}s of the text that one thread reads. This is the only place that knows what to
 * do at an edge: it adds the overlap, and gives an id to a document that goes on.
 *
 * <p>Text that needs no overlap, or that ends with a value, is passed on as it comes. Otherwise the
 * last few words are left as overlap, and are held back to be the start of the next block.
 */
public final class BlockBuilder {
  /** An overlap of this size is allowed however little memory there is. */
  private static final int ALWAYS_FITS = 64 << 10;

  private final BlockRules rules;
  private final Overlap overlap;
  private final @Nullable TextCheck repair;
  private final MemoryReservation memory;
  private final DocumentIds ids;
  private final Sink sink;
  private @Nullable WordSeeker seeker;

  /** Text that is held back, and a second buffer to move it to. */
  private Block held = new Block();

  private Block spare = new Block();

  /** How much of the held text was left over from the last block. */
  private int carried;

  /** How many more words the overlap after a split's end needs, or -1 before that end. */
  private int missing = -1;

  private String path = "";
  private boolean startsFile;
  private boolean isPlainText;
  private boolean followsReturn;
  private long openDocument;
  private long nextPart;

  public BlockBuilder(
      BlockRules rules,
      ReadSettings settings,
      MemoryReservation memory,
      DocumentIds ids,
      Sink sink) {
    this.rules = rules;
    this.overlap = rules.overlap();
    this.repair =
        settings.replacesMalformed() && rules.needsValidText() ? new TextCheck(settings) : null;
    this.memory = memory;
    this.ids = ids;
    this.sink = sink;
  }

  public BlockRules rules() {
    return rules;
  }

  /** Starts on a split. In plain text, the line breaks are those that number the lines. */
  public void begin(FileSplit split, boolean ofPlainText) {
    path = split.file().path();
    startsFile = split.start() == 0;
    isPlainText = ofPlainText;
    followsReturn = false;
    openDocument = 0;
    missing = -1;
    carried = 0;
    held.clear();
  }

  /** Says that the split's text is a part of a document that other splits share. */
  public void continueDocument(long id) {
    openDocument = id;
    // No thread sees a part 0, so none can take what it has seen for the whole document.
    nextPart = 1;
  }

  /** Takes whole tokens, which continue those before. The block is free again afterwards. */
  public void add(Block text) throws IOException {
    boolean isComplete = overlap.isNone() || text.startOfLastValue() == text.length();
    if (isComplete && held.length() == 0 && held.breaks() == 0 && !needsRepair(text)) {
      text.ownEnd = text.length();
      pass(text);
      return;
    }
    hold(text);
    if (isComplete) {
      held.ownEnd = held.length();
      passHeld();
    } else if (held.length() >= 2 * carried) {
      // With at least as much new text as is carried over, the time stays linear.
      cutHeld();
    }
  }

  private boolean needsRepair(Block text) {
    return repair != null && repair.firstFault(text.bytes(), 0, text.length()) >= 0;
  }

  private void hold(Block text) throws IOException {
    long copies = 2L * (held.length() + text.length());
    memory.holdText(Math.min(copies, memory.limits().longestToken()));
    held.append(text, repair);
    if (!rules.isForDisplay()) {
      held.dropBreaks();
    }
  }

  private void cutHeld() throws IOException {
    int valueStart = held.startOfLastValue();
    int floor = Math.max(valueStart, held.ownStart);
    int cut = seeker().back(held, held.length(), floor, Math.max(1, overlap.after));
    Block full = held;
    full.cut(seeker().back(full, cut, valueStart, overlap.before), cut, spare);
    if (overlap.after == 0) {
      // The words were held back only to end the block at a safe cut.
      full.setLength(cut);
    }
    held = spare;
    spare = full;
    limitOverlap(0);
    carried = held.length();
    pass(full);
  }

  /** Keeps the held text after a place small, even where words are far apart, or throws. */
  private void limitOverlap(int from) throws IOException {
    ReadLimits limits = memory.limits();
    if (held.length() - from > limits.chunkBytes() && !rules.isForDisplay()) {
      seeker().dropWordlessTokens(held, from);
    }
    if (held.length() - from > Math.max(limits.longestToken(), ALWAYS_FITS) + 1L) {
      throw limits.tooLong(path + ": " + overlap.subject);
    }
  }

  /** Whether the split's last words need text of the following splits. Its own text has ended. */
  public boolean wantsOverlap() {
    if (missing < 0) {
      held.ownEnd = held.length();
      missing = held.startOfLastValue() < held.length() ? overlap.after : 0;
    }
    return missing > 0;
  }

  /**
   * Takes text of the following splits, for as long as it {@linkplain #wantsOverlap wants} more.
   */
  public void addOverlap(Block text) throws IOException {
    limitOverlap(held.ownEnd);
    int from = held.length();
    hold(text);
    missing -= seeker().count(held, from, held.length(), missing);
  }

  /** Passes on what is still held at the end of a split. */
  public void end() throws IOException {
    if (held.length() > 0 || held.breaks() > 0) {
      held.ownEnd = missing < 0 ? held.length() : held.ownEnd;
      passHeld();
    }
  }

  private void passHeld() throws IOException {
    pass(held);
    held.clear();
    carried = 0;
  }

  private void pass(Block block) throws IOException {
    block.continuedDocument = openDocument;
    block.partNumber = nextPart++;
    if (block.endsWithDocument()) {
      openDocument = 0;
    } else if (block.length() > 0 && (openDocument == 0 || block.hasDocumentEnd())) {
      openDocument = ids.next();
      nextPart = 1;
    }
    block.openDocument = openDocument;
    block.path = path;
    block.startsFile = startsFile;
    block.isPlainText = isPlainText;
    block.followsReturn = followsReturn;
    startsFile = false;
    if (block.ownEnd > block.ownStart) {
      followsReturn = block.bytes()[block.ownEnd - 1] == '\r';
    }
    sink.take(block);
  }

  /** Lets go of the buffers that a long word has made grow. Nothing may be held. */
  public void shrink() {
    held.shrinkTo(4 * memory.limits().chunkBytes());
    spare.shrinkTo(4 * memory.limits().chunkBytes());
  }

  private WordSeeker seeker() {
    if (seeker == null) {
      seeker = rules.newSeeker();
    }
    return seeker;
  }

  /** Takes finished blocks. */
  @FunctionalInterface
  public interface Sink {
    void take(Block block) throws IOException;
  }
}
