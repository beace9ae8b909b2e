package dev.wordmill.format.office;

import dev.wordmill.format.zipped.XmlCursor;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells which of OpenDocument's elements a reader sees, which its styles partly decide. */
final class SeenOdf {
  private static final int HEAP_PER_STYLE = 200;
  private static final Pattern RAISED = Pattern.compile("super|[1-9]");
  private static final Set<String> OTHER_BODIES = Set.of("spreadsheet", "presentation", "drawing");
  private static final Set<String> UNSEEN =
      Set.of(
          "tracked-changes",
          "annotation",
          "annotation-end",
          "note-citation",
          "number",
          "page-number",
          "page-count",
          "covered-table-cell",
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
  private final Set<String> raisedStyles = new HashSet<>();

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

  /** Must be asked about each element that is not inside an unseen one, as it learns the styles. */
  boolean isSeen(XmlCursor xml) throws IOException {
    String name = xml.name();
    if (OTHER_BODIES.contains(name)) {
      throw Damage.of(content, "it is a " + name);
    }
    String display = xml.attribute("display");
    boolean isHidden = display.equals("none") || display.equals("false");
    if (name.equals("master-page")) {
      return isAdmitted(xml);
    } else if (name.equals("style")) {
      define(xml);
    } else if (name.equals("text-properties") && isHidden) {
      addStyleTo(hiddenStyles);
    } else if (name.equals("text-properties")
        && RAISED.matcher(xml.attribute("text-position")).lookingAt()) {
      addStyleTo(raisedStyles);
    }
    String applied = xml.attribute("style-name");
    if (pageOfStyle.containsKey(applied)) {
      startedPages.add(pageOfStyle.get(applied));
    }

    return !isHidden
        && !name.endsWith("-template")
        && !UNSEEN.contains(name)
        && !hiddenStyles.contains(applied)
        && !xml.attribute("is-hidden").equals("true");
  }

  /** Whether the element's style makes it a superscript. */
  boolean isRaised(XmlCursor xml) {
    return raisedStyles.contains(xml.attribute("style-name"));
  }

  private boolean isAdmitted(XmlCursor xml) throws IOException {
    String page = xml.attribute("name");
    if (nextPage.isEmpty() || page.equals("Standard")) {
      startedPages.add(page);
    }
    remember(nextPage, page, xml.attribute("next-style-name"));
    return admittedPages.contains(page);
  }

  private void define(XmlCursor xml) throws IOException {
    // Each part has automatic styles of its own, under the same names.
    style = xml.attribute("name");
    String parent = xml.attribute("parent-style-name");
    pageOfStyle.remove(style);
    for (Set<String> styles : List.of(hiddenStyles, raisedStyles)) {
      styles.remove(style);
      if (styles.contains(parent)) {
        addStyleTo(styles);
      }
    }
    String own = xml.attribute("master-page-name");
    String page = own.isEmpty() ? pageOfStyle.get(parent) : own;
    if (page != null && !style.isEmpty()) {
      remember(pageOfStyle, style, page);
    }
  }

  private void addStyleTo(Set<String> styles) throws IOException {
    if (!style.isEmpty()) {
      content.claim(HEAP_PER_STYLE + 2L * style.length());
      styles.add(style);
    }
  }

  private void remember(Map<String, String> map, String key, String value) throws IOException {
    content.claim(HEAP_PER_STYLE + 2L * (key.length() + value.length()));
    map.put(key, value);
  }
}
