package dev.wordmill.words.lists;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the lines of a file of categories, in any of its three forms: {@code name: entry, entry}, a
 * table of two columns, and LIWC's dictionary. A fault is an {@link IllegalArgumentException}.
 */
public final class CategoryLines {
  private static final Pattern NAME_AND_ENTRIES = Pattern.compile("([^\t:：]+)[:：](.*)");
  private static final Pattern BETWEEN_ENTRIES = Pattern.compile("[\t\n,，、;；]");

  /** What spreadsheets write for an empty row, and to name the separator. */
  private static final Pattern NO_ROW = Pattern.compile("[\\s,;|\"]*|\"?sep=.?\"?");

  private static final Pattern HEADING_OF_NAMES =
      Pattern.compile("(?iu)categor(y|ies)|name|key|label|class|topic|theme|类别|類別|分类");
  private static final Pattern HEADING_OF_ENTRIES =
      Pattern.compile(
          "(?iu)entry|entries|(key ?)?words?|terms?|phrases?|patterns?|values?|词语?|詞語?");

  private static final Pattern NUMBER_AND_NAME = Pattern.compile("0*(\\d+)\\s+([^\t(]+).*");
  private static final Pattern CONDITION = Pattern.compile("[<>/()]");

  private final Map<String, List<String>> categories = new LinkedHashMap<>();

  /** Each name by a form without its case, its width and any final full stop. */
  private final Map<String, String> byPlainName = new HashMap<>();

  // Of a table: whether a row has been read, its headings, and which column has the names.
  private boolean hasRows;
  private List<String> headings = Collections.emptyList();
  private int nameColumn;

  // Of LIWC's form: how many lines of % have been read, and the names by their numbers.
  private int marks;
  private final Map<String, String> names = new HashMap<>();

  private CategoryLines() {}

  /**
   * Returns the entries of each category.
   *
   * @param lines all of them, so that a message can give a line's number
   * @param isTable whether the file's name says that it is one
   */
  static Map<String, List<String>> parse(List<String> lines, boolean isTable) {
    List<String> filled = new ArrayList<>(lines);
    filled.removeIf(line -> NO_ROW.matcher(line).matches());
    CategoryLines parsed = new CategoryLines();
    String first = filled.isEmpty() ? "" : filled.get(0);
    boolean hasColons =
        (isTable ? filled : Collections.singletonList(first))
            .stream().allMatch(line -> NAME_AND_ENTRIES.matcher(line).matches());
    char separator = separatorOf(first);
    WordLists.forEachLine(
        lines,
        line -> {
          if (NO_ROW.matcher(line).matches()) {
            return;
          } else if (first.equals("%")) {
            parsed.addOfLiwc(line);
          } else if (hasColons) {
            parsed.addWithColon(line);
          } else {
            parsed.addRow(cellsOf(line, separator));
          }
        });
    return parsed.categories;
  }

  /** The same for the rows of a sheet. */
  public static Map<String, List<String>> parseRows(List<List<String>> rows) {
    CategoryLines parsed = new CategoryLines();
    for (List<String> row : rows) {
      parsed.addRow(new ArrayList<>(row));
    }
    return parsed.categories;
  }

  private void addWithColon(String line) {
    // A spreadsheet puts quotes around a line that has commas.
    Matcher parts = NAME_AND_ENTRIES.matcher(line.replaceFirst("^\"(.*)\"", "$1"));
    if (!parts.matches()) {
      throw new IllegalArgumentException("it has no colon; write it as 'name: entry, entry'");
    }
    addAll(parts.group(1), parts.group(2));
  }

  private static char separatorOf(String line) {
    String unquoted = line.replaceAll("\"[^\"]*\"", "");
    for (char separator : new char[] {'\t', ';', ',', '|', '，'}) {
      if (unquoted.indexOf(separator) >= 0) {
        return separator;
      }
    }
    return ',';
  }

  private static List<String> cellsOf(String line, char separator) {
    List<String> cells = new ArrayList<>();
    StringBuilder cell = new StringBuilder();
    boolean isQuoted = false;
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      if (c == '"') {
        isQuoted = !isQuoted;
      } else if (c == separator && !isQuoted) {
        cells.add(cell.toString());
        cell.setLength(0);
      } else {
        cell.append(c);
      }
    }
    if (isQuoted) {
      throw new IllegalArgumentException("a quote is not closed; a cell may not hold a line break");
    }
    cells.add(cell.toString());
    return cells;
  }

  private void addRow(List<String> cells) {
    cells.replaceAll(WordLists::strip);
    cells.removeIf(String::isEmpty);
    if (cells.size() != 2) {
      throw new IllegalArgumentException(
          "'"
              + String.join("', '", cells.subList(0, Math.min(3, cells.size())))
              + "' is neither 'name: entry, entry' nor two columns, a category and an entry");
    }
    // Each sheet of a workbook has the headings again.
    if (cells.equals(headings)) {
      return;
    }
    boolean isFirst = !hasRows;
    hasRows = true;
    for (int column = 0; column < 2 && isFirst; column++) {
      if (HEADING_OF_NAMES.matcher(cells.get(column)).matches()
          && HEADING_OF_ENTRIES.matcher(cells.get(1 - column)).matches()) {
        nameColumn = column;
        headings = cells;
        return;
      }
    }
    addAll(cells.get(nameColumn), cells.get(1 - nameColumn));
  }

  private void addAll(String name, String listed) {
    List<String> entries = entriesOf(name);
    for (String entry : BETWEEN_ENTRIES.split(listed, -1)) {
      add(entry, entries);
    }
  }

  /** Between two lines of %, a line is a number and a name. After them it is an entry's numbers. */
  private void addOfLiwc(String line) {
    if (line.equals("%")) {
      marks++;
    } else if (marks == 1) {
      Matcher parts = NUMBER_AND_NAME.matcher(line);
      if (!parts.matches()) {
        throw new IllegalArgumentException("a category's number and name, or a %, must stand here");
      } else if (names.put(parts.group(1), parts.group(2)) != null) {
        throw new IllegalArgumentException("the number " + parts.group(1) + " is given twice");
      }
      entriesOf(parts.group(2));
    } else {
      addEntryOfLiwc(line);
    }
  }

  private void addEntryOfLiwc(String line) {
    // Without a tab, the entry ends before the first number.
    String[] parts = line.split(line.indexOf('\t') >= 0 ? "\t" : "\\s+(?=\\d+(\\s|$))", 2);
    if (parts.length < 2) {
      throw new IllegalArgumentException("'" + line + "' has no numbers of categories");
    } else if (CONDITION.matcher(parts[1]).find()) {
      throw new IllegalArgumentException(
          "'" + parts[0] + "' has a condition, which is not supported; list it as phrases");
    }
    for (String number : WordLists.strip(parts[1]).split("[\\s,]+", -1)) {
      String name = names.get(number.replaceFirst("^0+(?=.)", ""));
      if (name == null) {
        throw new IllegalArgumentException("no category has the number " + number);
      }
      add(parts[0], entriesOf(name));
    }
  }

  /** A name that is typed in two ways would share out its category's count unnoticed. */
  private List<String> entriesOf(String typed) {
    String name = checkedName(typed);
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    String earlier = byPlainName.putIfAbsent(plain.replaceFirst("\\.$", ""), name);
    if (earlier != null && !earlier.equals(name)) {
      throw new IllegalArgumentException(
          "the category '" + name + "' is written '" + earlier + "' above; write both alike");
    }
    return categories.computeIfAbsent(name, unseen -> new ArrayList<>());
  }

  /** A name as it is shown. Its case is kept. */
  public static String checkedName(String name) {
    String shown = Normalizer.normalize(WordLists.strip(name), Normalizer.Form.NFC);
    if (shown.isEmpty() || shown.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException("a category's name is empty or has a control character");
    }
    return shown;
  }

  private static void add(String cell, List<String> entries) {
    String entry = WordLists.checkedPhrase(WordLists.strip(cell));
    if (!entry.isEmpty()) {
      entries.add(entry);
    }
  }
}
