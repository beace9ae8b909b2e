package dev.wordmill.corpus;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.GroupNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects the values that the fields have, for a user to choose from. Threads share it. */
final class FieldValues {
  private static final int MOST_VALUES = 2000;
  private static final int MOST_CHARS = 200_000;

  private final StoredFields fields;
  private final Map<String, Tally> tallies = new HashMap<>();

  FieldValues(StoredFields fields) {
    this.fields = fields;
    fields.names().forEach(name -> tallies.put(name, new Tally()));
  }

  synchronized void add(String fieldSet, long documents) {
    if (documents > 0) {
      List<String> columns = GroupNames.columnsOf(fieldSet);
      tallies.forEach(
          (name, tally) -> {
            if (tally.isComplete()) {
              tally.add(fields.valueOf(name, columns), documents);
            }
          });
    }
  }

  /** What is known of those fields that have proved to be of use. */
  synchronized List<Field> of(StoredFields usable) {
    List<Field> found = new ArrayList<>();
    for (String name : usable.names()) {
      Tally tally = requireNonNull(tallies.get(name));
      found.add(new Field(name, tally.documents, tally.isComplete()));
    }
    return found;
  }

  private static final class Tally {
    final Map<String, Long> documents = new HashMap<>();
    private int chars;

    void add(String value, long number) {
      chars += documents.merge(value, number, Long::sum) == number ? value.length() : 0;
    }

    boolean isComplete() {
      return documents.size() <= MOST_VALUES && chars <= MOST_CHARS;
    }
  }
}
