package dev.wordmill.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;

/** The DuckDB contender, which runs as a process of its own. */
public final class DuckDbWordCount {
  private static final String QUERY =
      """
      COPY (
        SELECT *, count(*)
        FROM (%s)
        WHERE word <> ''
        GROUP BY ALL
        ORDER BY %s
      ) TO %s (FORMAT csv, DELIMITER '\t', QUOTE '', ESCAPE '', HEADER false)
      """;

  /** What is counted. Splitting at plain spaces is faster than at a pattern. */
  enum Unit {
    WORDS("SELECT unnest(string_split(TEXT, ' ')) AS word FROM TABLE"),
    PAIRS(
        "SELECT unnest(words[:-2]) || ' ' || unnest(words[2:]) AS word FROM"
            + " (SELECT list_filter(string_split(TEXT, ' '), lambda w: w <> '') AS words FROM TABLE)"),
    REAL_WORDS("SELECT unnest(regexp_extract_all(lower(text), '[a-z0-9]+')) AS word FROM TABLE"),
    YEARS("SELECT unnest(string_split(TEXT, ' ')) AS word, year FROM TABLE"),
    TENTH(
        "SELECT unnest(regexp_extract_all(lower(text), '[a-z0-9]+')) AS word FROM TABLE WHERE "
            + QuestionRaces.TENTH),
    DOCUMENTS("SELECT unnest(list_distinct(string_split(TEXT, ' '))) AS word FROM TABLE");

    private final String query;

    Unit(String query) {
      this.query = query;
    }

    String of(Input input, List<String> files) {
      return query.replace("TEXT", input.spaced()).replace("TABLE", input.tableOf(files));
    }
  }

  /** How DuckDB gets the column {@code text} out of a list of files. */
  enum Input {
    /** Each line is one column, as the delimiter is one that text seldom holds. */
    LINES(
        "read_csv([FILES], columns = {'text': 'VARCHAR'}, delim = chr(1), quote = '', escape = '',"
            + " header = false, auto_detect = false, strict_mode = false)",
        " It reads lines as CSV, which can lose words around control characters."),
    CSV(
        "read_csv([FILES], header = true, parallel = false)",
        " It parses on one thread, as its parallel reader fails on cells of many lines."),
    JSONL("read_json([FILES])", ""),
    PARQUET("read_parquet([FILES])", "");

    private final String table;
    private final String note;

    Input(String table, String note) {
      this.table = table;
      this.note = note;
    }

    static Input ofRecords(Corpus corpus) throws IOException {
      for (Input input : List.of(CSV, JSONL, PARQUET)) {
        String suffix = "." + input.name().toLowerCase(Locale.ROOT);
        if (corpus.files().stream().allMatch(file -> file.toString().endsWith(suffix))) {
          return input;
        }
      }
      throw new IOException("the files must all be .csv, all .jsonl or all .parquet");
    }

    String tableOf(List<String> files) {
      return table.replace(
          "FILES", files.stream().map(DuckDbWordCount::literal).collect(joining(", ")));
    }

    String note() {
      return note;
    }

    /** The text with spaces for all its white space. No line holds a line end. */
    private String spaced() {
      String text = this == LINES ? "text" : "replace(replace(text, chr(10), ' '), chr(13), ' ')";
      return "replace(replace(" + text + ", chr(9), ' '), chr(12), ' ')";
    }
  }

  private DuckDbWordCount() {}

  /**
   * Takes a {@link Corpus#writeListing listing}, the file to write, the {@link Input} and the
   * {@link Unit}, or nothing for the version.
   */
  public static void main(String[] arguments) throws IOException {
    try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = database.createStatement()) {
      if (arguments.length == 0) {
        System.out.println("DuckDB " + database.getMetaData().getDatabaseProductVersion());
        return;
      }
      List<String> files = List.of(Files.readString(Path.of(arguments[0])).split("\0"));
      Input input = Input.valueOf(arguments[2]);
      Unit unit = Unit.valueOf(arguments[3]);
      String order = unit == Unit.YEARS ? "word, year" : "word";
      statement.execute(QUERY.formatted(unit.of(input, files), order, literal(arguments[1])));
    } catch (SQLException e) {
      // The cause comes first, and then pages of advice.
      String.valueOf(e.getMessage()).lines().limit(1).forEach(System.err::println);
      System.exit(1);
    }
  }

  static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}
