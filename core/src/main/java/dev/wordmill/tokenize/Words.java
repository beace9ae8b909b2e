package dev.wordmill.tokenize;

import java.util.Arrays;

/**
 * A batch of consecutive words of one value: the number of each, and where it was written.
 *
 * <p>The new words are those from {@link #from} up to {@link #size}. Those before them were in
 * earlier batches, and are kept so that a question can look back without state of its own.
 */
public final class Words {
  /** The number of a word that a filter has removed. It still takes a place among the others. */
  public static final int LEFT_OUT = 0;

  /** The words' numbers in {@link #spellings}. Only the tokenizer writes here. */
  public final int[] ids;

  /** Spells the numbers. */
  public final WordIds spellings = new WordIds();

  /** The start and the end of each word in turn, laid out as the scanner gives those of tokens. */
  final int[] edges;

  byte[] text = {};
  int from;
  int size;
  private long dropped;

  Words(int capacity) {
    ids = new int[capacity];
    edges = new int[2 * capacity];
  }

  public int from() {
    return from;
  }

  public int size() {
    return size;
  }

  /** The text as it was written, to which {@link #start} and {@link #end} refer. */
  public byte[] text() {
    return text;
  }

  public int start(int word) {
    return edges[2 * word];
  }

  public int end(int word) {
    return edges[2 * word + 1];
  }

  void set(int word, int id, int start, int end) {
    ids[word] = id;
    edges[2 * word] = start;
    edges[2 * word + 1] = end;
  }

  /** Adds words whose numbers are in place already, with a stretch of such edges as ours. */
  void addEdges(int[] others, int first, int count) {
    System.arraycopy(others, 2 * first, edges, 2 * size, 2 * count);
    size += count;
  }

  /** How many words have left the batch. An index plus this names a word across batches. */
  public long dropped() {
    return dropped;
  }

  /** Drops all but the last {@code count} words. None may be new. */
  void keepLast(int count) {
    int first = Math.max(0, size - count);
    size -= first;
    from = size;
    dropped += first;
    if (size > 0) {
      System.arraycopy(ids, first, ids, 0, size);
      System.arraycopy(edges, 2 * first, edges, 0, 2 * size);
    }
  }

  /** Starts the numbering anew, with only the words that are in the batch. */
  void renumber() {
    byte[][] kept = new byte[size][];
    Arrays.setAll(kept, word -> spellings.bytes(ids[word]));
    int[] marks = new int[size];
    Arrays.setAll(marks, word -> spellings.marks(ids[word]));
    spellings.clear();
    for (int word = 0; word < size; word++) {
      ids[word] =
          ids[word] == LEFT_OUT
              ? LEFT_OUT
              : spellings.add(kept[word], 0, kept[word].length, marks[word]);
    }
  }
}
