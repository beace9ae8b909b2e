package dev.wordmill.format.parquet;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.format.json.FieldPaths;
import dev.wordmill.format.parquet.ParquetColumn.Step;
import dev.wordmill.format.table.Columns;
import dev.wordmill.format.table.Table;
import dev.wordmill.input.Content;
import dev.wordmill.input.PathFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A Parquet column to count, and under which keys if it is inside maps. */
final class ParquetChoice {
  private static final int ANY_CASE = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;

  private final ParquetColumn column;

  /** A bit for each of the settings' fields that takes every value of the column. */
  private long fieldsOfAll;

  /** For each other field's bit, a key for each map on the path. Null is any key. */
  private final Map<Long, List<@Nullable String>> keysOfField = new LinkedHashMap<>();

  /** Its place among the settings' record fields, or -1 if it is text. */
  private int recordField = -1;

  private ParquetChoice(ParquetColumn column) {
    this.column = column;
  }

  /**
   * What the settings choose, or else all strings, in the order of the file. Before those come the
   * columns that choose and group rows, so that the text of a row that fails is not copied.
   */
  static List<ParquetChoice> of(Content content, List<ParquetColumn> columns)
      throws BadInputException {
    List<String> fields = content.settings().fields();
    Map<Integer, ParquetChoice> choices = new TreeMap<>();
    for (ParquetColumn column : columns) {
      if (fields.isEmpty() && column.kind() == ParquetKind.TEXT) {
        choices.put(column.index(), new ParquetChoice(column));
      }
    }
    List<ParquetColumn> named = new ArrayList<>(columns);
    named.removeIf(column -> column.kind() == ParquetKind.KEY);
    for (int i = 0; i < fields.size(); i++) {
      for (Match match : find(content, named, fields.get(i))) {
        ParquetColumn column = match.column;
        if (column.kind() == ParquetKind.OTHER
            || column.kind() == ParquetKind.DATE
            || column.kind() == ParquetKind.TIMESTAMP) {
          throw new BadInputException(
              content.file() + ": the column " + column.name() + " is neither text nor numbers");
        }
        choices
            .computeIfAbsent(column.index(), index -> new ParquetChoice(column))
            .add(1L << i, match.keys);
      }
    }
    List<String> asked = content.settings().recordFields();
    for (int i = 0; i < asked.size(); i++) {
      try {
        ParquetChoice field = ofField(content, named, asked.get(i), i);
        if (fields.isEmpty() && field.keysOfField.isEmpty()) {
          choices.remove(field.column.index());
        }
        choices.put(i - asked.size(), field);
      } catch (Table.MissingColumnException e) {
        if (content.settings().requiredFields(content.file()).contains(asked.get(i))) {
          throw e;
        }
      } catch (BadInputException e) {
        if (!content.settings().kept().isOptional(PathFields.ofRecord(asked.get(i)))) {
          throw e;
        }
      }
    }
    return new ArrayList<>(choices.values());
  }

  /** The columns that have to be read for these choices. */
  static List<ParquetColumn> columnsOf(List<ParquetChoice> choices) {
    List<ParquetColumn> columns = new ArrayList<>();
    for (ParquetChoice choice : choices) {
      columns.add(choice.column);
      columns.addAll(choice.keyColumns());
    }
    return columns;
  }

  private static ParquetChoice ofField(
      Content content, List<ParquetColumn> columns, String field, int index)
      throws BadInputException {
    List<Match> found = find(content, columns, field);
    if (found.size() > 1 || found.get(0).column.kind() == ParquetKind.OTHER) {
      throw new BadInputException(
          content.file()
              + ": the column "
              + field
              + " is not text, numbers or dates, and so names no group and has no value to test");
    }
    ParquetChoice choice = new ParquetChoice(found.get(0).column);
    choice.add(1L << (content.settings().fields().size() + index), found.get(0).keys);
    choice.recordField = index;
    return choice;
  }

  int recordField() {
    return recordField;
  }

  private static List<Match> find(Content content, List<ParquetColumn> columns, String field)
      throws BadInputException {
    List<Match> found = new ArrayList<>();
    if (Columns.isPosition(field)) {
      for (ParquetColumn column : columns) {
        // Of a struct, only its strings.
        if (column.position() == Integer.parseInt(field)
            && (column.kind() == ParquetKind.TEXT || column.steps().size() == 1)) {
          found.add(new Match(column, new ArrayList<>()));
        }
      }
    } else {
      found = matches(columns, field, 0);
      found = found.isEmpty() ? matches(columns, field, ANY_CASE) : found;
      if (found.size() > 1) {
        throw new BadInputException(
            content.file() + ": has two columns " + field + "; rename one, or give its position");
      }
    }
    if (found.isEmpty()) {
      List<String> names = columns.stream().map(ParquetColumn::name).collect(Collectors.toList());
      throw new Table.MissingColumnException(content.file(), field, names);
    }
    return found;
  }

  private static List<Match> matches(List<ParquetColumn> columns, String field, int flags) {
    String path = "." + FieldPaths.withoutBrackets(field).trim();
    List<Match> matches = new ArrayList<>();
    for (ParquetColumn column : columns) {
      StringBuilder pattern = new StringBuilder();
      for (Step step : column.steps()) {
        String name = "." + FieldPaths.withoutBrackets(step.name).trim();
        pattern.append(step.keys == null ? Pattern.quote(name) : "(?:\\.(.+?))??");
      }
      Matcher matcher = Pattern.compile(pattern.toString(), flags).matcher(path);
      if (matcher.matches()) {
        List<@Nullable String> keys = new ArrayList<>();
        for (int map = 1; map <= matcher.groupCount(); map++) {
          keys.add(matcher.group(map));
        }
        matches.add(new Match(column, keys));
      }
    }
    return matches;
  }

  private void add(long field, List<@Nullable String> keys) {
    if (keys.stream().allMatch(Objects::isNull)) {
      fieldsOfAll |= field;
    } else {
      keysOfField.put(field, keys);
    }
  }

  ParquetColumn column() {
    return column;
  }

  /** The columns with the keys of the maps on the path, if a field names a key. */
  List<ParquetColumn> keyColumns() {
    List<ParquetColumn> keys = new ArrayList<>();
    for (Step step : column.steps()) {
      if (step.keys != null && !keysOfField.isEmpty()) {
        keys.add(step.keys);
      }
    }
    return keys;
  }

  long fieldsOfAll() {
    return fieldsOfAll;
  }

  /** The fields that take the value under these keys. A key is null where there is no entry. */
  long fieldsOf(List<@Nullable String> keys) {
    long fields = fieldsOfAll;
    for (Map.Entry<Long, List<@Nullable String>> wanted : keysOfField.entrySet()) {
      boolean matches = true;
      for (int map = 0; map < keys.size(); map++) {
        String key = wanted.getValue().get(map);
        matches &= key == null || key.equals(keys.get(map));
      }
      fields |= matches ? wanted.getKey() : 0;
    }
    return fields;
  }

  private static final class Match {
    final ParquetColumn column;
    final List<@Nullable String> keys;

    Match(ParquetColumn column, List<@Nullable String> keys) {
      this.column = column;
      this.keys = keys;
    }
  }
}
