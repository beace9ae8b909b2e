package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;

/** OpenDocument's XML without what a reader never sees, which its styles partly decide. */
final class SeenOdf extends Pruner {
  private static final int HEAP_PER_STYLE = 200;
  private static final Set<String> OTHER_BODIES = Set.of("spreadsheet", "presentation", "drawing");
  private static final Set<String> UNSEEN =
      Set.of(
          "tracked-changes",
          "annotation",
          "annotation-end",
          "note-citation",
          "number",
          "ruby-text",
          "hidden-paragraph",
          "script",
          "scripts",
          "forms",
          "binary-data",
          "object",
          "notes-configuration",
          "linenumbering-configuration");

  private final Content content;
  private final Set<String> hiddenStyles = new HashSet<>();

  /** A master page holds headers and footers. A style may start one, and one may name the next. */
  private final Map<String, String> pageOfStyle = new HashMap<>();

  private final Map<String, String> nextPage = new HashMap<>();
  private final Set<String> startedPages = new HashSet<>();
  private final Set<String> admittedPages = new HashSet<>();
  private String style = "";

  SeenOdf(Content content) {
    this.content = content;
  }

  /** Lets through, from now on, the master pages to which the text so far has led. */
  void admitPagesInUse() {
    for (String started : startedPages) {
      String page = started;
      while (page != null && admittedPages.add(page)) {
        page = nextPage.get(page);
      }
    }
  }

  @Override
  boolean isSeen(String uri, String name, Attributes attributes) throws SAXException {
    if (OTHER_BODIES.contains(name)) {
      throw new SAXException(Damage.of(content, "it is a " + name));
    }
    String display = value(attributes, "display");
    boolean isHidden = display.equals("none") || display.equals("false");
    if (name.equals("master-page")) {
      return isAdmitted(attributes);
    } else if (name.equals("style")) {
      define(attributes);
    } else if (name.equals("text-properties") && isHidden) {
      hide();
    }
    String applied = value(attributes, "style-name");
    if (pageOfStyle.containsKey(applied)) {
      startedPages.add(pageOfStyle.get(applied));
    }
    boolean describesPicture =
        uri.contains(":svg") && (name.equals("title") || name.equals("desc"));
    return !isHidden
        && !describesPicture
        && !UNSEEN.contains(name)
        && !hiddenStyles.contains(applied)
        && !value(attributes, "is-hidden").equals("true");
  }

  private boolean isAdmitted(Attributes masterPage) throws SAXException {
    String page = value(masterPage, "name");
    if (nextPage.isEmpty() || page.equals("Standard")) {
      startedPages.add(page);
    }
    remember(nextPage, page, value(masterPage, "next-style-name"));
    return admittedPages.contains(page);
  }

  private void define(Attributes attributes) throws SAXException {
    // Each part has automatic styles of its own, under the same names.
    style = value(attributes, "name");
    String parent = value(attributes, "parent-style-name");
    hiddenStyles.remove(style);
    pageOfStyle.remove(style);
    if (hiddenStyles.contains(parent)) {
      hide();
    }
    String own = value(attributes, "master-page-name");
    String page = own.isEmpty() ? pageOfStyle.get(parent) : own;
    if (page != null && !style.isEmpty()) {
      remember(pageOfStyle, style, page);
    }
  }

  private void hide() throws SAXException {
    if (!style.isEmpty()) {
      GuardedXml.claim(content, HEAP_PER_STYLE + 2L * style.length());
      hiddenStyles.add(style);
    }
  }

  private void remember(Map<String, String> map, String key, String value) throws SAXException {
    GuardedXml.claim(content, HEAP_PER_STYLE + 2L * (key.length() + value.length()));
    map.put(key, value);
  }
}
