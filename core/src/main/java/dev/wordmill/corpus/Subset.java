package dev.wordmill.corpus;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Condition;
import dev.wordmill.input.GroupNames;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which stored documents a question reads, and in which groups. Threads share it. */
final class Subset {
  private final List<Condition> conditions;
  private final Grouping grouping;
  private final List<String> grouped;
  private final StoredFields fields;

  /** For each column of the groups, whether a document has had a name there. It only turns true. */
  private final boolean[] isNamed;

  Subset(ReadSettings asked, StoredFields fields) throws BadInputException {
    conditions = asked.conditions();
    grouping = asked.grouping();
    grouped = grouping.fields();
    this.fields = fields;
    isNamed = new boolean[grouped.size()];
    for (Condition condition : conditions) {
      fields.checkHas(condition.field());
    }
    for (String field : grouped) {
      fields.checkHas(field);
    }
  }

  /** The group of each field set of the open segment, or null for one that fails a condition. */
  @Nullable String[] groupsOf(SegmentReader segment) throws BadInputException {
    @Nullable String[] groups = new String[segment.fieldSets()];
    for (int fieldSet = 0; fieldSet < groups.length; fieldSet++) {
      groups[fieldSet] =
          conditions.isEmpty() && grouped.isEmpty()
              ? ""
              : groupOf(GroupNames.columnsOf(segment.fields(fieldSet)));
    }
    return groups;
  }

  private @Nullable String groupOf(List<String> fieldSet) throws BadInputException {
    boolean passes = true;
    for (Condition condition : conditions) {
      try {
        passes &= condition.holds(fields.valueOf(condition.field(), fieldSet));
      } catch (Condition.Incomparable e) {
        throw BadInputException.fatal(String.valueOf(e.getMessage()), Remedy.NONE).causedBy(e);
      }
    }
    List<String> names = new ArrayList<>();
    for (int i = 0; passes && i < grouped.size(); i++) {
      names.add(grouping.ofValue(i, fields.valueOf(grouped.get(i), fieldSet)));
      if (names.get(i).length() > GroupNames.LONGEST_NAME) {
        throw BadInputException.fatal(GroupNames.tooLong(grouped.get(i)), Remedy.NONE);
      }
      if (!isNamed[i] && !names.get(i).isEmpty()) {
        isNamed[i] = true;
      }
    }
    return passes ? GroupNames.join(names) : null;
  }

  /** Once all documents have been seen, throws if a pattern of the groups has fitted none. */
  void checkPatterns() throws BadInputException {
    for (int column = 0; column < isNamed.length; column++) {
      if (!isNamed[column] && !grouping.patterns().get(column).isEmpty()) {
        throw BadInputException.fatal(grouping.describeMisfit(column), Remedy.NONE);
      }
    }
  }
}
