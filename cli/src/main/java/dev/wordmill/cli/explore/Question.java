package dev.wordmill.cli.explore;

import java.io.IOException;
import java.nio.file.Path;

/**
 * One table that the page may show.
 *
 * @param command the shell line that gives the same table, which also tells questions apart
 */
record Question(String command, Work work) {
  /** Makes the table. */
  @FunctionalInterface
  interface Work {
    /** Writes it into a new file. */
    Table run(Engine engine, Path file) throws IOException;
  }
}
