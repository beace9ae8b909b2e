package dev.wordmill.records;

import static java.util.Objects.requireNonNull;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Condition;
import dev.wordmill.input.GroupNames;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.Metadata;
import dev.wordmill.input.PathFields;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.input.SavedColumns;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of the document in hand, on one thread. While files are read, this alone decides
 * whether a document passes the conditions and which group it is in, whatever its format.
 *
 * <p>A field's value is the record's own, else the metadata's, else the section or what the path
 * says. Fields are known by their place among the settings' {@linkplain ReadSettings#askedFields
 * asked fields}.
 */
final class DocumentFields {
  private final ReadSettings settings;
  private final ReadReport report;
  private final FieldReport notes;
  private final Grouping grouping;
  private final @Nullable Metadata metadata;
  private final Field[] fields;
  private final @Nullable Field key;

  /** The columns of the group, as far as the fields have been judged. */
  private final String[] names;

  private final boolean[] isExtra;
  private @Nullable String group;
  private @Nullable InputFile file;
  private String path = "";
  private boolean hasFailed;
  private boolean hasAnyPassed;

  // The last key that was looked up, and its row.
  private @Nullable String lastKey;
  private int row = Metadata.NO_ROW;

  DocumentFields(ReadSettings settings, ReadReport report) {
    this.settings = settings;
    this.report = report;
    this.notes = report.ofFields();
    this.grouping = settings.grouping();
    this.metadata = settings.metadata();
    List<String> asked = settings.askedFields();
    fields = new Field[asked.size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = new Field(asked.get(i), i);
    }
    key = metadata == null ? null : fields[asked.indexOf(metadata.key())];
    names = new String[grouping.columns().size()];
    Arrays.fill(names, "");
    isExtra = new boolean[names.length];
    for (int column = 0; column < grouping.fields().size(); column++) {
      isExtra[column] = settings.kept().isExtra(grouping.fields().get(column));
    }
  }

  /** Returns whether this is another file than the last. */
  @SuppressWarnings("ReferenceEquality")
  boolean setFile(InputFile source) {
    if (source == file) {
      return false;
    }
    file = source;
    path = fields.length + names.length == 0 ? "" : composed(source.path());
    for (Field field : fields) {
      String value = PathFields.valueIn(path, field.name);
      field.ofPath = value == null ? "" : composed(value);
    }
    clear();
    return true;
  }

  /** Values that look alike are one, and none may hold what parts the columns of a group. */
  private static String composed(String value) {
    for (int i = 0; i < value.length(); i++) {
      // Most values are ASCII, and are spared the normalizer.
      if (value.charAt(i) == GroupNames.SEPARATOR || value.charAt(i) > 0x7F) {
        return Normalizer.normalize(value, Normalizer.Form.NFC)
            .replace(GroupNames.SEPARATOR, '\uFFFD');
      }
    }
    return value;
  }

  /** Forgets the record's own values. */
  void clear() {
    for (Field field : fields) {
      field.own = null;
    }
    hasFailed = false;
  }

  /** Takes a value of the record. An empty one is as good as none. */
  void set(int index, String value) throws BadInputException, BadRecord {
    if (value.isEmpty()) {
      return;
    }
    Field field = fields[index];
    String own = composed(value);
    if (field.own != null && !field.own.equals(own)) {
      String rule = grouping.fields().contains(field.name) ? "has one group" : "is chosen by one";
      reject(
          index,
          new BadRecord("the field " + field.name + " has several values, but a document " + rule));
      return;
    }
    field.judge(own);
    field.own = own;
    // The sections of a record that fails still take their numbers.
    hasFailed |= !field.passes && settings.section() == null;
    if (!field.wasOwn && settings.fields().isEmpty() && !settings.isSavedCounts()) {
      notes.notText.add(field.name);
    }
    field.wasOwn = true;
  }

  /** Throws, or gives up an optional field, as no question about it could be answered. */
  void reject(int index, BadRecord fault) throws BadRecord {
    if (!settings.kept().isOptional(fields[index].name)) {
      throw fault;
    }
    report.giveUpField(fields[index].name);
  }

  /** Takes the group columns of a row of saved counts as its own fields. */
  void setSaved(List<String> columns, List<String> values) throws BadInputException, BadRecord {
    clear();
    for (Field field : fields) {
      int column = SavedColumns.indexIn(columns, field.name);
      if (column >= 0) {
        set(field.index, values.get(column));
        // An empty group must not fall back on the path of the result.
        field.own = field.own == null ? "" : field.own;
      }
    }
  }

  /** Whether a value of the record has already failed, so that its text need not be read. */
  boolean hasFailed() {
    return hasFailed;
  }

  /**
   * The document's group, or null if it fails a condition. All own values must have been set.
   *
   * @param number its place in its file
   */
  @Nullable String group(String section, long number) throws BadInputException {
    if (key != null && metadata != null) {
      String value = key.own != null ? key.own : key.inherited(section);
      row = value.equals(lastKey) ? row : metadata.rowOf(value);
      lastKey = value;
    }
    boolean passes = true;
    for (Field field : fields) {
      try {
        field.judge(field.value(section));
      } catch (BadRecord e) {
        // Such a value is not a record's own, so to skip the record would mend nothing.
        throw BadInputException.fatal(file + ": " + e.getMessage(), Remedy.NONE).causedBy(e);
      }
      passes &= field.passes;
    }
    if (passes && grouping.isByDocument()) {
      names[names.length - 1] = path + ":" + number;
      group = null;
    }
    if (passes && group == null) {
      group = GroupNames.join(Arrays.asList(names));
    }
    return passes ? group : null;
  }

  /** Notes so many documents, or saved rows, like the one whose group was last asked for. */
  void count(long number) {
    if (number == 0) {
      return;
    }
    boolean passes = true;
    for (Field field : fields) {
      String value = requireNonNull(field.judged);
      notes.withValue |= value.isEmpty() ? 0 : 1L << field.index;
      // The samples are shown only if no document passes.
      if (!field.passes && !field.isSampled && !hasAnyPassed) {
        notes.failed.add(field.name + " " + Condition.shown(value));
        field.isSampled = true;
      }
      passes &= field.passes;
    }
    if (metadata != null) {
      report.add(
          row == Metadata.NO_ROW ? Statistic.WITHOUT_METADATA : Statistic.WITH_METADATA, number);
      if (row == Metadata.NO_ROW && report.get(Statistic.WITH_METADATA) == 0) {
        notes.unmatched.add(Condition.shown(requireNonNull(lastKey)));
      }
    }
    if (!passes) {
      report.add(Statistic.LEFT_OUT, number);
      return;
    }
    hasAnyPassed = true;
    boolean hasEmptyName = false;
    for (int column = 0; column < names.length; column++) {
      notes.named |= names[column].isEmpty() ? 0 : 1L << column;
      hasEmptyName |= names[column].isEmpty() && !isExtra[column];
    }
    report.add(Statistic.IN_EMPTY_GROUP, hasEmptyName ? number : 0);
  }

  /** One field, with the verdict on its last value: neighbouring documents often have the same. */
  private final class Field {
    final String name;
    final int index;
    final boolean isSection;
    final int ofMetadata;
    final FieldConditions conditions;
    @Nullable String own;
    String ofPath = "";
    boolean wasOwn;

    @Nullable String judged;
    boolean passes;
    boolean isSampled;

    Field(String name, int index) {
      this.name = name;
      this.index = index;
      this.isSection = settings.isSection(name);
      this.ofMetadata = metadata == null ? -1 : metadata.columnOf(name);
      this.conditions = new FieldConditions(name, settings.conditions());
    }

    String inherited(String section) {
      return isSection ? composed(Spaces.trimmed(section)) : ofPath;
    }

    String value(String section) {
      if (own != null) {
        return own;
      }
      boolean hasCell = metadata != null && ofMetadata >= 0 && row != Metadata.NO_ROW;
      String cell = hasCell ? requireNonNull(metadata).cell(row, ofMetadata) : "";
      return cell.isEmpty() ? inherited(section) : cell;
    }

    void judge(String value) throws BadInputException, BadRecord {
      if (value.equals(judged)) {
        return;
      }
      judged = null;
      isSampled = false;
      passes = conditions.passes(value);
      for (int column = 0; column < grouping.fields().size(); column++) {
        if (grouping.fields().get(column).equals(name)) {
          names[column] = grouping.ofValue(column, value);
          group = null;
          if (names[column].length() > GroupNames.LONGEST_NAME && isExtra[column]) {
            names[column] = "";
            report.giveUpField(name);
          } else if (names[column].length() > GroupNames.LONGEST_NAME
              && !settings.kept().isForStoring()) {
            throw new BadRecord(GroupNames.tooLong(name));
          }
        }
      }
      judged = value;
    }
  }
}
