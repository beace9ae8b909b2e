package dev.wordmill.format.markup;

import dev.wordmill.records.RunningText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/**
 * Writes the text that a browser shows of a page. Style sheets are not read. Books, mail, Markdown
 * and the values of records all come through here, so that the same markup gives the same words.
 */
final class VisibleText implements NodeFilter {
  /** The warning for a file of which nothing is visible. */
  static final String NONE = "has no text outside its tags and scripts";

  /** With the readings above Chinese and Japanese words, which would cut those words apart. */
  private static final Set<String> UNSEEN =
      setOf(
          "script style template noscript noframes noembed iframe datalist rt rp annotation desc"
              + " metadata");

  private static final Set<String> END_A_PARAGRAPH =
      setOf(
          "address article aside blockquote body caption center dd details dialog dir div dl dt"
              + " fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend"
              + " li listing main marquee menu nav ol optgroup option p plaintext pre search"
              + " section summary table td text textarea th title tr ul xmp");

  /** All others, known or not, stand within a line and may stand within a word. */
  private static final Set<String> END_A_WORD =
      setOf(
          "audio button canvas embed img input label math mi mn mo mtext object q select svg"
              + " video");

  private static final Set<String> PREFORMATTED = setOf("pre listing plaintext textarea xmp");

  private static final Pattern NOT_DISPLAYED =
      Pattern.compile("(?:^|[;\\s])display\\s*:\\s*none", Pattern.CASE_INSENSITIVE);

  private static final Pattern DISPLAYED_APART =
      Pattern.compile(
          "(?:^|[;\\s])display\\s*:\\s*(?:block|flex|grid|table|list)", Pattern.CASE_INSENSITIVE);

  private final RunningText prose;
  private int preformatted;

  private VisibleText(RunningText prose) {
    this.prose = prose;
  }

  private static Set<String> setOf(String names) {
    return new HashSet<>(Arrays.asList(names.split(" ", -1)));
  }

  static void write(Node tree, RunningText prose) throws IOException {
    try {
      tree.filter(new VisibleText(prose));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode) {
      append(((TextNode) node).getWholeText());
    } else if (node instanceof Element) {
      Element element = (Element) node;
      if (isUnseen(element)) {
        return FilterResult.SKIP_ENTIRELY;
      }
      passEdge(element, 1);
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element) {
      passEdge((Element) node, -1);
    }
    return FilterResult.CONTINUE;
  }

  private static boolean isUnseen(Element element) {
    if (UNSEEN.contains(element.normalName())) {
      return true;
    }
    // A page that hides all of itself does so until a script has run.
    return element.attributesSize() > 0
        && !element.nameIs("body")
        && !element.nameIs("html")
        && ((element.hasAttr("hidden") && !element.attr("hidden").equals("until-found"))
            || NOT_DISPLAYED.matcher(element.attr("style")).find());
  }

  private void passEdge(Element element, int step) {
    String name = element.normalName();
    if (END_A_PARAGRAPH.contains(name) || isDisplayedApart(element)) {
      prose.endParagraph();
    } else if (name.equals("br") || isLineOfDrawing(element)) {
      prose.breakLine();
    } else if (END_A_WORD.contains(name) || isFootnoteMark(element)) {
      prose.breakWord();
    }
    // Two breaks in a row leave a blank line, which is how many pages and messages end a paragraph.
    if (name.equals("br") && isBreak(element.previousSibling())) {
      prose.endParagraph();
    }
    preformatted += PREFORMATTED.contains(name) ? step : 0;
  }

  /** Whether the node is a line break, or only white space after one. */
  private static boolean isBreak(@Nullable Node node) {
    Node shown =
        node instanceof TextNode && ((TextNode) node).isBlank() ? node.previousSibling() : node;
    return shown != null && shown.nameIs("br");
  }

  private static boolean isDisplayedApart(Element element) {
    return element.attributesSize() > 0 && DISPLAYED_APART.matcher(element.attr("style")).find();
  }

  private static boolean isLineOfDrawing(Element element) {
    return element.nameIs("tspan") && (element.hasAttr("x") || element.hasAttr("y"));
  }

  /** A raised number is no part of the word before it, unlike the ending of 1st. */
  private static boolean isFootnoteMark(Element element) {
    if (element.attributesSize() > 0 && element.attr("epub:type").contains("noteref")) {
      return true;
    }
    if (!element.nameIs("sup")) {
      return false;
    }
    Node first = element;
    while (first.childNodeSize() > 0) {
      first = first.childNode(0);
    }
    String text = first instanceof TextNode ? ((TextNode) first).getWholeText() : "";
    return !text.isEmpty() && Character.isDigit(text.charAt(0));
  }

  private void append(String text) {
    try {
      // A soft hyphen shows only where a line happens to end.
      String shown = text.indexOf('\u00AD') < 0 ? text : text.replace("\u00AD", "");
      if (preformatted > 0) {
        prose.appendLines(shown);
      } else {
        prose.append(shown);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
