package dev.wordmill.format.counts;

import static dev.wordmill.format.counts.CountColumns.COUNT;
import static dev.wordmill.format.counts.CountColumns.DOCUMENTS;
import static dev.wordmill.format.counts.CountColumns.DP;
import static dev.wordmill.format.counts.CountColumns.GROUP;
import static dev.wordmill.format.counts.CountColumns.RANGE;
import static dev.wordmill.format.counts.CountColumns.TF_IDF;
import static dev.wordmill.format.counts.CountColumns.WORD;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Content;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The columns that the tsv of {@code top} can have. It has no header, so its first lines must show
 * which they are.
 *
 * <p>The form of a line does not always settle that. {@code fig 5 3} may be a word with its count
 * and documents, or the word 5 in the group fig. {@code fig 1990 3} may also come from the part of
 * a result, which has the word before the group. Then what is asked decides, or else the order of
 * the lines: {@code top} writes the groups in order, and the words of each by falling count.
 */
enum LineLayout {
  PLAIN("[^\t]+\t *N", WORD, COUNT),
  WITH_DOCUMENTS("[^\t]+\tN\tN", WORD, COUNT, DOCUMENTS),
  GROUPS("[^\t]*\t[^\t]+\tN", GROUP, WORD, COUNT),
  GROUPS_WITH_DOCUMENTS("[^\t]*\t[^\t]+\tN\tN", GROUP, WORD, COUNT, DOCUMENTS),
  DISPERSION("[^\t]+\tN\tN\t(N\\.\\d+)?", WORD, COUNT, RANGE, DP),
  DISPERSION_WITH_DOCUMENTS("[^\t]+\tN\tN\tN\t(N\\.\\d+)?", WORD, COUNT, DOCUMENTS, RANGE, DP),
  WEIGHTS("[^\t]*\t[^\t]+\tN\tN\\.\\d+", GROUP, WORD, COUNT, TF_IDF),
  WEIGHTS_WITH_DOCUMENTS("[^\t]*\t[^\t]+\tN\tN\tN\\.\\d+", GROUP, WORD, COUNT, DOCUMENTS, TF_IDF),
  GROUPS_WITH_DISPERSION("[^\t]*\t[^\t]+\tN\tN\t(N\\.\\d+)?", GROUP, WORD, COUNT, RANGE, DP),
  GROUPS_WITH_DOCUMENTS_AND_DISPERSION(
      "[^\t]*\t[^\t]+\tN\tN\tN\t(N\\.\\d+)?", GROUP, WORD, COUNT, DOCUMENTS, RANGE, DP);

  private static final int MOST_GROUPS = 17;
  private static final Pattern FIRST_TAB = Pattern.compile("\t");
  private static final int SHORT_LOOK = 4 << 10;
  private static final int LONG_LOOK = 256 << 10;

  private final Pattern form;

  /** The names of the columns, parted by spaces. */
  private final String roles;

  LineLayout(String form, String... roles) {
    this.form = Pattern.compile(form.replace("N", "\\d{1,18}") + "\\s*");
    this.roles = String.join(" ", roles);
  }

  /** The lines do not name their groups, which are called group, group_2 and so on. */
  private CountColumns columns(int groups) {
    List<String> all = new ArrayList<>(Arrays.asList(roles.split(" ", -1)));
    List<String> by = new ArrayList<>();
    if (all.remove(GROUP)) {
      for (int number = 1; number <= groups; number++) {
        all.add(0, GROUP);
        by.add(number == 1 ? GROUP : GROUP + "_" + number);
      }
    }
    return new CountColumns(all, by);
  }

  /**
   * The columns of most of the first lines, or null if those are just words and counts. Throws if
   * they can be read in two ways.
   */
  static @Nullable CountColumns columnsOf(Content content, boolean needsDocuments)
      throws IOException {
    List<String> start = firstLines(content, SHORT_LOOK);
    if (!start.isEmpty() && start.stream().allMatch(LineLayout::hasOneTab)) {
      return null;
    }
    List<String> lines = new ArrayList<>(firstLines(content, LONG_LOOK));
    LineLayout best = PLAIN;
    List<String[]> rows = new ArrayList<>();
    int bestGroups = 1;
    for (int groups = 1; groups <= MOST_GROUPS && rows.size() < lines.size(); groups++) {
      for (LineLayout layout : values()) {
        List<String[]> fitting = layout.rowsAmong(lines);
        if (fitting.size() > rows.size() && (groups == 1 || layout.roles.startsWith(GROUP))) {
          best = layout;
          bestGroups = groups;
          rows = fitting;
        }
      }
      // With its first two cells joined, a line has the form of one with a group less.
      lines.replaceAll(line -> FIRST_TAB.matcher(line).replaceFirst("\0"));
      lines.removeIf(LineLayout::hasOneTab);
    }
    best = best.checkedAgainst(rows, content, needsDocuments);
    return best == PLAIN ? null : best.columns(bestGroups);
  }

  private static boolean hasOneTab(String line) {
    return line.indexOf('\t') == line.lastIndexOf('\t');
  }

  /** Whole lines with a character for each byte, so that they compare as their bytes do. */
  private static List<String> firstLines(Content content, int bytes) throws IOException {
    byte[] head = content.text().stream().peek(bytes);
    List<String> lines = Arrays.asList(new String(head, ISO_8859_1).split("\n", -1));
    return head.length < bytes ? lines : lines.subList(0, lines.size() - 1);
  }

  private List<String[]> rowsAmong(List<String> lines) {
    List<String[]> rows = new ArrayList<>();
    for (String line : lines) {
      if (form.matcher(line).matches()) {
        rows.add(line.split("\t", -1));
      }
    }
    return rows;
  }

  private LineLayout checkedAgainst(List<String[]> rows, Content content, boolean needsDocuments)
      throws IOException {
    if (this == DISPERSION || this == DISPERSION_WITH_DOCUMENTS) {
      return orWeights(rows, content);
    }
    if (this == WEIGHTS_WITH_DOCUMENTS) {
      // Weights fall in each group. Where the last figure rises, the one before it is a range.
      boolean falls =
          always(
              rows,
              (above, row) ->
                  !above[0].equals(row[0])
                      || Double.parseDouble(above[4]) >= Double.parseDouble(row[4]));
      return falls ? this : GROUPS_WITH_DISPERSION;
    }
    if (this == GROUPS_WITH_DOCUMENTS_AND_DISPERSION && !mayBeGroups(rows)) {
      throw ambiguous(content, this, WEIGHTS_WITH_DOCUMENTS.columns(2).toString());
    }
    if (this != WITH_DOCUMENTS && this != GROUPS && this != GROUPS_WITH_DOCUMENTS) {
      return this;
    }
    if (!content.settings().requiredFields(content.file()).isEmpty()) {
      return this == WITH_DOCUMENTS && mayBeGroups(rows) ? GROUPS : this;
    }
    if (this == WITH_DOCUMENTS) {
      boolean isByCount = always(rows, (above, row) -> number(above[1]) >= number(row[1]));
      boolean hasDocuments = rows.stream().allMatch(row -> number(row[2]) <= number(row[1]));
      if (needsDocuments || (isByCount && hasDocuments && !mayBeGroups(rows))) {
        return this;
      }
      throw ambiguous(content, GROUPS, columns(1).toString());
    }
    if (mayBeGroups(rows) && !mayBePart(rows)) {
      return this;
    }
    throw ambiguous(content, this, columns(1).toString().replace("group, word", "word, group"));
  }

  /** The lines of a dispersion have the form of weights whose words are all numbers. */
  private LineLayout orWeights(List<String[]> rows, Content content) throws BadInputException {
    LineLayout weights = this == DISPERSION ? WEIGHTS : WEIGHTS_WITH_DOCUMENTS;
    boolean isByCount =
        always(rows, (above, row) -> number(above[1]) >= number(row[1]) && !above[0].equals(row[0]))
            && rows.stream().allMatch(row -> number(row[2]) <= number(row[1]));
    if (!isByCount || !content.settings().requiredFields(content.file()).isEmpty()) {
      return weights;
    }
    boolean lacksWeight = rows.stream().anyMatch(row -> row[row.length - 1].trim().isEmpty());
    if (lacksWeight || !always(rows, (above, row) -> !surelyFollows(above[0], row[0]))) {
      return this;
    }
    throw ambiguous(content, weights, columns(1).toString());
  }

  /** Whether the rows are in the order in which {@code top} writes groups. */
  private static boolean mayBeGroups(List<String[]> rows) {
    return always(
        rows,
        (above, row) ->
            above[0].equals(row[0])
                ? number(above[2]) >= number(row[2])
                : !surelyFollows(above[0], row[0]));
  }

  /**
   * Whether the second column could be the groups of a part: they repeat, in order in each word.
   */
  private static boolean mayBePart(List<String[]> rows) {
    return rows.stream().map(row -> row[1]).distinct().count() < rows.size()
        && always(rows, (above, row) -> !above[0].equals(row[0]) || above[1].compareTo(row[1]) < 0);
  }

  /** Whether one name comes after another, in an order that takes numbers by their value. */
  private static boolean surelyFollows(String name, String other) {
    for (int i = 0; i < Math.min(name.length(), other.length()); i++) {
      char own = name.charAt(i);
      char others = other.charAt(i);
      if (own != others) {
        return !Character.isDigit(own) && !Character.isDigit(others) && own > others;
      }
    }
    return name.length() > other.length();
  }

  private static boolean always(List<String[]> rows, BiPredicate<String[], String[]> neighbours) {
    for (int i = 1; i < rows.size(); i++) {
      if (!neighbours.test(rows.get(i - 1), rows.get(i))) {
        return false;
      }
    }
    return true;
  }

  private static long number(String digits) {
    return Long.parseLong(digits.trim());
  }

  private static BadInputException ambiguous(Content content, LineLayout groups, String other) {
    return BadInputException.fatal(
        content.file()
            + ": has no header, and its columns may be ("
            + groups.columns(1)
            + ") or ("
            + other
            + ")",
        Remedy.NAME_SAVED_COLUMNS);
  }
}
