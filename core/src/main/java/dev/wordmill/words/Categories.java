package dev.wordmill.words;

import dev.wordmill.words.lists.CategoryLines;
import dev.wordmill.words.lists.WordLists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;

/** The categories of some {@link WordRules}, with their entries as they were given. Immutable. */
final class Categories {
  static final Categories NONE = new Categories(new TreeMap<>());

  final Map<String, List<String>> byName;

  private Categories(Map<String, List<String>> byName) {
    this.byName = Collections.unmodifiableMap(byName);
  }

  /** These with more. A name that is here already gains entries. */
  Categories with(Map<String, ? extends Collection<String>> more) {
    Map<String, List<String>> all = new TreeMap<>(byName);
    more.forEach(
        (given, added) -> {
          String name = CategoryLines.checkedName(given);
          Set<String> entries = new TreeSet<>(all.getOrDefault(name, Collections.emptyList()));
          WordLists.addEntries(added, entries);
          all.put(name, Collections.unmodifiableList(new ArrayList<>(entries)));
        });
    if (all.values().stream().allMatch(List::isEmpty)) {
      throw new IllegalArgumentException("the list has no entries");
    }
    return new Categories(all);
  }

  boolean isEmpty() {
    return byName.isEmpty();
  }

  /** The entries of all categories, sorted, or the given ones if there are no categories. */
  Set<String> entriesOr(Set<String> others) {
    Set<String> entries = new TreeSet<>();
    byName.values().forEach(entries::addAll);
    return isEmpty() ? others : entries;
  }

  /** A line for each entry: its category, a tab and the entry, which is empty if there is none. */
  static String toText(Map<String, List<String>> categories) {
    StringJoiner lines = new StringJoiner("\n");
    categories.forEach(
        (name, entries) -> {
          for (String entry : entries.isEmpty() ? Collections.singletonList("") : entries) {
            lines.add(name + "\t" + entry);
          }
        });
    return lines.toString();
  }

  static Map<String, List<String>> fromText(String text) {
    Map<String, List<String>> categories = new TreeMap<>();
    for (String line : text.split("\n", -1)) {
      String[] cells = line.split("\t", 2);
      categories
          .computeIfAbsent(cells[0], unseen -> new ArrayList<>())
          .add(cells.length > 1 ? cells[1] : "");
    }
    return categories;
  }
}
