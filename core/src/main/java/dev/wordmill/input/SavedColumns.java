package dev.wordmill.input;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What saved counts have beside a word and its count. */
public final class SavedColumns {
  public static final SavedColumns PLAIN = new SavedColumns("", false);

  private final String by;
  private final boolean hasDocuments;

  /** {@code by} is the name of the {@link Grouping} that they were saved with, or empty. */
  public SavedColumns(String by, boolean hasDocuments) {
    this.by = by;
    this.hasDocuments = hasDocuments;
  }

  public String by() {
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

  /** The columns of a part, in their order. */
  public List<String> names() {
    List<String> names = new ArrayList<>(Arrays.asList("word", "group", "count", "documents"));
    names.removeIf(
        name -> name.equals("group") ? !hasGroups() : name.equals("documents") && !hasDocuments);
    return names;
  }

  /** Throws unless counts with these columns can answer what is asked. */
  public void checkServe(Grouping asked, boolean needsDocuments, Object saved)
      throws BadInputException {

    if (hasGroups() && asked.hasGroups() && !asked.name().equalsIgnoreCase(by)) {
      throw BadInputException.fatal(
          saved + ": was saved by " + by + ", not by " + asked.name(), Remedy.SAVED_GROUPING);
    }
    if (!hasGroups() && asked.field() != null) {
      throw BadInputException.fatal(saved + ": was saved without groups", Remedy.SAVE_WITH_GROUPS);
    }
    if (!hasDocuments && needsDocuments) {
      throw BadInputException.fatal(
          saved + ": was saved without numbers of documents", Remedy.SAVE_WITH_DOCUMENTS);
    }
  }
}
