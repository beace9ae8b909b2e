package dev.wordmill.tokenize;

/** How many words were read, and how many of them were left out because their class is unknown. */
public final class ClassTally {
  private long words;
  private long withoutClass;

  public void addWords(long count) {
    words += count;
  }

  /** These are among the words, and are added there too. */
  public void addWithoutClass(long count) {
    withoutClass += count;
  }

  public void add(ClassTally other) {
    words += other.words;
    withoutClass += other.withoutClass;
  }

  public long withoutClass() {
    return withoutClass;
  }

  /** The words that have a class, or whose class was not asked for. */
  public long others() {
    return words - withoutClass;
  }
}
