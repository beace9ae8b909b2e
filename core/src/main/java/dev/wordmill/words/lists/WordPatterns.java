package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.words.text.WordSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A set of spelled words, some of which may have {@link Wildcards}. Immutable. */
public final class WordPatterns {
  private final WordSet plain;
  private final Trie patterns;

  public WordPatterns(Collection<String> entries) {
    List<String> words = new ArrayList<>();
    Set<String> withWildcards = new HashSet<>();
    for (String entry : entries) {
      (Wildcards.areIn(entry) ? withWildcards : words).add(entry);
    }
    plain = new WordSet(words);
    patterns = new Trie(withWildcards);
  }

  boolean isEmpty() {
    return plain.isEmpty() && patterns.size() == 0;
  }

  boolean contains(byte[] word, int offset, int length) {
    return (!plain.isEmpty() && plain.contains(word, offset, length))
        || (patterns.size() > 0 && patterns.findAll(word, offset, length).size > 0);
  }

  /** Whether it may contain a word that a term with a wildcard matches. */
  boolean mayMeet(String term) {
    Trie asked = new Trie(Collections.singleton(term));
    for (int i = 0; i < plain.size(); i++) {
      if (asked.findAll(plain.get(i), 0, plain.get(i).length).size > 0) {
        return true;
      }
    }
    String start = Wildcards.literalsOf(term)[0];
    for (int i = 0; i < patterns.size(); i++) {
      String other = Wildcards.literalsOf(new String(patterns.key(i), UTF_8))[0];
      if (other.startsWith(start) || start.startsWith(other)) {
        return true;
      }
    }
    return false;
  }
}
