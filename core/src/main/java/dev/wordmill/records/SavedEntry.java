package dev.wordmill.records;

import dev.wordmill.input.InputFile;

/** One row of saved counts. A reader fills the same entry again for each. */
public final class SavedEntry {
  private final InputFile file;
  private byte[] bytes = {};
  private int from;
  private int to;
  private long count;
  private long documents;
  private String group = "";

  public SavedEntry(InputFile file) {
    this.file = file;
  }

  public InputFile file() {
    return file;
  }

  /** The word is a stretch of valid UTF-8, which is not copied. */
  public SavedEntry set(byte[] text, int start, int end, long times) {
    bytes = text;
    from = start;
    to = end;
    count = times;
    return this;
  }

  public SavedEntry in(String groupName, long documentsWithWord) {
    group = groupName;
    documents = documentsWithWord;
    return this;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int offset() {
    return from;
  }

  public int length() {
    return to - from;
  }

  public long count() {
    return count;
  }

  /** How many documents hold the word, or 0 if that was not saved. */
  public long documents() {
    return documents;
  }

  public String group() {
    return group;
  }

  /** More than one in an n-gram. */
  public int words() {
    int words = 1;
    for (int i = from; i < to; i++) {
      words += bytes[i] == ' ' ? 1 : 0;
    }
    return words;
  }
}
