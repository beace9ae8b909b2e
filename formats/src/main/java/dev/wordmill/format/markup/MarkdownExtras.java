package dev.wordmill.format.markup;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

  private final String text;
  private final StringBuilder kept = new StringBuilder();

  /** Closing marks that the rest of the text lacks, so that none is searched for twice. */
  private final Set<String> absent = new HashSet<>();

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
        kept.append(text, at, end);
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

  private int endOfCode(int at) {
    int open = at;
    while (open < text.length() && text.charAt(open) == '`') {
      open++;
    }
    return Math.max(open, endOf(text.substring(at, open), open));
  }

  /** The end of the next closing mark, or -1. A paragraph with very many faults is given up. */
  private int endOf(String closing, int from) {
    int at = absent.contains(closing) || absent.size() > 20 ? -1 : text.indexOf(closing, from);
    if (at < 0) {
      absent.add(closing);
    }
    return at < 0 ? -1 : at + closing.length();
  }
}
