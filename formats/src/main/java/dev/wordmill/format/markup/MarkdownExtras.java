package dev.wordmill.format.markup;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.SourceLines;

/**
 * Takes out of a paragraph of Markdown what GitHub, Jupyter, Obsidian, Pandoc and the generators of
 * sites add to CommonMark, and do not show as words. Code between backticks stays as it is.
 */
final class MarkdownExtras {
  /** The box of a task, and the kind of a call-out. */
  private static final Pattern AT_START = Pattern.compile("\\[(?:[xX]\\](?=\\s)|![\\w-]{1,30}\\])");

  private static final Pattern UNSEEN =
      Pattern.compile(
          String.join(
              "|",
              // An embed, and the mark of a footnote.
              "!\\[\\[[^\\[\\]\n]*+\\]\\]",
              "\\[\\^[^\\[\\]\\s]++\\]:?",
              // A template's tag, and attributes such as {#intro .wide}.
              "\\{\\{[<%][^{}]*+\\}\\}",
              "\\{%[^{}]*+\\}",
              "\\{(?::|[#.][a-zA-Z]|(?:width|height)=)[^{}\n]*+\\}",
              // By Pandoc's rule, prices such as $5 and $6 are no formula.
              "\\$(?![\\s$])[^$`]++(?<![\\s\\\\])\\$(?!\\w)",
              // A browser would take the rest of the page for the content of one of these.
              "(?i:</?(?:script|style|template|iframe|noscript|textarea|title|plaintext)>)"));

  /** A link to another note: its target, and the text that is shown in its place, if any. */
  private static final Pattern WIKI_LINK =
      Pattern.compile("\\[\\[([^\\[\\]|\n]++)(?:\\|([^\\[\\]\n]*+))?\\]\\](?![(\\[])");

  private static final Pattern ENVIRONMENT = Pattern.compile("\\\\begin(\\{[a-zA-Z*]{1,20}\\})");

  /** What may hold brackets between its start and its end. */
  private static final String[][] LONG_TAGS = {{"<!--", "-->"}, {"<?", "?>"}, {"<![CDATA[", "]]>"}};

  private static final int MOST_CLOSING_MARKS = 100;

  private final String text;
  private final StringBuilder kept = new StringBuilder();

  /** Where each closing mark stands last, so that no search for one runs on in vain twice. */
  private final Map<String, Integer> lastPlaces = new HashMap<>();

  private int doubtfulTags;

  private MarkdownExtras(String text) {
    this.text = text;
  }

  static String removeFrom(String paragraph) {
    return new MarkdownExtras(paragraph).remove();
  }

  /** Whether these lines hold an odd number of a fence. */
  static boolean leavesOpen(SourceLines lines, String fence) {
    List<SourceLine> all = lines.getLines();
    boolean isOpen = false;
    // A formula is not this long, and a long paragraph is not to be searched again and again.
    for (SourceLine line : all.subList(Math.max(0, all.size() - 50), all.size())) {
      String text = line.getContent().toString();
      for (int at = text.indexOf(fence); at >= 0; at = text.indexOf(fence, at + 2)) {
        isOpen = !isOpen;
      }
    }
    return isOpen;
  }

  private String remove() {
    Matcher start = AT_START.matcher(text);
    int at = start.lookingAt() ? start.end() : 0;
    while (at < text.length()) {
      char c = text.charAt(at);
      int end = "![{$%<\\".indexOf(c) < 0 ? -1 : endOfExtra(at);
      if (end >= 0) {
        at = end;
      } else {
        end = c == '`' ? endOfCode(at) : Math.min(text.length(), at + (c == '\\' ? 2 : 1));
        kept.append(c == '<' && opensInVain(at) ? "\\" : "").append(text, at, end);
        at = end;
      }
    }
    return kept.toString().trim();
  }

  /** Writes what is shown of an extra that starts here, and returns its end, or else -1. */
  private int endOfExtra(int at) {
    if (text.startsWith("[[", at)) {
      Matcher link = WIKI_LINK.matcher(text).region(at, text.length());
      if (link.lookingAt()) {
        kept.append(link.group(link.group(2) != null ? 2 : 1));
        return link.end();
      }
    }
    int end;
    if (text.startsWith("$$", at) || text.startsWith("%%", at)) {
      end = endOf(text.substring(at, at + 2), at + 2);
    } else if (text.charAt(at) == '\\') {
      Matcher begin = ENVIRONMENT.matcher(text).region(at, text.length());
      end = begin.lookingAt() ? endOf("\\end" + begin.group(1), at) : -1;
    } else {
      Matcher unseen = UNSEEN.matcher(text).region(at, text.length());
      end = unseen.lookingAt() ? unseen.end() : -1;
    }
    kept.append(end < 0 ? "" : " ");
    return end;
  }

  /**
   * Whether a bracket opens a tag that is never closed. The library would search the rest of the
   * paragraph for each of these, so they are escaped as the plain text that they are.
   */
  private boolean opensInVain(int at) {
    for (String[] pair : LONG_TAGS) {
      if (text.startsWith(pair[0], at)) {
        return !hasLater(pair[1], at);
      }
    }
    int next = at + 1;
    while (next < text.length() && text.charAt(next) != '<' && text.charAt(next) != '>') {
      next++;
    }
    // An attribute may hold a bracket, so the first few are left for the library to judge.
    return !text.startsWith(">", next) && ++doubtfulTags > 20;
  }

  private boolean hasLater(String closing, int at) {
    return (lastPlaces.size() < MOST_CLOSING_MARKS || lastPlaces.containsKey(closing))
        && lastPlaces.computeIfAbsent(closing, text::lastIndexOf) > at;
  }

  private int endOfCode(int at) {
    int open = at;
    while (open < text.length() && text.charAt(open) == '`') {
      open++;
    }
    return Math.max(open, endOf(text.substring(at, open), open));
  }

  /** The end of the next closing mark, or -1. */
  private int endOf(String closing, int from) {
    return hasLater(closing, from - 1) ? text.indexOf(closing, from) + closing.length() : -1;
  }
}
