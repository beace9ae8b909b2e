package dev.wordmill.listing;

import dev.wordmill.input.InputSelection;
import dev.wordmill.input.ReadSettings;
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
  final ReadSettings settings;
  final @Nullable InputStream standardInput;
  final List<Output> outputs;

  /**
   * Bundles the arguments of {@link InputListing#of}.
   *
   * @param paths files, folders, globs, or {@code -}
   * @param standardInput what {@code -} reads; null where there is none
   * @param outputs what the run will write or replace. Each is left out of folders if it is an
   *     earlier result, and may not be, or hold, an input that is named or is a file that a glob
   *     matches.
   */
  public InputRequest(
      List<String> paths,
      Storage storage,
      InputSelection selection,
      ReadSettings settings,
      @Nullable InputStream standardInput,
      List<Output> outputs) {
    this.paths = new ArrayList<>(paths);
    this.storage = storage;
    this.selection = selection;
    this.settings = settings;
    this.standardInput = standardInput;
    this.outputs = new ArrayList<>(outputs);
  }
}
