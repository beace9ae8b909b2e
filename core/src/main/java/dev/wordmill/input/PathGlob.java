package dev.wordmill.input;

import dev.wordmill.storage.Failures;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Status;
import dev.wordmill.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds the paths that match a pattern with a {@link Glob} in any of its parts. */
final class PathGlob {
  private PathGlob() {}

  static boolean isPattern(String path) {
    return Glob.firstSpecial(path, pathStart(path)) >= 0;
  }

  /** Every match, hidden ones included. */
  static List<Location> expand(Storage storage, String pattern) throws IOException {
    List<Location> matches = new ArrayList<>();
    try {
      for (String alternative : withoutSlashesInBraces(pattern)) {
        expandOne(storage, alternative, matches);
      }
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          pattern + ": no such file or folder, and not a valid glob: " + e.getMessage(), e);
    }
    return matches;
  }

  private static void expandOne(Storage storage, String pattern, List<Location> matches)
      throws IOException {
    int special = Glob.firstSpecial(pattern, pathStart(pattern));
    int baseEnd = pattern.lastIndexOf('/', special < 0 ? pattern.length() : special) + 1;
    List<Location> level =
        Collections.singletonList(
            storage.resolve(baseEnd == 0 ? "." : pattern.substring(0, baseEnd)));
    for (String part : pattern.substring(baseEnd).split("/", -1)) {
      if (!part.isEmpty()) {
        level = matchesIn(level, part);
      }
    }
    matches.addAll(level);
  }

  private static List<Location> matchesIn(List<Location> folders, String part) throws IOException {
    Glob glob = Glob.parse(part);
    List<Location> matches = new ArrayList<>();
    for (Location folder : folders) {
      try {
        Status status = folder.status();
        if (!status.isFolder()) {
          continue;
        }
        if (Glob.firstSpecial(part, 0) >= 0) {
          addMatchingEntries(folder, glob, matches);
        } else if (folder.child(part).status().exists()) {
          matches.add(folder.child(part));
        }
      } catch (IOException e) {
        throw Failures.cannot("list", folder, e);
      }
    }
    return matches;
  }

  private static void addMatchingEntries(Location folder, Glob glob, List<Location> matches)
      throws IOException {
    try (Location.Entries entries = folder.list()) {
      for (Location entry = entries.next(); entry != null; entry = entries.next()) {
        if (glob.matches(entry.name())) {
          matches.add(entry);
        }
      }
    }
  }

  /** Where the path begins in a URI, whose host may be an IPv6 address in brackets. */
  private static int pathStart(String text) {
    int host = text.indexOf("://");
    if (host < 0 || text.indexOf('/') < host) {
      return 0;
    }
    int slash = text.indexOf('/', host + 3);
    return slash < 0 ? text.length() : slash;
  }

  /**
   * Writes out the braces that hold a slash, as Hadoop does. The others stay, so that a file which
   * matches two of their choices is still read once.
   */
  private static List<String> withoutSlashesInBraces(String pattern) {
    List<Integer> marks = new ArrayList<>();
    int depth = 0;
    int i = 0;
    while (i < pattern.length()) {
      char c = pattern.charAt(i);
      if (c == '{' && ++depth == 1) {
        marks.clear();
        marks.add(i);
      } else if (c == ',' && depth == 1) {
        marks.add(i);
      } else if (c == '}' && depth > 0 && --depth == 0) {
        marks.add(i);
        if (pattern.lastIndexOf('/', i) > marks.get(0)) {
          return eachChoice(pattern, marks);
        }
      }
      i += c == '\\' ? 2 : 1;
    }
    return Collections.singletonList(pattern);
  }

  /** {@code marks} holds the places of a group's braces and of the commas between them. */
  private static List<String> eachChoice(String pattern, List<Integer> marks) {
    String before = pattern.substring(0, marks.get(0));
    String after = pattern.substring(marks.get(marks.size() - 1) + 1);
    List<String> patterns = new ArrayList<>();
    for (int i = 1; i < marks.size(); i++) {
      String choice = pattern.substring(marks.get(i - 1) + 1, marks.get(i));
      patterns.addAll(withoutSlashesInBraces(before + choice + after));
    }
    return patterns;
  }
}
