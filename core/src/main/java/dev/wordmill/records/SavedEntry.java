package dev.wordmill.records;

/** One row of saved counts. A reader fills the same entry again for each. */
public final class SavedEntry {
  private byte[] bytes = {};
  private int from;
  private int to;
  private long count;
  private long documents;
  private String group = "";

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

  /** Whether it ends in a comma or in 。, which no word does that was cut at word boundaries. */
  boolean endsClause() {
    return bytes[to - 1] == ','
        || (length() > 2
            && bytes[to - 3] == (byte) 0xE3
            && bytes[to - 2] == (byte) 0x80
            && bytes[to - 1] == (byte) 0x82);
  }

  /** More than one in an n-gram. */
  int words() {
    int words = 1;
    for (int i = from; i < to; i++) {
      words += bytes[i] == ' ' ? 1 : 0;
    }
    return words;
  }
}
