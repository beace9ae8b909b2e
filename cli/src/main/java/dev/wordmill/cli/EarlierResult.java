package dev.wordmill.cli;

import dev.wordmill.storage.Location;
import java.io.IOException;

/** Tells what a command wrote on an earlier run from a file of the user's that has its name. */
@FunctionalInterface
interface EarlierResult {
  /** For a command whose output cannot be told from its input. */
  EarlierResult NEVER = file -> false;

  boolean isIn(Location file) throws IOException;
}
