package dev.wordmill.count;

import static java.util.Objects.requireNonNull;

import dev.wordmill.block.Block;
import dev.wordmill.records.Operator;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A question about the words of a text in their order. This class walks a block's documents and its
 * overlap, so that a subclass only has to say what to count of each batch of words.
 */
abstract class WordOperator implements Operator, Tokenizer.Sink {
  final Tokenizer tokenizer;
  final Combiner combiner;
  private @Nullable Block block;
  private boolean isInOverlap;
  private String group = "";

  WordOperator(Tokenizer tokenizer, Combiner combiner) {
    this.tokenizer = tokenizer;
    this.combiner = combiner;
  }

  /** Each batch starts with up to {@code lookBehind} earlier words of the same value. */
  WordOperator(WordRules rules, int lookBehind, long cacheBytes, Combiner combiner) {
    this(new Tokenizer(rules.tokens(), rules.newAnalyzer(), lookBehind, cacheBytes), combiner);
  }

  @Override
  public final @Nullable Answer process(Block text) throws IOException {
    block = text;
    isInOverlap = false;
    tokenizer.restart();
    beginValue();
    enterDocument(text, 0);
    tokenizer.tokenize(text, text.ownStart(), text.ownEnd(), this);
    combiner.addClasses(tokenizer.takeClasses());
    if (text.ownEnd() < text.length()) {
      isInOverlap = true;
      tokenizer.tokenize(text, text.ownEnd(), text.length(), this);
      // The block that owns these words tallies them.
      tokenizer.takeClasses();
    }
    endStretch();
    leave(false);
    block = null;
    return null;
  }

  private void enterDocument(Block text, int endsPassed) throws IOException {
    group = text.groupAfter(endsPassed);
    long id = text.documentAfter(endsPassed);
    long part = text.partAfter(endsPassed);
    combiner.enter(group, id, part);
    enter(id, part);
  }

  @Override
  public final void endValue(int end) throws IOException {
    Block text = requireNonNull(block);
    endStretch();
    beginValue();
    if (text.endsDocument(end)) {
      leave(true);
      combiner.endDocument();
      if (text.end(end) < text.length()) {
        enterDocument(text, end + 1);
      }
    }
  }

  /** Whether the batch is another block's own, and may only finish what has begun. */
  final boolean isInOverlap() {
    return isInOverlap;
  }

  /** Where the overlap starts in the text. */
  final int ownEnd() {
    return requireNonNull(block).ownEnd();
  }

  /** Hears that the next word has no neighbour before it. */
  void beginValue() {}

  /** Hears that a value has ended, or the block in the middle of one. */
  void endStretch() throws IOException {}

  /** Hears whose words follow. See {@link Block#documentAfter} and {@link Block#partAfter}. */
  void enter(long document, long part) throws IOException {}

  /** Hears that the document has ended, or else the block. */
  void leave(boolean endsDocument) throws IOException {}

  /** The group of the open document. */
  final String group() {
    return group;
  }
}
