package dev.wordmill.format.treebank;

import dev.wordmill.format.values.TextLines;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * CoNLL-U: the text of its sentences, as one document in which each is a paragraph. A sentence
 * without a comment that gives its text is put together from its tokens.
 */
public final class Conllu implements Format {
  private static final int COLUMNS = 10;
  private static final Pattern TEXT = Pattern.compile("#\\s*+text\\s*+=");

  /** A word's number, a range of words that are written as one, or a word that is only implied. */
  private static final Pattern ID = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9})|(\\.\\d+))?\t");

  @Override
  public void read(Content content, Reading reading) throws IOException {
    Prose prose = new Prose(reading.records(content.file()));
    TextLines lines = new TextLines(content);
    boolean isWritten = false;
    int writtenUpTo = 0;
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (line.trim().isEmpty()) {
        prose.endParagraph();
        isWritten = false;
        writtenUpTo = 0;
      } else if (line.startsWith("#")) {
        Matcher text = TEXT.matcher(line);
        if (text.lookingAt()) {
          prose.endParagraph();
          prose.append(line.substring(text.end()));
          isWritten = true;
        }
      } else {
        Matcher id = ID.matcher(line);
        String[] columns = line.split("\t", COLUMNS);
        if (!id.lookingAt() || columns.length < COLUMNS) {
          throw Damage.of(content, "line " + lines.number() + " is not a token with ten columns");
        }
        if (!isWritten && id.group(3) == null && Integer.parseInt(id.group(1)) > writtenUpTo) {
          prose.append(columns[1] + (columns[COLUMNS - 1].contains("SpaceAfter=No") ? "" : " "));
          writtenUpTo = id.group(2) == null ? 0 : Integer.parseInt(id.group(2));
        }
      }
    }
    prose.end();
  }
}
