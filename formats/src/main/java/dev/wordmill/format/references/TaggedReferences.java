package dev.wordmill.format.references;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.format.values.NamedFields;
import dev.wordmill.format.values.PlainValue;
import dev.wordmill.format.values.TextLimits;
import dev.wordmill.format.values.TextLines;
import dev.wordmill.input.Content;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * RIS and PubMed's MEDLINE format. Both have lines such as {@code TI - Green tea}, whose value may
 * go on in lines without a tag. A reference in RIS runs from TY to ER, and one in MEDLINE to a
 * blank line. Either is read under either suffix, since sites mix them up.
 */
public final class TaggedReferences implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    new References(content, reading).readAll();
  }

  private static final class References {
    /** Text that went through a word processor may have other spaces and dashes. */
    private static final Pattern TAG =
        Pattern.compile("([A-Z][A-Z0-9]{1,3})\\h{0,2}\\p{Pd}(?=\\h|$)");

    /** What a field takes in memory beside its text, as a number of characters. */
    private static final int FIELD_OVERHEAD = 20;

    private final Content content;
    private final NamedFields fields;
    private final TextLines lines;

    // The open reference.
    private final List<String> tags = new ArrayList<>();
    private final List<PlainValue> values = new ArrayList<>();
    private long firstLine;
    private long length;
    private boolean isRis;

    /** Where the dash stands. A line of an abstract such as "UK - a review" has it elsewhere. */
    private int tagWidth;

    private boolean hasReference;
    private boolean hasMetEr;

    References(Content content, Reading reading) throws IOException {
      this.content = content;
      this.fields = new NamedFields(content, reading, "TI", "T1", "AB", "N2", "KW", "OT");
      this.lines = new TextLines(content);
    }

    void readAll() throws IOException {
      boolean isBlank = true;
      for (String line = lines.next(); line != null; line = lines.next()) {
        isBlank &= line.trim().isEmpty();
        read(line);
      }
      if (isRis) {
        fields.skipRecord(firstLine, new BadRecord("the reference has no ER, so the file is cut"));
      } else {
        endUnlessStray();
      }
      if (!hasReference && !isBlank) {
        throw new BadInputException(
            content.file() + ": is not a file of references: no line starts as TY  - or PMID- do",
            Remedy.NAME_FORMAT);
      }
    }

    private void read(String line) throws IOException {
      Matcher tag = TAG.matcher(line);
      boolean isTagged =
          tag.lookingAt() && (tag.end() == 5 || tag.end() == tagWidth || tag.group(1).equals("TY"));
      if ((isTagged && tag.group(1).equals("ER")) || line.trim().equals("ER -")) {
        endReference();
        hasMetEr = true;
      } else if (isTagged) {
        startField(tag.group(1), tag.end());
        append(line.substring(tag.end()));
      } else if (line.trim().isEmpty() && !isRis) {
        endUnlessStray();
      } else if (!tags.isEmpty()) {
        // EndNote writes one tag for all key words, and a line for each.
        if (tags.get(tags.size() - 1).equals("KW")) {
          startField("KW", tagWidth);
        }
        append("\n" + line);
      }
    }

    private void startField(String tag, int width) throws IOException {
      if (isRis ? tag.equals("TY") : tag.equals("PMID") && tags.contains(tag)) {
        endReference();
      }
      hasReference = true;
      if (tags.isEmpty()) {
        firstLine = lines.number();
        tagWidth = width;
      }
      isRis |= tag.equals("TY");
      tags.add(tag);
      values.add(new PlainValue());
      length += FIELD_OVERHEAD;
    }

    private void append(String text) throws IOException {
      length += text.length();
      TextLimits.hold(content, length, () -> "the reference on line " + firstLine);
      values.get(values.size() - 1).append(text);
    }

    /** Ovid puts a tag after each ER, which belongs to no reference. */
    private void endUnlessStray() throws IOException {
      if (hasMetEr && tags.size() == 1) {
        forgetReference();
      }
      endReference();
    }

    private void endReference() throws IOException {
      if (tags.isEmpty()) {
        return;
      }
      try {
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < tags.size(); i++) {
          String value = values.get(i).toString();
          // Some exports give the title and the abstract twice, under the old tag and the new.
          String meaning = tags.get(i).replace("T1", "TI").replace("N2", "AB");
          boolean isCopy =
              (meaning.equals("TI") || meaning.equals("AB")) && !seen.add(meaning + value);
          fields.add(tags.get(i), () -> value, isCopy);
        }
        fields.endRecord();
      } catch (BadRecord e) {
        fields.skipRecord(firstLine, e);
      }
      forgetReference();
    }

    private void forgetReference() {
      tags.clear();
      values.clear();
      length = 0;
      isRis = false;
    }
  }
}
