package dev.wordmill.records;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Condition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The conditions on one field, for one thread. It remembers its verdicts on short values, since
 * years, labels and cities come again and again.
 */
final class FieldConditions {
  private static final int LONGEST_REMEMBERED = 32;
  private static final int SLOTS = 256;

  private final List<Condition> conditions;
  private final @Nullable String[] values = new String[SLOTS];
  private final boolean[] verdicts = new boolean[SLOTS];

  /** Takes those of the conditions that are on this field. */
  FieldConditions(String field, List<Condition> ofAllFields) {
    conditions = new ArrayList<>(ofAllFields);
    conditions.removeIf(condition -> !condition.field().equals(field));
  }

  /**
   * Whether the value passes them all.
   *
   * @throws BadRecord if one of them cannot compare it
   */
  boolean passes(String value) throws BadInputException, BadRecord {
    if (conditions.isEmpty() || value.length() > LONGEST_REMEMBERED) {
      return test(value);
    }
    int slot = value.hashCode() & (SLOTS - 1);
    if (!value.equals(values[slot])) {
      verdicts[slot] = test(value);
      values[slot] = value;
    }
    return verdicts[slot];
  }

  private boolean test(String value) throws BadInputException, BadRecord {
    boolean passes = true;
    try {
      for (Condition condition : conditions) {
        passes &= condition.holds(value);
      }
    } catch (Condition.Incomparable e) {
      throw new BadRecord(String.valueOf(e.getMessage()));
    }
    return passes;
  }
}
