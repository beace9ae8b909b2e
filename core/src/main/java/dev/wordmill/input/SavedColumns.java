package dev.wordmill.input;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What saved counts have beside a word and its count. */
public final class SavedColumns {
  public static final SavedColumns PLAIN = new SavedColumns(Collections.emptyList(), false);

  private final List<String> by;
  private final boolean hasDocuments;

  /** {@code by} are the {@linkplain Grouping#columns columns} of the groups, if there are any. */
  public SavedColumns(List<String> by, boolean hasDocuments) {
    this.by = by;
    this.hasDocuments = hasDocuments;
  }

  public List<String> by() {
    return by;
  }

  public boolean hasGroups() {
    return !by.isEmpty();
  }

  public boolean hasDocuments() {
    return hasDocuments;
  }

  public boolean isPlain() {
    return !hasGroups() && !hasDocuments;
  }

  /** What the columns of a part hold, in their order. */
  public List<String> names() {
    List<String> names = new ArrayList<>(Collections.nCopies(by.size(), "group"));
    names.add(0, "word");
    names.add("count");
    if (hasDocuments) {
      names.add("documents");
    }
    return names;
  }

  /** The headings of the groups in a table: {@code group} for one column, and else their names. */
  public List<String> groupHeadings() {
    return by.size() == 1 ? Collections.singletonList("group") : by;
  }

  /** The place of a field among the columns of the groups, whatever its case, or else -1. */
  public static int indexIn(List<String> by, String field) {
    int column = by.size() - 1;
    while (column >= 0 && !by.get(column).equalsIgnoreCase(field)) {
      column--;
    }
    return column;
  }

  /** Throws unless counts with these columns, in this file, can answer what is asked. */
  public void checkServe(ReadSettings asked, InputFile file, boolean needsDocuments, Object saved)
      throws BadInputException {
    for (String field : asked.askedFields()) {
      boolean isElsewhere =
          PathFields.isPath(field) ? !hasGroups() : asked.hasElsewhere(file, field);
      if (isElsewhere || indexIn(by, field) >= 0) {
        continue;
      }
      throw hasGroups()
          ? BadInputException.fatal(
              saved + ": was saved by " + String.join(" and ", by) + ", not by " + field,
              asked.grouping().fields().contains(field) ? Remedy.SAVED_GROUPING : Remedy.NONE)
          : BadInputException.fatal(saved + ": was saved without groups", Remedy.SAVE_WITH_GROUPS);
    }
    if (!hasDocuments && needsDocuments) {
      throw BadInputException.fatal(
          saved + ": was saved without numbers of documents", Remedy.SAVE_WITH_DOCUMENTS);
    }
  }
}
