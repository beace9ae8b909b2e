package dev.wordmill.input;

import java.util.Collections;
import java.util.Set;

/**
 * The fields that {@code explore} stores with each document, so that later questions can choose and
 * group by them. They travel through the reading as if they were groups. Unless the user has named
 * one, it may not change what is read, or make the reading fail. Where it would, it is given up,
 * and no question can name it. Immutable.
 */
public final class KeptFields {
  /** For a reading that keeps nothing. */
  static final KeptFields NONE =
      new KeptFields(Collections.emptySet(), Collections.emptySet(), true);

  private final Set<String> extraGroups;
  private final Set<String> optional;
  private final boolean isTextNamed;

  KeptFields(Set<String> extraGroups, Set<String> optional, boolean isTextNamed) {
    this.extraGroups = extraGroups;
    this.optional = optional;
    this.isTextNamed = isTextNamed;
  }

  /** Whether the reading is for storing, so that its groups are never shown as they are. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isForStoring() {
    return this != NONE;
  }

  /** Whether a field is kept although no {@code --by} names it. A condition may. */
  public boolean isExtra(String field) {
    return extraGroups.contains(field);
  }

  /** Whether a field is kept although no option at all names it. Such a field is extra too. */
  public boolean isOptional(String field) {
    return optional.contains(field);
  }

  /**
   * The fields that records must not be asked for. Unless their text is chosen by name, a field
   * that is asked for leaves the text, and the first row of a table becomes a header.
   */
  public Set<String> hiddenFromRecords() {
    return isTextNamed ? Collections.emptySet() : optional;
  }
}
