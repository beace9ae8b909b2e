package dev.wordmill.count;

import dev.wordmill.input.Chunk;
import dev.wordmill.table.TableFiller;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.ListedRows;
import dev.wordmill.words.lists.Phrases;
import dev.wordmill.words.lists.Wildcards;
import java.io.IOException;
import java.util.regex.Pattern;

/**
 * Counts what a list finds in each of the {@link DistinctTokens}. That is enough if no entry has a
 * space, and then even thousands of wildcards and categories cost next to nothing.
 */
final class ListedTokens implements Tokenizer.Sink {
  /** Each token comes only once, so there is little to remember. */
  private static final int CACHE_BYTES = 256 << 10;

  /** A mark that the scanner could cut a token at, since it is not an apostrophe in a word. */
  private static final Pattern PUNCTUATION =
      Pattern.compile("(?!(?<=\\p{Alnum})'[\\p{Alnum}" + Wildcards.ANY + "])\\p{Punct}");

  private final Tokenizer tokenizer;
  private final ListedRows rows;
  private final TableFiller table;
  private final WordTotal total;
  private final boolean hasPunctuation;
  private long weight;

  private Chunk text = new Chunk();

  ListedTokens(WordRules rules, TableFiller table, WordTotal total) {
    Phrases phrases = rules.phrases();
    this.tokenizer =
        new Tokenizer(rules.tokens(), rules.newAnalyzer(), phrases.lookBehind(), CACHE_BYTES);
    this.rows = rules.compiled().newRows();
    this.table = table;
    this.total = total;
    this.hasPunctuation = phrases.entries().stream().anyMatch(e -> PUNCTUATION.matcher(e).find());
  }

  /** Whether tokens must keep their punctuation, as they must for {@code covid-19}. */
  boolean needsWholeTokens() {
    return hasPunctuation;
  }

  /** Counts a token that has occurred so many times. */
  void add(byte[] token, int offset, int length, long times) throws IOException {
    weight = times;
    text.clear();
    text.append(token, offset, offset + length);
    tokenizer.restart();
    tokenizer.tokenize(text, 0, length, this);
    addRows(rows.finish());
    // A huge token must not keep its memory.
    text = length > CACHE_BYTES ? new Chunk() : text;
  }

  @Override
  public void take(Words words) throws IOException {
    total.add(weight * (words.size() - words.from()));
    addRows(rows.take(words, Integer.MAX_VALUE));
  }

  private void addRows(int count) throws IOException {
    WordIds spellings = rows.spellings();
    for (int i = 0; i < count; i++) {
      int id = rows.ids()[i];
      table.add(spellings.text().array(), spellings.start(id), spellings.length(id), weight);
    }
    if (rows.rowBytes() > CACHE_BYTES) {
      rows.forgetRows();
    }
  }

  @Override
  public void forgetIds() {
    rows.forgetIds();
  }
}
