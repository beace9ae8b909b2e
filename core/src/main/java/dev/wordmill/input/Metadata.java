package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A table that adds fields to documents. Its first column holds the values of one field, the key.
 * The cells lie in one array, so a row takes its bytes and about 20 more. It does not change once
 * it has been read.
 */
public final class Metadata {
  /** There is no row for a key. */
  public static final int NO_ROW = -1;

  /** The table is held beside the memory of the count, so its size has to be bounded. */
  private static final int MOST_BYTES = 64 << 20;

  private static final int KEYS_SHOWN = 3;

  /** Ends each cell. No value that was read without a fault holds it. */
  private static final String END = "\0";

  private final String name;
  private final String key;
  private final List<String> columns;

  /** The cells, with an end after each row. */
  private final Chunk rows = new Chunk();

  /** A hash table of the rows' numbers plus one, with linear probing. */
  private int[] slots = new int[16];

  /**
   * Makes a table without rows.
   *
   * @param name what messages and manifests call it
   * @param columns the names of the columns after the first
   */
  public Metadata(String name, String key, List<String> columns) {
    this.name = name;
    this.key = key;
    this.columns = new ArrayList<>(columns);
  }

  public String name() {
    return name;
  }

  /** The field whose values the first column holds. */
  public String key() {
    return key;
  }

  public List<String> columns() {
    return Collections.unmodifiableList(columns);
  }

  /** The place of a field among the {@link #columns}, or -1. Its exact spelling is tried first. */
  public int columnOf(String field) {
    String wanted = PathFields.inRecord(field);
    int found = PathFields.isPath(field) ? -1 : columns.indexOf(wanted);
    for (int i = 0; found < 0 && i < columns.size() && !PathFields.isPath(field); i++) {
      found = columns.get(i).equalsIgnoreCase(wanted) ? i : -1;
    }
    return found;
  }

  /** Adds a key and a cell for each column, all in NFC. Returns false if the key has a row. */
  public boolean add(List<String> cells) throws BadInputException {
    int slot = slotOf(cells.get(0));
    if (slots[slot] != 0) {
      return false;
    }
    byte[] row = (String.join(END, cells) + END).getBytes(UTF_8);
    if (rows.length() + (long) row.length + 12L * rows.endCount() > MOST_BYTES) {
      throw BadInputException.fatal(
          name
              + ": its keys and the columns in use are over the limit of 64 MiB;"
              + " join it to the records beforehand",
          Remedy.NONE);
    }
    rows.append(row, 0, row.length);
    rows.addEnd(rows.length());
    slots[slot] = rows.endCount();
    if (2 * rows.endCount() > slots.length) {
      slots = new int[2 * slots.length];
      for (int number = 0; number < rows.endCount(); number++) {
        slots[slotOf(cell(number, -1))] = number + 1;
      }
    }
    return true;
  }

  private int slotOf(String sought) {
    int mask = slots.length - 1;
    // The high bits of the product depend on all bits of the hash, which for numbered keys vary
    // little.
    int slot = (sought.hashCode() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
    while (slots[slot] != 0 && !cell(slots[slot] - 1, -1).equals(sought)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  /**
   * The row for a value of the key, or {@link #NO_ROW}. A path is also looked for by its base name,
   * and then by that without its suffix.
   */
  public int rowOf(String value) {
    int row = slots[slotOf(value)] - 1;
    if (row != NO_ROW || !key.equals(PathFields.FILE)) {
      return row;
    }
    String base = PathFields.baseName(value);
    row = slots[slotOf(base)] - 1;
    int suffixes = FileName.of(base).codec() == Codec.NONE ? 1 : 2;
    for (; row == NO_ROW && suffixes > 0 && base.lastIndexOf('.') > 0; suffixes--) {
      base = base.substring(0, base.lastIndexOf('.'));
      row = slots[slotOf(base)] - 1;
    }
    return row;
  }

  /** A cell of a row. The column -1 is that of the keys. */
  public String cell(int row, int column) {
    int start = row == 0 ? 0 : rows.end(row - 1);
    for (int before = -1; before < column; before++) {
      start = rows.indexOf((byte) 0, start) + 1;
    }
    return new String(rows.bytes(), start, rows.indexOf((byte) 0, start) - start, UTF_8);
  }

  /** The first few keys, for a message. */
  public List<String> firstKeys() {
    List<String> keys = new ArrayList<>();
    for (int row = 0; row < Math.min(KEYS_SHOWN, rows.endCount()); row++) {
      keys.add(Condition.shown(cell(row, -1)));
    }
    return keys;
  }

  /** The header and all rows as one string, for a job's tasks. */
  public String cellsAsText() {
    String header =
        columns.size()
            + END
            + columns.stream().map(column -> column + END).collect(Collectors.joining());
    return header + new String(rows.bytes(), 0, rows.length(), UTF_8);
  }

  /** A table of the same name and key, with what {@link #cellsAsText} gave. */
  public Metadata withCells(String text) {
    int at = text.indexOf(END) + 1;
    int width = Integer.parseInt(text.substring(0, at - 1));
    List<String> cells = new ArrayList<>();
    at = readCells(text, at, width, cells);
    Metadata table = new Metadata(name, key, cells);
    try {
      while (at < text.length()) {
        at = readCells(text, at, 1 + width, cells);
        table.add(cells);
      }
    } catch (BadInputException wasAcceptedBefore) {
      throw new IllegalStateException(wasAcceptedBefore);
    }
    return table;
  }

  private static int readCells(String text, int from, int count, List<String> cells) {
    cells.clear();
    int at = from;
    while (cells.size() < count) {
      int end = text.indexOf(END, at);
      cells.add(text.substring(at, end));
      at = end + 1;
    }
    return at;
  }
}
