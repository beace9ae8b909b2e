package dev.wordmill.format.markup;

import dev.wordmill.input.Content;
import dev.wordmill.input.Encoding;
import dev.wordmill.work.HeapClaims;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

/** HTML, parsed as a browser does, within the memory that its content can claim. */
final class Page {
  /** The warning for a page that {@link #seemsCut}. */
  static final String MAY_BE_CUT = "has no closing tag, so it may be cut";

  // What the tree takes, about: text is kept once, and each tag makes an element and a text node.
  private static final int HEAP_PER_CHARACTER = 3;
  private static final int HEAP_PER_TAG = 100;
  private static final int HEAP_PER_ATTRIBUTE = 80;
  private static final int HEAP_PER_ELEMENT = 100;

  private static final Pattern CHARSET =
      Pattern.compile("charset\\s*=\\s*[\"']?\\s*([\\w.:-]+)", Pattern.CASE_INSENSITIVE);
  private static final Pattern HTML_TAG = Pattern.compile("<html\\b", Pattern.CASE_INSENSITIVE);

  private final Document tree;
  private final boolean seemsCut;

  private Page(Document tree, boolean seemsCut) {
    this.tree = tree;
    this.seemsCut = seemsCut;
  }

  /** {@code served} is the encoding that a server named, which goes before the page's own. */
  static Page parse(Content content, @Nullable Encoding served) throws IOException {
    return parseWhole(content, served, content.suffix().equals("xhtml"));
  }

  static Page parseXhtml(Content content) throws IOException {
    return parseWhole(content, null, true);
  }

  /** Parses HTML that was found inside another format. */
  static Page parsePiece(String html, HeapClaims memory) throws IOException {
    return parse(new StringReader(html), "", true, memory);
  }

  private static Page parseWhole(Content content, @Nullable Encoding served, boolean isXhtml)
      throws IOException {
    String head = Declarations.head(content);
    Reader html = content.characters(served != null ? served : declared(head));
    return parse(html, head, isXhtml || head.contains("<?xml") || head.contains("/xhtml"), content);
  }

  /** {@code head} is the start of a whole page, or empty for a piece of one. */
  private static Page parse(Reader html, String head, boolean closesEmptyTags, HeapClaims memory)
      throws IOException {
    Parser parser = Parser.htmlParser();
    if (closesEmptyTags) {
      // Or <script/> would hide the rest of the page.
      parser.tagSet().onNewTag(tag -> tag.set(Tag.SelfClose));
    }
    Metered text = new Metered(memory, html);
    try (StreamParser elements = new StreamParser(parser).parse(text, "")) {
      // Mending unclosed tags can make many more elements than the text has.
      for (Iterator<Element> made = elements.iterator(); made.hasNext(); made.next()) {
        memory.claim(HEAP_PER_ELEMENT);
      }
      return new Page(elements.document(), !text.hasEndTag && HTML_TAG.matcher(head).find());
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static @Nullable Encoding declared(String head) {
    int end = 0;
    for (Matcher mention = CHARSET.matcher(head); mention.find(); ) {
      boolean isInMeta =
          head.regionMatches(true, head.lastIndexOf('<', mention.start()), "<meta", 0, 5);
      end = isInMeta ? head.indexOf('>', mention.end()) + 1 : end;
    }
    // Only a parser knows whether such a tag is in a comment or a script.
    for (Element meta : Jsoup.parse(head.substring(0, end)).getElementsByTag("meta")) {
      Encoding encoding = declaredBy(meta);
      if (encoding != null) {
        return encoding;
      }
    }
    return Declarations.xmlEncoding(head);
  }

  private static @Nullable Encoding declaredBy(Element meta) {
    if (meta.hasAttr("charset")) {
      return Declarations.declared(meta.attr("charset"));
    }
    Matcher charset = CHARSET.matcher(meta.attr("content"));
    return meta.attr("http-equiv").equalsIgnoreCase("content-type") && charset.find()
        ? Declarations.declared(charset.group(1))
        : null;
  }

  Document tree() {
    return tree;
  }

  /**
   * Whether it opens a whole page and never closes it. HTML allows that, but few programs do it.
   */
  boolean seemsCut() {
    return seemsCut;
  }

  /** Claims memory for what the parser reads, and watches for the end of the page. */
  private static final class Metered extends FilterReader {
    private static final long SIX_BYTES = (1L << 48) - 1;
    private static final long END_OF_BODY = packed("</body");
    private static final long END_OF_HTML = packed("</html");

    private final HeapClaims memory;
    private long lastSix;
    private boolean hasEndTag;

    Metered(HeapClaims memory, Reader in) {
      super(in);
      this.memory = memory;
    }

    private static long packed(String six) {
      return six.chars().asLongStream().reduce(0, (before, next) -> before << 8 | next);
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
      int count = in.read(chars, offset, length);
      long heap = 0;
      for (int i = offset; i < offset + count; i++) {
        char c = chars[i];
        heap += c == '<' ? HEAP_PER_TAG : c == '=' ? HEAP_PER_ATTRIBUTE : HEAP_PER_CHARACTER;
        lastSix = (lastSix << 8 | Math.min(c | ' ', 0xFF)) & SIX_BYTES;
        hasEndTag |= lastSix == END_OF_BODY || lastSix == END_OF_HTML;
      }
      memory.claim(heap);
      return count;
    }
  }
}
