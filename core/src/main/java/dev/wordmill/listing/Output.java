package dev.wordmill.listing;

import dev.wordmill.storage.ReadablePath;
import java.util.function.BooleanSupplier;

/** A file or folder that a run will write or replace. */
public final class Output {
  final ReadablePath place;
  final BooleanSupplier isEarlierResult;

  /**
   * @param isEarlierResult whether what is there now was written by a run like this one. It is
   *     asked only if that lies in an input folder, where anything else is an input.
   */
  public Output(ReadablePath place, BooleanSupplier isEarlierResult) {
    this.place = place;
    this.isEarlierResult = isEarlierResult;
  }

  /** The folder of a result. Whoever replaces it checks that it holds nothing else. */
  public static Output ofResult(ReadablePath folder) {
    return new Output(folder, () -> true);
  }
}
