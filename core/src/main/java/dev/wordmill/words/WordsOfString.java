package dev.wordmill.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.Chunk;
import dev.wordmill.records.WrappedLines;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.Tokens;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.lists.ListedRows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the words of strings as a count finds those of a document. One thread may use it at a time.
 */
final class WordsOfString implements Tokenizer.Sink {
  private static final int CACHE_BYTES = 1 << 20;

  private final WordRules rules;
  private final Tokenizer tokenizer;
  private final @Nullable ListedRows rows;
  private final WrappedLines lines = new WrappedLines();
  private List<String> found = new ArrayList<>();

  WordsOfString(WordRules rules) {
    this.rules = rules;
    this.tokenizer =
        new Tokenizer(
            rules.tokens(), rules.newAnalyzer(), rules.phrases().lookBehind(), CACHE_BYTES);
    this.rows = rules.only().isEmpty() ? null : rules.compiled().newRows();
  }

  List<String> of(String text) throws IOException {
    byte[] utf8 = text.getBytes(UTF_8);
    Chunk chunk = new Chunk();
    chunk.append(utf8, 0, utf8.length);
    if (rules.tokens() == Tokens.CLAUSES) {
      lines.reset();
      chunk.setLength(lines.join(chunk, lines.firstGap(chunk, 0, chunk.length()), place -> {}));
    }
    List<String> words = new ArrayList<>();
    found = words;
    tokenizer.restart();
    tokenizer.tokenize(chunk, 0, chunk.length(), this);
    if (rows != null) {
      rows.finish();
      addRows(rows);
    }
    found = Collections.emptyList();

    return words;
  }

  @Override
  public void take(Words words) throws IOException {
    if (rows != null) {
      rows.take(words, Integer.MAX_VALUE);
      addRows(rows);
      return;
    }
    for (int word = words.from(); word < words.size(); word++) {
      if (words.ids[word] != Words.LEFT_OUT) {
        found.add(words.spellings.string(words.ids[word]));
      }
    }
  }

  private void addRows(ListedRows listed) {
    for (int row : listed.inOrder()) {
      found.add(listed.spellings().string(listed.ids()[row]));
    }
    if (listed.rowBytes() > CACHE_BYTES) {
      listed.forgetRows();
    }
  }

  @Override
  public void forgetIds() {
    if (rows != null) {
      rows.forgetIds();
    }
  }
}
