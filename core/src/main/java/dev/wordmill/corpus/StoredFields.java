package dev.wordmill.corpus;

import static java.util.Objects.requireNonNull;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.PathFields;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The fields that a question about a stored corpus may name, and where a field set has each. */
final class StoredFields {
  private final List<String> columns;
  private final List<String> names;

  /** The first column is the file. */
  StoredFields(List<String> columns) {
    this(columns, name -> false);
  }

  StoredFields(List<String> columns, Predicate<String> isUseless) {
    this.columns = columns;
    names = new ArrayList<>(columns);
    names.removeIf(name -> name.equals(PathFields.FOLDER) || isUseless.test(name));
    names.add(PathFields.FOLDER);
  }

  List<String> names() {
    return names;
  }

  void checkHas(String name) throws BadInputException {
    if (!names.contains(name)) {
      throw BadInputException.fatal(
          name + ": no such field; there are: " + String.join(", ", names), Remedy.NONE);
    }
  }

  String valueOf(String name, List<String> fieldSet) {
    if (name.equals(PathFields.FOLDER)) {
      return requireNonNull(PathFields.valueIn(fieldSet.get(0), name));
    }
    // The white space between two documents has a field set without columns.
    return fieldSet.size() < columns.size() ? "" : fieldSet.get(columns.indexOf(name));
  }
}
