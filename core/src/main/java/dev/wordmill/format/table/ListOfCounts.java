package dev.wordmill.format.table;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.format.counts.CountCells;
import dev.wordmill.format.counts.CountColumns;
import java.util.regex.Pattern;

/** Tells from its first rows whether a table holds words with their counts. */
public final class ListOfCounts {
  /** A sentence of Chinese has no spaces either, but it is longer or has these. */
  private static final Pattern NO_WORD = Pattern.compile("\\s|.[，。！？].|[\\p{IsHan}]{9}|.{100}");

  private boolean isNamedSo;
  private boolean hasHeader;
  private boolean hasOtherRow;
  private int entries;

  /** The error for such a table where text is expected. */
  public static BadInputException refusal(Object table) {
    return BadInputException.fatal(table + ": is a list of counts, not text", Remedy.READ_LIST);
  }

  /** Takes a row that is not blank. */
  public void add(Row row) {
    boolean isAbove = entries == 0 && !hasHeader;
    if (isAbove && CountCells.ofHeader(row.names()) != null) {
      hasHeader = true;
      isNamedSo = CountColumns.areNamed(row.names());
    } else if (isEntry(row)) {
      entries++;
    } else {
      boolean isTitle = isAbove && row.width() == 1;
      hasOtherRow |= !isTitle;
    }
  }

  private static boolean isEntry(Row row) {
    String word = row.name(0);
    return row.width() == 2
        && !word.isEmpty()
        && !NO_WORD.matcher(word).find()
        && row.name(1).matches("[0-9]+");
  }

  public boolean isOne() {
    return isNamedSo || (entries > 0 && !hasOtherRow);
  }
}
