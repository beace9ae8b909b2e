package dev.wordmill.count;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.WordBatch;
import dev.wordmill.work.MemoryReservation;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Slides over the words of a document, and counts each n in a row. The words are written once, with
 * a space after each, so that every n-gram is a stretch of that text.
 */
final class NGramWindow implements WordSequence {
  private static final int ALWAYS_FITS = 64 << 10;
  private static final int BATCH = 2048;

  /** The window's own text, and the table's. */
  private static final int COPIES = 3;

  private final int size;
  private final int longest;
  private final Tally tally;
  private final MemoryReservation.Supply memory;
  private final WordBatch ngrams = new WordBatch(BATCH);
  private int ngramCount;
  private long read;

  private ByteBuffer text = newText(new byte[0], ALWAYS_FITS);
  private int room = ALWAYS_FITS;
  private int textLength;

  /** A ring of where the last words start. */
  private final int[] starts;

  private int nextStart;

  /** How many words in a row, up to {@link #size}, no filter has left out. */
  private int kept;

  /** How many words the value has had, up to {@link #size}. */
  private int seen;

  /** How many more words are this split's business: all, until it reads past its end. */
  private long wanted = Long.MAX_VALUE;

  private boolean pastEnd;

  /** 1, or 0 while it only takes note of words that another thread counts. */
  private int counts = 1;

  /** {@code longest} is the most bytes that an n-gram may have. */
  NGramWindow(int size, int longest, Tally tally, MemoryReservation.Supply memory) {
    this.size = size;
    this.longest = Math.max(longest, ALWAYS_FITS);
    this.tally = tally;
    this.memory = memory;
    this.starts = new int[2 * Integer.highestOneBit(size)];
  }

  private static ByteBuffer newText(byte[] content, int room) {
    return CountCursor.keyBuffer(content, room + 1);
  }

  @Override
  public void word(byte[] bytes, int offset, int length) throws IOException {
    if (advance()) {
      if (textLength + length > room || ngramCount == BATCH) {
        slide(length);
      }
      System.arraycopy(bytes, offset, text.array(), textLength, length);
      endWord(length);
    }
  }

  @Override
  public void words(WordBatch batch, int from, int to) throws IOException {
    for (int word = from; word < to; word++) {
      if (kept == size && !pastEnd && counts == 1) {
        word = shortWords(batch, word, Math.min(to, word + BATCH - ngramCount));
      }
      if (word < to) {
        word(batch.text().array(), batch.start(word), batch.length(word));
      }
    }
  }

  /** The usual case, in which each word ends an n-gram. Returns the first that needs more care. */
  private int shortWords(WordBatch batch, int from, int to) {
    ByteBuffer source = batch.text();
    ByteBuffer target = text;
    int[] words = batch.edges;
    int[] edges = ngrams.edges;
    int[] ring = starts;
    int at = textLength;
    int taken = 0;
    for (; taken < to - from; taken++) {
      int start = words[2 * (from + taken)];
      int end = at + words[2 * (from + taken) + 1] - start;
      if (end - at > 2 * Long.BYTES || end > room) {
        break;
      }
      target.putLong(at, source.getLong(start));
      target.putLong(at + Long.BYTES, source.getLong(start + Long.BYTES));
      target.put(end, (byte) ' ');
      ring[(nextStart + taken) & (ring.length - 1)] = at;
      edges[2 * (ngramCount + taken)] = ring[(nextStart + taken + 1 - size) & (ring.length - 1)];
      edges[2 * (ngramCount + taken) + 1] = end;
      at = end + 1;
    }
    textLength = at;
    nextStart += taken;
    ngramCount += taken;
    read += taken;
    return from + taken;
  }

  private void endWord(int length) {
    starts[nextStart++ & (starts.length - 1)] = textLength;
    int end = textLength + length;
    text.put(end, (byte) ' ');
    textLength = end + 1;
    kept += kept < size ? 1 : 0;
    if (kept == size) {
      ngrams.edges[2 * ngramCount] = starts[(nextStart - size) & (starts.length - 1)];
      ngrams.edges[2 * ngramCount + 1] = end;
      ngramCount += counts;
    }
  }

  /** Counts the n-grams so far, and keeps only the words that the next will start with. */
  private void slide(int length) throws IOException {
    flush();
    int words = Math.min(kept, size - 1);
    int from = words == 0 ? textLength : starts[(nextStart - words) & (starts.length - 1)];
    textLength -= from;
    System.arraycopy(text.array(), from, text.array(), 0, textLength);
    for (int word = nextStart - words; word != nextStart; word++) {
      starts[word & (starts.length - 1)] -= from;
    }
    long needed = (long) textLength + length;
    if (needed > longest) {
      throw new ReadLimits(0, longest, 0).tooLong("an n-gram");
    }
    if (needed > room) {
      room = (int) Math.min(longest, needed + needed / 2);
      memory.reserve((long) COPIES * room);
      text = newText(text.array(), room);
    }
  }

  private void flush() throws IOException {
    tally.addRead(read);
    ngrams.set(text, ngramCount);
    tally.addAll(ngrams);
    read = 0;
    ngramCount = 0;
  }

  @Override
  public void leftOut() {
    if (advance()) {
      kept = 0;
    }
  }

  /** An n-gram with a left-out word is dropped, but it was read, so the total has it. */
  private boolean advance() {
    if (wanted == 0) {
      return false;
    }
    wanted--;
    seen += seen < size ? 1 : 0;
    read += seen == size ? counts : 0;
    return true;
  }

  @Override
  public void endValue() throws IOException {
    flush();
    kept = 0;
    textLength = 0;
    seen = 0;
    wanted = pastEnd ? 0 : wanted;
    if (room > ALWAYS_FITS) {
      room = ALWAYS_FITS;
      text = newText(new byte[0], room);
      ngrams.set(text, 0);
      memory.reserve(0);
    }
  }

  @Override
  public void passEnd() {
    pastEnd = true;
    wanted = seen == 0 ? 0 : size - 1;
  }

  @Override
  public boolean readsOn() {
    return true;
  }

  @Override
  public boolean wantsWords() {
    return wanted > 0;
  }

  @Override
  public void startSplit() throws IOException {
    resume();
    endValue();
  }

  /** Takes back {@link #passEnd} and {@link #mute}, and goes on from the words that it has. */
  void resume() {
    pastEnd = false;
    wanted = Long.MAX_VALUE;
    counts = 1;
  }

  /** Forgets its words, and takes those that follow without counting. */
  void mute() throws IOException {
    startSplit();
    counts = 0;
  }

  /** Whether the next n-gram needs no words from before those that it has seen. */
  boolean isPrimed() {
    return seen >= size - 1;
  }
}
