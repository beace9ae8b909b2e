package dev.wordmill.input;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.fault.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What puts a document in a group: one field, or several with a column for each. Immutable. */
@Api
public final class Grouping {
  /** There are no groups. */
  public static final Grouping NONE =
      new Grouping(Collections.emptyList(), Collections.emptyList(), false);

  /** The name of the column that {@link #andByDocument} adds. */
  private static final String DOCUMENT = "document";

  private static final int MOST_FIELDS = 16;

  /** The other columns of results. Among several groups, a field cannot have such a heading. */
  private static final List<String> TAKEN =
      Arrays.asList(
          "word words count documents per_million tf_idf target reference distinct left right match line"
              .split(" ", -1));

  private final List<String> fields;
  private final List<@Nullable Pattern> patterns;
  private final boolean isByDocument;

  private Grouping(List<String> fields, List<@Nullable Pattern> patterns, boolean isByDocument) {
    this.fields = Collections.unmodifiableList(fields);
    this.patterns = patterns;
    this.isByDocument = isByDocument;
  }

  /**
   * By {@code file}, by {@code folder}, or by a column or a JSON path. A field with one of those
   * two names is written with a dot in front.
   */
  public static Grouping by(String name) {
    return NONE.andBy(name);
  }

  /** By any number of fields, without patterns. */
  static Grouping byAll(Collection<String> names) {
    return new Grouping(
        new ArrayList<>(names), Collections.<@Nullable Pattern>nCopies(names.size(), null), false);
  }

  /** The same, with one more column. See {@link #by}. */
  public Grouping andBy(String name) {
    if (name.trim().isEmpty()) {
      throw new IllegalArgumentException("the name is empty");
    } else if (fields.size() == MOST_FIELDS) {
      throw new IllegalArgumentException("at most " + MOST_FIELDS + " fields can name the groups");
    }
    List<String> names = new ArrayList<>(fields);
    names.add(name);
    List<@Nullable Pattern> more = new ArrayList<>(patterns);
    more.add(null);
    return new Grouping(names, more, isByDocument);
  }

  /** The same, with a last column that makes each document a group, named {@code path:number}. */
  public Grouping andByDocument() {
    return new Grouping(fields, patterns, true);
  }

  /**
   * Keeps of each value of the last field the first capturing group of the first match, or else the
   * whole match.
   */
  public Grouping withPattern(String regex) {
    if (fields.isEmpty()) {
      throw new IllegalArgumentException("a pattern needs a field to apply to");
    }
    return withPattern(fields.size() - 1, regex);
  }

  /** The same for any of the {@link #fields}. */
  @Internal
  public Grouping withPattern(int field, String regex) {
    List<@Nullable Pattern> changed = new ArrayList<>(patterns);
    changed.set(field, Pattern.compile(regex));
    return new Grouping(fields, changed, isByDocument);
  }

  public boolean hasGroups() {
    return isByDocument || !fields.isEmpty();
  }

  /** As it was given. Several names are joined by commas. */
  public String name() {
    return String.join(", ", columns());
  }

  /** The regular expression, or the empty string. Several are joined by commas. */
  public String pattern() {
    List<String> given = patterns();
    given.removeIf(String::isEmpty);
    return String.join(", ", given);
  }

  /** The fields, as they were given. */
  @Internal
  public List<String> fields() {
    return fields;
  }

  /** For each of the {@link #columns}, its regular expression or the empty string. */
  @Internal
  public List<String> patterns() {
    List<String> given = new ArrayList<>();
    for (Pattern pattern : patterns) {
      given.add(pattern == null ? "" : pattern.pattern());
    }
    if (isByDocument) {
      given.add("");
    }
    return given;
  }

  @Internal
  public boolean isByDocument() {
    return isByDocument;
  }

  /** The names of the columns. Where one would be taken for another, it gets a number: year_2. */
  @Internal
  public List<String> columns() {
    List<String> names = new ArrayList<>(fields);
    if (isByDocument) {
      names.add(DOCUMENT);
    }
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.addAll(TAKEN);
    for (int i = 0; i < names.size() && names.size() > 1; i++) {
      String given = names.get(i);
      for (int number = 2; !taken.add(names.get(i)); number++) {
        names.set(i, given + "_" + number);
      }
    }
    return names;
  }

  /** What a value of one of the {@link #fields} leaves in its column. */
  @Internal
  public String ofValue(int field, String value) throws BadInputException {
    Pattern pattern = patterns.get(field);
    return pattern == null || value.isEmpty() ? value : GuardedMatcher.firstIn(value, pattern);
  }

  /** Says that a field's pattern has fitted no document. */
  @Internal
  public String describeMisfit(int field) {
    return fields().get(field) + ": no document has a value that matches " + patterns().get(field);
  }
}
