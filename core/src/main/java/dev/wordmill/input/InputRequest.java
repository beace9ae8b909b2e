package dev.wordmill.input;

import dev.wordmill.storage.Location;
import dev.wordmill.storage.Storage;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The paths that a user named, and all that decides which files they stand for. */
public final class InputRequest {
  final List<String> paths;
  final Storage storage;
  final InputSelection selection;
  final TextFormat format;
  final @Nullable InputStream standardInput;
  final @Nullable Location output;

  /**
   * Bundles the arguments of {@link InputListing#of}.
   *
   * @param paths files, folders, globs, or {@code -}
   * @param standardInput what {@code -} reads; null where there is none
   * @param output what the run will write or replace. It is left out of folders and globs, and may
   *     not be, or hold, a named input.
   */
  public InputRequest(
      List<String> paths,
      Storage storage,
      InputSelection selection,
      TextFormat format,
      @Nullable InputStream standardInput,
      @Nullable Location output) {
    this.paths = new ArrayList<>(paths);
    this.storage = storage;
    this.selection = selection;
    this.format = format;
    this.standardInput = standardInput;
    this.output = output;
  }
}
