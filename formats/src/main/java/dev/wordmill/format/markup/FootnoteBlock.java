package dev.wordmill.format.markup;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Block;
import org.commonmark.node.BlockQuote;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;

/**
 * The text of a footnote in Markdown: what follows {@code [^1]:}, and the indented lines below it.
 * CommonMark alone would take a note of one word for a link's target, and those lines for code.
 */
final class FootnoteBlock extends AbstractBlockParser {
  private static final Pattern MARK = Pattern.compile("\\[\\^[^\\[\\]\\s]++\\]:[ \t]*+");
  private static final int INDENT = 4;

  /** Any kind of block would do that may hold others, and is rendered. */
  private final Block block = new BlockQuote();

  static BlockStart tryStart(ParserState state, MatchedBlockParser unused) {
    CharSequence line = state.getLine().getContent();
    Matcher mark = MARK.matcher(line).region(state.getNextNonSpaceIndex(), line.length());
    return state.getIndent() < INDENT && mark.lookingAt()
        ? BlockStart.of(new FootnoteBlock()).atIndex(mark.end())
        : BlockStart.none();
  }

  @Override
  public Block getBlock() {
    return block;
  }

  @Override
  public boolean isContainer() {
    return true;
  }

  @Override
  public boolean canContain(Block child) {
    return true;
  }

  @Override
  public BlockContinue tryContinue(ParserState state) {
    if (state.isBlank()) {
      return BlockContinue.atIndex(state.getNextNonSpaceIndex());
    }
    return state.getIndent() >= INDENT
        ? BlockContinue.atColumn(state.getColumn() + INDENT)
        : BlockContinue.none();
  }
}
