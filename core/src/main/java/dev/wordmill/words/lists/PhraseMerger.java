package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.Chunk;
import dev.wordmill.tokenize.MergedPhrases;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.Words;
import dev.wordmill.work.IntList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** Finds the variants that are phrases. Where they overlap, the longest wins. One per thread. */
public final class PhraseMerger implements MergedPhrases.Finder, Tokenizer.Sink {
  private static final byte[] REMOVED = {};

  private final Variants variants;
  private final Tokenizer tokenizer;
  private final PhraseMatcher matcher;
  private final WordFilter filter;
  private final LongestMatches longest = new LongestMatches(1, false);

  // The matches of the stretch, whose words are counted from its first, and their places in it.
  private final Matches matches = new Matches();
  private final IntList edges = new IntList();
  private long wordsBefore;

  /** The tokenizer gives the words as they are before any is merged or filtered. */
  public PhraseMerger(
      Variants variants, Tokenizer tokenizer, PhraseMatcher matcher, WordFilter filter) {
    this.variants = variants;
    this.tokenizer = tokenizer;
    this.matcher = matcher;
    this.filter = filter;
  }

  @Override
  public void find(Chunk text, int from, int to, MergedPhrases.Sink phrases) throws IOException {
    matches.size = 0;
    edges.size = 0;
    tokenizer.restart();
    wordsBefore = tokenizer.words().dropped();
    tokenizer.tokenize(text, from, to, this);
    IntList winners = longest.among(matches, Integer.MAX_VALUE);
    long[] inOrder = new long[winners.size];
    Arrays.setAll(inOrder, i -> (long) matches.firsts[winners.items[i]] << 32 | winners.items[i]);
    Arrays.sort(inOrder);
    for (long key : inOrder) {
      int match = (int) key;
      byte[] word = variants.shownForPhrase(matches.ids[match]);
      phrases.phrase(
          edges.items[2 * match],
          edges.items[2 * match + 1],
          filter.keeps(word, 0, word.length) ? word : REMOVED);
    }
  }

  @Override
  public void take(Words words) {
    int offset = (int) (words.dropped() - wordsBefore);
    for (int i = 0, found = matcher.find(words, 0, Integer.MAX_VALUE); i < found; i++) {
      matches.add(matcher.ids()[i], offset + matcher.first(i), offset + matcher.last(i));
      edges.add(words.start(matcher.first(i)));
      edges.add(words.end(matcher.last(i)));
    }
  }

  @Override
  public void forgetIds() {
    matcher.forgetIds();
  }

  /** An entry of another list, with each of its phrases replaced as it would be in a text. */
  String mergeIn(String entry) {
    byte[] utf8 = entry.getBytes(UTF_8);
    Chunk text = new Chunk();
    text.append(utf8, 0, utf8.length);
    StringBuilder merged = new StringBuilder();
    int[] copied = {0};
    try {
      find(
          text,
          0,
          utf8.length,
          (start, end, word) -> {
            merged.append(new String(utf8, copied[0], start - copied[0], UTF_8));
            merged.append(new String(word, UTF_8));
            copied[0] = end;
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return merged + new String(utf8, copied[0], utf8.length - copied[0], UTF_8);
  }
}
