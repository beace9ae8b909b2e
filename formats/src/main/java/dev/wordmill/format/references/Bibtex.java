package dev.wordmill.format.references;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.format.values.NamedFields;
import dev.wordmill.format.values.TextLimits;
import dev.wordmill.format.values.TextLines;
import dev.wordmill.input.Content;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.regex.Pattern;

/**
 * BibTeX and BibLaTeX. The file is cut into blocks at each line that starts an entry, so that it
 * may have any size, and a brace that is not closed spoils one entry only.
 */
public final class Bibtex implements Format {
  private static final Pattern STARTS_ENTRY = Pattern.compile("\\s*+@\\s*+[a-zA-Z]++\\s*+[{(]");

  @Override
  public void read(Content content, Reading reading) throws IOException {
    NamedFields fields =
        new NamedFields(
            content,
            reading,
            "title",
            "subtitle",
            "abstract",
            "keywords",
            "keyword",
            "author_keywords");
    BibtexEntries entries = new BibtexEntries(content, fields);
    TextLines lines = new TextLines(content);
    StringBuilder block = new StringBuilder();
    long firstLine = 1;
    boolean hasText = false;
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (STARTS_ENTRY.matcher(line).lookingAt()) {
        entries.read(block.toString(), firstLine);
        block.setLength(0);
        firstLine = lines.number();
      }
      hasText = hasText || !(line.trim().isEmpty() || line.trim().startsWith("%"));
      long start = firstLine;
      block.append(line).append('\n');
      TextLimits.hold(content, block.length(), () -> "the entry on line " + start);
    }
    entries.read(block.toString(), firstLine);
    if (hasText && !entries.hasReadAny()) {
      throw new BadInputException(
          content.file() + ": is not BibTeX: it has no entry such as @article{...}",
          Remedy.NAME_FORMAT);
    }
  }
}
