package dev.wordmill.format.counts;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.SavedColumns;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Reading;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a table hold the word, its count, its group and its number of documents. Every
 * kind of table is read through this class, so they all accept the same columns. Immutable.
 *
 * <p>A row is a list of cells, each a stretch of valid UTF-8 in an array.
 */
public final class CountColumns {
  static final String WORD = "word";
  static final String COUNT = "count";
  static final String GROUP = "group";
  static final String DOCUMENTS = "documents";
  static final String TF_IDF = "tf_idf";
  static final String RANGE = "range";
  static final String DP = "dp";

  /** A list without a header. */
  static final CountColumns PLAIN =
      new CountColumns(Arrays.asList(WORD, COUNT), Collections.emptyList());

  /** Figures that follow from the counts, and the row numbers that pandas adds. */
  private static final List<String> IGNORED =
      Arrays.asList("per_million", TF_IDF, "__index_level_0__", "");

  private final List<String> roles;
  private final List<String> by;
  private final int word;
  private final int count;
  private final int[] groups;
  private final int documents;

  /**
   * @param roles for each column, one of the names that {@code top} uses
   * @param by for each column of the groups, the name by which it can be asked for
   */
  CountColumns(List<String> roles, List<String> by) {
    this.roles = roles;
    this.by = by;
    word = roles.indexOf(WORD);
    count = roles.indexOf(COUNT);
    groups = IntStream.range(0, roles.size()).filter(i -> roles.get(i).equals(GROUP)).toArray();
    documents = roles.indexOf(DOCUMENTS);
  }

  /**
   * Finds the columns by the names that {@code top} gives them, in any order and case. One column
   * of another name holds the groups, and so do several if they stand before the word. In a table
   * of only two columns, one of text and one of numbers, the names do not matter.
   *
   * @return null if this is no table of counts
   */
  public static @Nullable CountColumns named(List<String> names, IntPredicate holdsText) {
    List<String> roles = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (String name : names) {
      String role = name.toLowerCase(Locale.ROOT);
      boolean isFigure = role.equals(WORD) || role.equals(COUNT) || role.equals(DOCUMENTS);
      boolean isDispersion =
          names.contains(RANGE) && names.contains(DP) && (name.equals(RANGE) || name.equals(DP));
      if (IGNORED.contains(role) || isDispersion || (isFigure && !roles.contains(role))) {
        roles.add(role);
      } else {
        roles.add(GROUP);
        others.add(name);
      }
    }
    boolean areGroups = others.size() <= 1 || roles.lastIndexOf(GROUP) < roles.indexOf(WORD);
    if (roles.contains(WORD) && roles.contains(COUNT) && areGroups) {
      return new CountColumns(roles, others);
    }
    if (names.size() == 2 && holdsText.test(0) != holdsText.test(1)) {
      return holdsText.test(0)
          ? PLAIN
          : new CountColumns(Arrays.asList(COUNT, WORD), Collections.emptyList());
    }
    return null;
  }

  /** Whether the names alone show that a table holds counts. */
  public static boolean areNamed(List<String> names) {
    return named(names, column -> true) != null;
  }

  /** What is wrong with a table for which {@link #named} has found nothing. */
  public static BadRecord notCounts(List<String> names) {
    return new BadRecord(
        "has the columns "
            + String.join(", ", names.subList(0, Math.min(names.size(), 10)))
            + (names.size() > 10 ? " and more" : "")
            + "; saved counts have a column of words and one of counts, which must be named word"
            + " and count if there are others, such as one of groups",
        Remedy.NONE);
  }

  /** Throws unless a table with these columns can answer what the settings ask. */
  void checkServe(Reading reading, InputFile file, Object table) throws BadInputException {
    reading.saved().checkColumns(new SavedColumns(by, documents >= 0), file, table);
  }

  boolean hasGroups() {
    return groups.length > 0;
  }

  int size() {
    return roles.size();
  }

  /** The cell with the word, which is empty if the row is too short to have one. */
  ByteBuffer wordIn(List<ByteBuffer> row) {
    return Cells.trimmed(Cells.at(row, word));
  }

  /** The count, or -1 if its cell is not plain digits. */
  long countIn(List<ByteBuffer> row) throws BadRecord {
    return Cells.number(Cells.at(row, count));
  }

  /** The columns in their order, for a message. */
  @Override
  public String toString() {
    return String.join(", ", roles);
  }

  /** Starts to read a table on this thread, or throws as {@link #checkServe} does. */
  public Entries open(Reading reading, InputFile file, Object table) throws BadInputException {
    checkServe(reading, file, table);
    return entries(file, reading, UnaryOperator.identity());
  }

  /**
   * Starts to read rows on this thread, of a file that has been checked.
   *
   * @param unescape gives the name of a group from the text of its cell
   */
  Entries entries(InputFile file, Reading reading, UnaryOperator<String> unescape) {
    return new Entries(new SavedEntry(file), reading, unescape);
  }

  /** Hands each row to the reading as an entry. */
  public final class Entries {
    private final SavedEntry entry;
    private final Reading reading;
    private final UnaryOperator<String> unescape;

    /** The columns of the groups, or none if nothing is asked of them. */
    private final List<String> asked;

    private final List<String> values = new ArrayList<>();

    private Entries(SavedEntry entry, Reading reading, UnaryOperator<String> unescape) {
      this.entry = entry;
      this.reading = reading;
      this.unescape = unescape;
      this.asked = reading.settings().askedFields().isEmpty() ? Collections.emptyList() : by;
    }

    /** Takes a row. One without a word is skipped: splitting text in SQL leaves such a row. */
    public void add(List<ByteBuffer> row) throws IOException, BadRecord {
      long times = countIn(row);
      long inDocuments = documents < 0 ? 0 : Cells.number(Cells.at(row, documents));
      if (row.size() > size() || times < 0 || inDocuments < 0 || inDocuments > times) {
        throw new BadRecord(
            "does not have the columns of this result: "
                + CountColumns.this
                + ", with counts in plain digits",
            Remedy.NONE);
      }
      ByteBuffer text = wordIn(row);
      if (!text.hasRemaining()) {
        reading.report().add(Statistic.SKIPPED_RECORDS, 1);
        return;
      }
      byte[] bytes = text.array();
      int start = text.arrayOffset() + text.position();
      int end = start + text.remaining();
      for (int i = start; i < end; i++) {
        if (bytes[i] != ' ' && ChunkReader.isSeparator(bytes[i])) {
          throw new BadRecord("the word holds a tab or a line break", Remedy.NONE);
        }
      }
      values.clear();
      for (int i = 0; i < asked.size(); i++) {
        values.add(unescape.apply(Cells.text(Cells.at(row, groups[i]))));
      }
      String group = reading.saved().groupOf(entry.file(), asked, values);
      if (group == null) {
        reading.saved().leaveOut();
      } else {
        reading.saved().add(entry.set(bytes, start, end, times).in(group, inDocuments));
      }
    }
  }
}
