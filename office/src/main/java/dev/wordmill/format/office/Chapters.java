package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Prose;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Set;
import org.apache.commons.io.input.ObservableInputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter;

/** Writes the text of a book's XHTML, which is often not well-formed and has HTML's entities. */
final class Chapters implements NodeFilter {
  private static final int HEAP_PER_BYTE = 5;
  private static final int HEAP_PER_TAG = 200;
  private static final int HEAP_PER_ATTRIBUTE = 100;
  private static final Set<String> UNSEEN =
      Set.of(
          "head", "title", "desc", "metadata", "script", "style", "template", "rt", "rp", "math");

  private final Content content;
  private final Prose prose;
  private final Footprint tree;

  Chapters(Content content, Prose prose) {
    this.content = content;
    this.prose = prose;
    this.tree = new Footprint(content);
  }

  void write(String name, InputStream xhtml) throws IOException {
    tree.clear();
    // HTML's parser would take the rest of the chapter for the content of a <title/>.
    Document chapter =
        Jsoup.parse(new ObservableInputStream(xhtml, new Meter()), null, "", Parser.xmlParser());
    if (chapter.selectFirst("*|html, *|body, *|svg, *|dtbook") == null) {
      throw Damage.of(content, name + " is not XHTML, and may be encrypted with DRM");
    }
    chapter.filter(this);
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode text) {
      try {
        prose.append(text.getWholeText().replace(XhtmlText.SOFT_HYPHEN, ""));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    } else if (node instanceof Element element) {
      if (isNoteMark(element)) {
        prose.breakWord();
        return FilterResult.SKIP_ENTIRELY;
      }
      if (UNSEEN.contains(nameOf(element)) || element.hasAttr("hidden")) {
        return FilterResult.SKIP_ENTIRELY;
      }
    }
    return tail(node, depth);
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element && !XhtmlText.INLINE.contains(nameOf(element))) {
      prose.breakWord();
    }
    return FilterResult.CONTINUE;
  }

  /** The link to a note, or back from it. Older books only raise it. */
  private static boolean isNoteMark(Element element) {
    String type = element.attr("epub:type");
    Element child = element.childNodeSize() == 1 ? element.firstElementChild() : null;
    String nesting = child == null ? "" : nameOf(element) + " " + nameOf(child);
    return type.contains("noteref")
        || type.contains("backlink")
        || nesting.equals("sup a")
        || nesting.equals("a sup");
  }

  private static String nameOf(Element element) {
    String name = element.normalName();
    return name.substring(name.indexOf(':') + 1);
  }

  /** Claims memory for the tree before jsoup has built it. */
  private final class Meter extends ObservableInputStream.Observer {
    @Override
    public void data(byte[] bytes, int offset, int length) throws IOException {
      long heap = (long) HEAP_PER_BYTE * length;
      for (int i = offset; i < offset + length; i++) {
        heap += bytes[i] == '<' ? HEAP_PER_TAG : bytes[i] == '=' ? HEAP_PER_ATTRIBUTE : 0;
      }
      tree.add(heap);
    }
  }
}
