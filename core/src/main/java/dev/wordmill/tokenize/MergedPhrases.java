package dev.wordmill.tokenize;

import dev.wordmill.input.Chunk;
import dev.wordmill.work.IntList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The phrases of a stretch of text that each become one word. They are found before the stretch is
 * tokenized, so the tokenizer never has to hold words back. One per thread.
 */
public final class MergedPhrases {
  private final Finder finder;

  /** The start and the end of each phrase in the text. */
  private final IntList edges = new IntList();

  private final List<byte[]> replacements = new ArrayList<>();
  private int next;

  MergedPhrases(Finder finder) {
    this.finder = finder;
  }

  void clear() {
    edges.size = 0;
    replacements.clear();
    next = 0;
  }

  void find(Chunk text, int from, int to) throws IOException {
    clear();
    finder.find(
        text,
        from,
        to,
        (start, end, word) -> {
          edges.add(start);
          edges.add(end);
          replacements.add(word);
        });
  }

  /** Among a batch's new words, replaces the first word of each phrase and drops its others. */
  void applyTo(Words words) {
    int kept = words.from;
    for (int word = words.from; word < words.size; word++) {
      int id = words.ids[word];
      int start = words.start(word);
      int end = words.end(word);
      while (2 * next < edges.size && edges.items[2 * next + 1] <= start) {
        next++;
      }
      if (2 * next < edges.size && edges.items[2 * next] <= start) {
        if (edges.items[2 * next] < start) {
          continue;
        }
        byte[] merged = replacements.get(next);
        id = merged.length == 0 ? Words.LEFT_OUT : words.spellings.add(merged, 0, merged.length);
        end = edges.items[2 * next + 1];
      }
      words.set(kept++, id, start, end);
    }
    words.size = kept;
  }

  /** Finds the phrases to merge, on one thread. */
  @FunctionalInterface
  public interface Finder {
    /** Gives in order those between two {@link SafeCuts}. They never overlap. */
    void find(Chunk text, int from, int to, Sink phrases) throws IOException;
  }

  /** Takes phrases. */
  @FunctionalInterface
  public interface Sink {
    /** {@code word} is what the phrase becomes. It is empty if the filters remove that. */
    void phrase(int start, int end, byte[] word);
  }
}
