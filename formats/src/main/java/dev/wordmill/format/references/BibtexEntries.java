package dev.wordmill.format.references;

import dev.wordmill.format.latex.LatexText;
import dev.wordmill.format.values.NamedFields;
import dev.wordmill.format.values.TextLimits;
import dev.wordmill.input.Content;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Damage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the entries of one BibTeX file, and remembers the abbreviations that they define. */
final class BibtexEntries {
  /** The start of an entry. All else between entries is a comment, and so is a line after a %. */
  private static final Pattern START =
      Pattern.compile("%[^\n]*+|(?<![\\w.])@\\s*+([a-zA-Z]++)\\s*+([{(])");

  /** These hold addresses, in which no character is markup. */
  private static final List<String> VERBATIM = Arrays.asList("url", "doi", "file", "eprint");

  private static final int HEAP_PER_ABBREVIATION = 200;

  private final Content content;
  private final NamedFields fields;
  private final Map<String, String> abbreviations = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private long charactersRead;
  private long charactersMade;
  private boolean hasReadAny;
  private String text = "";
  private int at;

  BibtexEntries(Content content, NamedFields fields) {
    this.content = content;
    this.fields = fields;
  }

  boolean hasReadAny() {
    return hasReadAny;
  }

  /** Reads the entries of a block of lines. A bad one takes the rest of the block with it. */
  void read(String block, long firstLine) throws IOException {
    text = block;
    at = 0;
    charactersRead += block.length();
    Matcher start = START.matcher(block);
    try {
      while (start.find(at)) {
        at = start.end();
        if (start.group(1) != null) {
          hasReadAny = true;
          readEntry(
              start.group(1).toLowerCase(Locale.ROOT), start.group(2).equals("{") ? '}' : ')');
        }
      }
    } catch (BadRecord e) {
      fields.skipRecord(firstLine, e);
    }
  }

  private void readEntry(String type, char closing) throws IOException, BadRecord {
    if (type.equals("comment") || type.equals("preamble")) {
      at = text.length();
      return;
    }
    boolean isAbbreviation = type.equals("string");
    if (!isAbbreviation) {
      // This is the key by which it is cited.
      readUpTo("," + closing);
    }
    while (next() != closing) {
      if (next() == ',') {
        at++;
        continue;
      }
      String name = readUpTo("=,{}\"").trim().toLowerCase(Locale.ROOT);
      if (text.charAt(at++) != '=') {
        throw new BadRecord("the entry has a field without =, or a brace or a quote too many");
      }
      String value = readValue(closing);
      if (isAbbreviation) {
        content.claim(HEAP_PER_ABBREVIATION + 2L * (name.length() + value.length()));
        abbreviations.put(name, value);
      } else {
        fields.add(name, () -> VERBATIM.contains(name) ? value : LatexText.ofValue(value, content));
      }
    }
    at++;
    if (!isAbbreviation) {
      fields.endRecord();
    }
  }

  /** A value is texts in braces or quotes, numbers and abbreviations, with # between them. */
  private String readValue(char closing) throws IOException, BadRecord {
    StringBuilder value = new StringBuilder();
    while (true) {
      if (next() == '{' || next() == '"') {
        value.append(readEnclosed());
      } else {
        String name = readUpTo(",#%\n" + closing).trim();
        value.append(abbreviations.getOrDefault(name, name));
      }
      if (charactersMade + value.length() > TextLimits.longestExpansion(charactersRead)) {
        throw Damage.of(content, "its abbreviations" + TextLimits.EXPAND_TOO_FAR);
      }
      TextLimits.hold(content, value.length(), () -> "a field");
      if (next() != '#') {
        charactersMade += value.length();
        return value.toString();
      }
      at++;
    }
  }

  private String readEnclosed() throws BadRecord {
    char closing = text.charAt(at) == '{' ? '}' : '"';
    int start = ++at;
    for (int depth = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      // An umlaut, as in sch\"on, does not end a text in quotes.
      if (c == closing && depth == 0 && (c == '}' || text.charAt(at - 1) != '\\')) {
        return text.substring(start, at++);
      }
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    }
    throw notClosed();
  }

  private String readUpTo(String ends) throws BadRecord {
    int start = at;
    while (at < text.length() && ends.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    if (at == text.length()) {
      throw notClosed();
    }
    return text.substring(start, at);
  }

  /** Moves past white space and comments, and returns the character there. */
  private char next() throws BadRecord {
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '%') {
        readUpTo("\n");
      } else if (c > ' ' && c != '\u00A0') {
        return c;
      }
    }
    throw notClosed();
  }

  private static BadRecord notClosed() {
    return new BadRecord("the entry is cut, or has a brace or a quote that is not closed");
  }
}
