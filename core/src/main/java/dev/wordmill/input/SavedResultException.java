package dev.wordmill.input;

import dev.wordmill.storage.Location;

/** A saved result was met where text was expected. */
public final class SavedResultException extends BadInputException {
  private static final long serialVersionUID = 1L;

  SavedResultException(Location folder) {
    super(
        folder
            + ": is a saved result, not text; add it up with --counts, or leave it out with --exclude");
  }
}
