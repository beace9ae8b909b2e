package dev.wordmill.data;

import java.util.List;
import java.util.Map;

/** How often a corpus has one word with each tag: a part of speech, or a role in or by a name. */
record Tags(Map<String, Integer> counts) {
  static final Tags NONE = new Tags(Map.of());

  int count(String tag) {
    return counts.getOrDefault(tag, 0);
  }

  int total() {
    return counts.values().stream().mapToInt(Integer::intValue).sum();
  }

  /** Whether each of its tags is one of these. */
  boolean areAmong(String... tags) {
    return List.of(tags).containsAll(counts.keySet());
  }
}
