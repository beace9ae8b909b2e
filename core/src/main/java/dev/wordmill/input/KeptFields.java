package dev.wordmill.input;

import java.util.Collections;
import java.util.Set;

/**
 * The fields that a reading keeps for later questions, beyond the groups that the user has asked
 * for. None of them may change what is read, or make the reading fail. Where one would, it is given
 * up, and no question can name it. Immutable.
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

  /** Whether the groups serve only to carry the values of their fields. */
  @SuppressWarnings("ReferenceEquality")
  public boolean areCarried() {
    return this != NONE;
  }

  /** Whether the user has not asked for groups by a field, although a condition may name it. */
  public boolean isExtra(String field) {
    return extraGroups.contains(field);
  }

  /** Whether no option names a field at all. */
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
