package dev.wordmill.format.markup;

import dev.wordmill.records.Prose;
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

/** Writes the text that a browser shows of a page. Style sheets are not read. */
final class VisibleText implements NodeFilter {
  /** With the readings above Chinese and Japanese words, which would cut those words apart. */
  private static final Set<String> UNSEEN =
      setOf(
          "script style template noscript noframes noembed iframe datalist rt rp annotation desc");

  /** All others, known or not, stand within a line and may stand within a word. */
  private static final Set<String> END_A_WORD =
      setOf(
          "address article aside audio blockquote body br button canvas caption center dd details"
              + " dialog dir div dl dt embed fieldset figcaption figure footer form h1 h2 h3 h4 h5"
              + " h6 header hgroup hr img input label legend li listing main marquee math menu mi mn"
              + " mo mtext nav object ol optgroup option p plaintext pre q search section select"
              + " summary svg table td text textarea th title tr ul video xmp");

  private static final Pattern NOT_DISPLAYED =
      Pattern.compile("(?:^|[;\\s])display\\s*:\\s*none", Pattern.CASE_INSENSITIVE);

  private static final Pattern DISPLAYED_APART =
      Pattern.compile(
          "(?:^|[;\\s])display\\s*:\\s*(?:block|flex|grid|table|list)", Pattern.CASE_INSENSITIVE);

  private final Prose prose;
  private int preformatted;

  private VisibleText(Prose prose) {
    this.prose = prose;
  }

  private static Set<String> setOf(String names) {
    return new HashSet<>(Arrays.asList(names.split(" ", -1)));
  }

  static void write(Node tree, Prose prose) throws IOException {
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
    if (END_A_WORD.contains(element.normalName())
        || isPlacedApart(element)
        || isFootnoteMark(element)) {
      prose.breakWord();
    }
    preformatted += element.nameIs("pre") ? step : 0;
  }

  private static boolean isPlacedApart(Element element) {
    return element.attributesSize() > 0
        && ((element.nameIs("tspan") && (element.hasAttr("x") || element.hasAttr("y")))
            || DISPLAYED_APART.matcher(element.attr("style")).find());
  }

  /** A raised number is no part of the word before it, unlike the ending of 1st. */
  private static boolean isFootnoteMark(Element element) {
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
      prose.append(preformatted > 0 ? text.replace('\n', ' ') : text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
