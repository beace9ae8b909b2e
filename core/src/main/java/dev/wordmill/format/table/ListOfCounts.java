package dev.wordmill.format.table;

import java.util.regex.Pattern;

/** Tells from its first rows whether a table holds words with their counts. */
final class ListOfCounts {
  private static final Pattern TOP_HEADER =
      Pattern.compile("(group,)?word,count,per_million(,documents)?(,tf_idf)?");

  /** A sentence of Chinese has no spaces either, but it is longer or has these. */
  private static final Pattern NO_WORD = Pattern.compile("\\s|.[，。！？].|[\\p{IsHan}]{9}|.{100}");

  private boolean hasTopHeader;
  private boolean hasHeader;
  private boolean hasOtherRow;
  private int entries;

  /** Whether this is the header that {@code top} writes. */
  static boolean isTopHeader(Row row) {
    return row.width() >= 3 && TOP_HEADER.matcher(String.join(",", row.names())).matches();
  }

  /** Whether a row above the first entry can only be a title. */
  static boolean isTitle(Row row) {
    return row.width() == 1;
  }

  /** Whether a row above the first entry can only be the names of two columns. */
  static boolean isHeader(Row row) {
    return row.width() == 2
        && row.name(1).codePoints().anyMatch(Character::isLetter)
        && !Character.isDigit(row.name(1).charAt(0));
  }

  /** Takes a row that is not blank. */
  void add(Row row) {
    boolean isAbove = entries == 0 && !hasHeader;
    if (isAbove && (isTopHeader(row) || isHeader(row))) {
      hasHeader = true;
      hasTopHeader = isTopHeader(row);
    } else if (isEntry(row)) {
      entries++;
    } else {
      hasOtherRow |= !(isAbove && isTitle(row));
    }
  }

  private static boolean isEntry(Row row) {
    String word = row.name(0);
    return row.width() == 2
        && !word.isEmpty()
        && !NO_WORD.matcher(word).find()
        && row.name(1).matches("[0-9]+");
  }

  boolean isOne() {
    return hasTopHeader || (entries > 0 && !hasOtherRow);
  }
}
