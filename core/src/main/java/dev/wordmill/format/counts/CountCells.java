package dev.wordmill.format.counts;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.InputFile;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Reading;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Saved counts in a table that a person may have made, in CSV or on a sheet. It may have titles and
 * a header, and without a header it has two columns.
 */
public final class CountCells {
  private static final String FORM =
      "is not a word and its count in plain digits, such as fig,10: saved counts have two columns";

  private static final int MOST_TITLES = 20;
  private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?totals?:?|sum:?|[合总總][计計]");

  private final InputFile file;
  private final String name;
  private final Reading reading;
  private CountColumns columns = CountColumns.PLAIN;
  private CountColumns.@Nullable Entries entries;
  private int titles;
  private long rows;
  private long sum;

  /** {@code name} is how messages call the table. */
  public CountCells(InputFile file, String name, Reading reading) {
    this.file = file;
    this.name = name;
    this.reading = reading;
  }

  /** The columns that a row above the first entry names, or null if it is no header. */
  public static @Nullable CountColumns ofHeader(List<String> row) {
    boolean namesCounts =
        row.size() > 1
            && row.get(1).codePoints().anyMatch(Character::isLetter)
            && !Character.isDigit(row.get(1).charAt(0));
    return CountColumns.named(row, column -> namesCounts && column == 0);
  }

  /** Whether the titles are past, so that the columns are known. */
  public boolean hasBegun() {
    return entries != null;
  }

  /** Takes the next row, which ends with its last cell that is not blank. */
  public void add(List<ByteBuffer> row) throws IOException, BadRecord {
    if (row.isEmpty()) {
      return;
    }
    if (entries == null) {
      if (row.size() == 1) {
        if (++titles == MOST_TITLES) {
          finish();
        }
        return;
      }
      CountColumns header = ofHeader(Cells.names(row));
      columns = header != null ? header : columns;
      entries = columns.open(reading, file, name);
      reading.report().add(Statistic.TITLE_ROWS, titles);
      reading.report().add(Statistic.DOCUMENTS, 1);
      if (header != null) {
        return;
      }
    }
    check(row);
    entries.add(row);
  }

  private void check(List<ByteBuffer> row) throws BadRecord {
    ByteBuffer word = columns.wordIn(row);
    long count = row.size() <= columns.size() && word.hasRemaining() ? columns.countIn(row) : -1;
    if (count < 0) {
      throw new BadRecord(FORM, Remedy.NONE);
    }
    // Counts start anew with each group, so there a word may well have the sum of the rows above.
    boolean isSum = !columns.hasGroups() && rows > 1 && count > 0 && count == sum;
    if (isSum && TOTAL.matcher(Cells.name(word)).matches()) {
      throw new BadRecord(
          "looks like the total of the rows above it, and not a word; remove it", Remedy.NONE);
    }
    rows++;
    sum += count;
  }

  /** Says that there are no more rows. */
  public void finish() throws BadInputException {
    if (entries == null && titles > 0) {
      throw new BadRecord(FORM, Remedy.NONE).at(name, "row 1");
    }
  }
}
