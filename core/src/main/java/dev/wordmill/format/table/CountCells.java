package dev.wordmill.format.table;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.SavedColumns;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Reading;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** A table of saved counts: two columns with or without a header, or what {@code top} writes. */
final class CountCells extends Table {
  private static final String FORM =
      "is not a word and its count in plain digits, such as fig,10: saved counts have two columns";

  private static final String GROUP = "group";
  private static final String DOCUMENTS = "documents";
  private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?totals?:?|sum:?|[合总總][计計]");

  private final boolean isDelimited;
  private boolean hasBegun;
  private final SavedEntry entry = new SavedEntry();
  private List<String> header = Arrays.asList("word", "count");
  private String groupOfFile = "";
  private int titles;
  private long entries;
  private long sum;

  CountCells(InputFile file, String name, Reading reading, boolean isDelimited) {
    super(file, name, reading);
    this.isDelimited = isDelimited;
  }

  @Override
  boolean isKnown() {
    return hasBegun;
  }

  @Override
  void read(Row row) throws IOException, BadRecord {
    if (row.width() == 0) {
      return;
    }
    if (!hasBegun) {
      if (ListOfCounts.isTitle(row)) {
        if (++titles == FIRST_ROWS) {
          finish();
        }
        return;
      }
      hasBegun = true;
      reading.report().add(Statistic.TITLE_ROWS, titles);
      reading.report().add(Statistic.DOCUMENTS, 1);
      boolean isOfTop = ListOfCounts.isTopHeader(row);
      header = isOfTop ? row.names() : header;
      new SavedColumns(hasGroups() ? GROUP : "", header.contains(DOCUMENTS))
          .checkServe(reading.settings(), name);
      reading.report().addSavedList(0);
      groupOfFile = reading.settings().grouping().ofFile(file);
      if (isOfTop || ListOfCounts.isHeader(row)) {
        return;
      }
    }
    readEntry(row);
  }

  private boolean hasGroups() {
    return header.get(0).equals(GROUP);
  }

  private void readEntry(Row row) throws IOException, BadRecord {
    byte[] bytes = row.bytes();
    int word = hasGroups() ? 1 : 0;
    boolean hasForm = row.width() <= header.size() && !row.isBlank(word);
    long count = hasForm ? numberIn(row, word + 1) : -1;
    long documents = header.contains(DOCUMENTS) ? numberIn(row, header.indexOf(DOCUMENTS)) : 0;
    if (count < 0 || documents < 0 || documents > count) {
      throw new BadRecord(FORM, Remedy.NONE);
    }
    if (entries > 1 && count == sum && TOTAL.matcher(row.name(word)).matches()) {
      throw new BadRecord(
          "looks like the total of the rows above it, and not a word; remove it", Remedy.NONE);
    }
    entries++;
    sum += count;
    int start = row.start(word);
    int end = row.end(word);
    for (int i = start; i < end; i++) {
      if (bytes[i] != ' ' && ChunkReader.isSeparator(bytes[i])) {
        throw new BadRecord("the word holds a tab or a line break", Remedy.NONE);
      }
    }
    Grouping grouping = reading.settings().grouping();
    String group = groupOfFile;
    if (hasGroups() && grouping.hasGroups()) {
      group = grouping.ofValue(row.text(0).substring(isGuarded(row, 0) ? 1 : 0));
    }
    reading.saved(
        entry
            .set(bytes, isGuarded(row, word) ? start + 1 : start, end, count)
            .in(group, documents));
  }

  private static long numberIn(Row row, int cell) throws BadRecord {
    return row.isBlank(cell)
        ? -1
        : CountLines.parseCount(row.bytes(), row.start(cell), row.end(cell));
  }

  private boolean isGuarded(Row row, int cell) {
    return isDelimited
        && !row.isBlank(cell)
        && row.bytes()[row.start(cell)] == '\''
        && Formulas.needsGuard(row.text(cell));
  }

  @Override
  void finish() throws BadInputException {
    if (!hasBegun && titles > 0) {
      throw new BadRecord(FORM, Remedy.NONE).at(name, "row 1");
    }
  }
}
