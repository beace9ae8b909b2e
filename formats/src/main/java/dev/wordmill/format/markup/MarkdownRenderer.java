package dev.wordmill.format.markup;

import dev.wordmill.work.HeapClaims;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.internal.InlineParserImpl;
import org.commonmark.node.Block;
import org.commonmark.node.CustomBlock;
import org.commonmark.parser.InlineParser;
import org.commonmark.parser.InlineParserContext;
import org.commonmark.parser.Parser;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.SourceLines;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Makes HTML of Markdown: CommonMark with tables, and without the {@linkplain MarkdownExtras
 * extras} that are no text. What is visible of that HTML is decided as for any page.
 */
final class MarkdownRenderer {
  // What the tree and the HTML take, about. Each line and each mark may make a node or two.
  private static final int HEAP_PER_CHARACTER = 10;
  private static final int HEAP_PER_MARK = 250;
  private static final String MARKS = "\n*_[]<>`|&\\-+!";

  private static final List<Extension> TABLES = Collections.singletonList(TablesExtension.create());
  private static final Parser PARSER =
      Parser.builder()
          .extensions(TABLES)
          .customBlockParserFactory(MarkdownRenderer::startUnseenBlock)
          .customBlockParserFactory(FootnoteBlock::tryStart)
          .inlineParserFactory(MarkdownRenderer::inlineParser)
          .build();

  /** No attribute is visible, and a long address that many links share would fill the memory. */
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder()
          .extensions(TABLES)
          .attributeProviderFactory(context -> (node, tag, attributes) -> attributes.clear())
          .build();

  private MarkdownRenderer() {}

  static String toHtml(String markdown, HeapClaims memory) throws IOException {
    long heap = 0;
    char before = 0;
    for (int i = 0; i < markdown.length(); i++) {
      char c = markdown.charAt(i);
      heap += c != before && MARKS.indexOf(c) >= 0 ? HEAP_PER_MARK : HEAP_PER_CHARACTER;
      before = c == '-' ? c : 0;
    }
    memory.claim(heap);
    return RENDERER.render(PARSER.parse(markdown));
  }

  /** The extras are taken out here, where blocks of code have been set aside already. */
  private static InlineParser inlineParser(InlineParserContext context) {
    InlineParser standard = new InlineParserImpl(context);
    return (lines, block) -> {
      SourceLines plain = SourceLines.empty();
      for (String line : MarkdownExtras.removeFrom(lines.getContent()).split("\n", -1)) {
        plain.addLine(SourceLine.of(line, null));
      }
      standard.parse(plain, block);
    };
  }

  private static BlockStart startUnseenBlock(ParserState state, MatchedBlockParser matched) {
    CharSequence line = state.getLine().getContent();
    int start = state.getNextNonSpaceIndex();
    if (state.getIndent() > 3 || start == line.length() || "$%".indexOf(line.charAt(start)) < 0) {
      return BlockStart.none();
    }
    String fence = line.subSequence(start, line.length()).toString().trim();
    // Inside a paragraph, these dollars may close a formula that an earlier line has opened.
    boolean opens =
        (fence.equals("$$") || fence.equals("%%"))
            && !MarkdownExtras.leavesOpen(matched.getParagraphLines(), fence);
    return opens ? BlockStart.of(new UnseenBlock(fence)).atIndex(line.length()) : BlockStart.none();
  }

  /** A formula or a comment between two fences. Its lines may look like lists or headings. */
  private static final class UnseenBlock extends AbstractBlockParser {
    private final Block block = new CustomBlock() {};
    private final String fence;

    UnseenBlock(String fence) {
      this.fence = fence;
    }

    @Override
    public Block getBlock() {
      return block;
    }

    @Override
    public BlockContinue tryContinue(ParserState state) {
      // No formula has a blank line, so a stray fence cannot hide the rest of the file.
      boolean ends =
          state.getLine().getContent().toString().contains(fence)
              || (state.isBlank() && fence.equals("$$"));
      return ends ? BlockContinue.finished() : BlockContinue.atIndex(state.getIndex());
    }
  }
}
