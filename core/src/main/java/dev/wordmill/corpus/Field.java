package dev.wordmill.corpus;

import dev.wordmill.input.NaturalOrder;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** A field of the documents of a stored corpus, and the values that it has. Immutable. */
public final class Field {
  private final String name;
  private final Map<String, Long> documents = new TreeMap<>(NaturalOrder::compare);
  private final boolean isComplete;

  Field(String name, Map<String, Long> documents, boolean isComplete) {
    this.name = name;
    this.documents.putAll(documents);
    this.isComplete = isComplete;
  }

  /** As options name it. */
  public String name() {
    return name;
  }

  /** The number of documents with each value, in natural order. No value is the empty string. */
  public Map<String, Long> documents() {
    return Collections.unmodifiableMap(documents);
  }

  /** False if there were too many values, so that {@link #documents} has only the first. */
  public boolean isComplete() {
    return isComplete;
  }
}
