package dev.wordmill.listing;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.storage.ReadablePath;
import dev.wordmill.storage.Status;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** What a run will write or replace, and so must not read. */
final class Outputs {
  private final Map<Object, Output> byIdentity = new HashMap<>();
  private final InputRequest request;

  Outputs(InputRequest request) throws IOException {
    this.request = request;
    for (Output output : request.outputs) {
      Status status = FileWalk.statusOf(output.place);
      if (status.exists() && status.kind() != Status.Kind.STREAM) {
        byIdentity.put(status.identity(), output);
      }
    }
  }

  boolean has(Status status) {
    return !byIdentity.isEmpty() && byIdentity.containsKey(status.identity());
  }

  /** Throws unless an output that would have been read as part of a folder may be replaced. */
  void checkReplaceable(ReadablePath input, Status status) throws IOException {
    Output output = Objects.requireNonNull(byIdentity.get(status.identity()));
    // Among saved counts, an earlier result is just what is to be read.
    if ((status.isFolder() && request.settings.isSavedCounts())
        || !output.isEarlierResult.getAsBoolean()) {
      throw lost(input);
    }
  }

  /** Throws if an output would replace this file, such as the manifest of a result that is read. */
  void checkIsKept(ReadablePath entry) throws IOException {
    if (!byIdentity.isEmpty() && has(FileWalk.statusOf(entry))) {
      throw lost(entry);
    }
  }

  /** Throws if the input is an output, or lies in one. */
  void checkOutside(ReadablePath input) throws IOException {
    if (byIdentity.isEmpty()) {
      return;
    }
    for (ReadablePath place = input.canonical(); place != null; place = place.parent()) {
      Output output = byIdentity.get(FileWalk.statusOf(place).identity());
      if (output != null) {
        throw BadInputException.fatal(
            input
                + ": this input would be lost by replacing "
                + output.place
                + "; choose another output",
            Remedy.NONE);
      }
    }
  }

  private static BadInputException lost(ReadablePath input) {
    return BadInputException.fatal(
        input + ": this input would be lost by replacing it", Remedy.REMOVE_FIRST);
  }
}
