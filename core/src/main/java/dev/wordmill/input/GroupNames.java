package dev.wordmill.input;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A group is one string all through a count. If it has several columns, they are joined by a
 * character that sorts before any other, and are parted only where they are shown or written.
 */
public final class GroupNames {
  public static final char SEPARATOR = 0;

  /** Every word of a group repeats its name, so a huge one would make the work grow as a square. */
  public static final int LONGEST_NAME = 4096;

  private static final String SPECIAL = "\t\n\r\\";
  private static final String LETTERS = "tnr\\";

  private GroupNames() {}

  /**
   * The problem of a field that would give a name of more than {@link #LONGEST_NAME} characters.
   */
  public static String tooLong(String field) {
    return "the field " + field + " is over the limit of 4,096 characters for a group's name";
  }

  public static String join(List<String> columns) {
    return columns.size() == 1 ? columns.get(0) : String.join(String.valueOf(SEPARATOR), columns);
  }

  public static List<String> columnsOf(String group) {
    return group.indexOf(SEPARATOR) < 0
        ? Collections.singletonList(group)
        : Arrays.asList(group.split(String.valueOf(SEPARATOR), -1));
  }

  /** All columns as one label, such as {@code Whig · 1840}. */
  public static String label(String group) {
    return group.replace(String.valueOf(SEPARATOR), " · ");
  }

  /** The letter that stands for this character after a backslash, or 0 if it stands for itself. */
  public static char escapeOf(int character) {
    int special = character > '\r' && character != '\\' ? -1 : SPECIAL.indexOf(character);
    return special < 0 ? 0 : LETTERS.charAt(special);
  }

  /** A name as one cell of a line of tab-separated text. */
  public static String escape(String name) {
    StringBuilder cell = new StringBuilder(name.length());
    for (int i = 0; i < name.length(); i++) {
      char letter = escapeOf(name.charAt(i));
      if (letter == 0) {
        cell.append(name.charAt(i));
      } else {
        cell.append('\\').append(letter);
      }
    }
    return cell.toString();
  }

  public static String unescape(String cell) {
    if (cell.indexOf('\\') < 0) {
      return cell;
    }
    StringBuilder name = new StringBuilder(cell.length());
    for (int i = 0; i < cell.length(); i++) {
      boolean mayBeEscape = cell.charAt(i) == '\\' && i + 1 < cell.length();
      int special = mayBeEscape ? LETTERS.indexOf(cell.charAt(i + 1)) : -1;
      name.append(special < 0 ? cell.charAt(i) : SPECIAL.charAt(special));
      i += special < 0 ? 0 : 1;
    }
    return name.toString();
  }
}
