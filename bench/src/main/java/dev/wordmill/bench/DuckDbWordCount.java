package dev.wordmill.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;

/** The DuckDB contender, which runs as a process of its own. */
public final class DuckDbWordCount {
  /**
   * Reads each line as one column, by naming a delimiter that text seldom holds. Splitting at plain
   * spaces is faster than at a pattern.
   */
  private static final String QUERY =
      """
      COPY (
        SELECT word, count(*)
        FROM (
          SELECT unnest(string_split(replace(replace(line, chr(9), ' '), chr(12), ' '), ' ')) AS word
          FROM read_csv([%s], columns = {'line': 'VARCHAR'}, delim = chr(1), quote = '', escape = '',
                        header = false, auto_detect = false, strict_mode = false))
        WHERE word <> ''
        GROUP BY word
        ORDER BY word
      ) TO %s (FORMAT csv, DELIMITER '\t', QUOTE '', ESCAPE '', HEADER false)
      """;

  private DuckDbWordCount() {}

  /**
   * Takes a {@link Corpus#writeListing listing} and the file to write, or nothing for the version.
   */
  public static void main(String[] arguments) throws IOException {
    try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = database.createStatement()) {
      if (arguments.length == 0) {
        System.out.println("DuckDB " + database.getMetaData().getDatabaseProductVersion());
        return;
      }
      String files =
          Arrays.stream(Files.readString(Path.of(arguments[0])).split("\0"))
              .map(DuckDbWordCount::literal)
              .collect(joining(", "));
      statement.execute(QUERY.formatted(files, literal(arguments[1])));
    } catch (SQLException e) {
      // The cause comes first, and then pages of advice.
      String.valueOf(e.getMessage()).lines().limit(1).forEach(System.err::println);
      System.exit(1);
    }
  }

  private static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}
