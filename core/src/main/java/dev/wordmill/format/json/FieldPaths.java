package dev.wordmill.format.json;

import java.util.List;

/**
 * The paths of the chosen fields, such as {@code meta.title}. A dot leads into an object or is part
 * of a name, and arrays are passed through, with or without {@code []}. A set of paths is a long
 * with a bit for each.
 */
public final class FieldPaths {
  private final String[] paths;
  private final String[] descriptions;

  public FieldPaths(List<String> fields) {
    paths = new String[fields.size()];
    descriptions = new String[fields.size()];
    for (int i = 0; i < paths.length; i++) {
      paths[i] = withoutBrackets(fields.get(i));
      descriptions[i] = "the field " + fields.get(i);
    }
  }

  public static String withoutBrackets(String path) {
    return path.indexOf('[') < 0 ? path : path.replace("[]", "");
  }

  long all() {
    return paths.length == 0 ? 0 : -1L >>> -paths.length;
  }

  /** Those of the paths that have so many characters. */
  long endingAt(long among, int length) {
    long ending = 0;
    for (long left = among; left != 0; left &= left - 1) {
      ending |= first(left).length() == length ? Long.lowestOneBit(left) : 0;
    }
    return ending;
  }

  /** Those of the paths that have this name at {@code from}, and then a dot or their end. */
  long continuingWith(long among, int from, String name) {
    long matching = 0;
    int end = from + name.length();
    for (long left = among; left != 0; left &= left - 1) {
      String path = first(left);
      boolean endsThere = end == path.length() || (end < path.length() && path.charAt(end) == '.');
      if (endsThere && path.startsWith(name, from)) {
        matching |= Long.lowestOneBit(left);
      }
    }
    return matching;
  }

  /** What these paths have in common. */
  String start(long among, int length) {
    return first(among).substring(0, length);
  }

  String describe(long among) {
    return descriptions[Long.numberOfTrailingZeros(among)];
  }

  private String first(long among) {
    return paths[Long.numberOfTrailingZeros(among)];
  }
}
