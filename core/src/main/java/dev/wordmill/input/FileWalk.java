package dev.wordmill.input;

import dev.wordmill.storage.Failures;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Status;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Expands paths into files, one at a time, holding only the folders on the way to the current. */
final class FileWalk implements InputListing.Files {
  /** How the walk came to a path. */
  private enum Reached {
    NAMED,
    BY_GLOB,
    IN_FOLDER
  }

  private final InputRequest request;
  private final Iterator<String> paths;
  private final Deque<OpenFolder> folders = new ArrayDeque<>();
  private final Set<Object> pipes = new HashSet<>();
  private @Nullable PathGlob glob;
  private boolean globHasMatch;
  private boolean globHasVisibleMatch;
  private @Nullable Status output;
  private long skipped;

  FileWalk(InputRequest request) {
    this.request = request;
    this.paths = request.paths.iterator();
  }

  long skipped() {
    return skipped;
  }

  @Override
  public @Nullable InputFile next() throws IOException {
    InputFile file = null;
    while (file == null) {
      if (!folders.isEmpty()) {
        file = nextInFolder(folders.element());
      } else if (glob != null) {
        file = nextMatch(glob);
      } else if (paths.hasNext()) {
        file = visitNamed(paths.next());
      } else {
        return null;
      }
    }
    return file;
  }

  private @Nullable InputFile visitNamed(String path) throws IOException {
    if (path.equals("-")) {
      return standardInput();
    }
    if (PathGlob.isPattern(path) && !exists(path)) {
      glob = new PathGlob(request.storage, path, this::prunes);
      globHasMatch = false;
      globHasVisibleMatch = false;
      return null;
    }
    Location location = request.storage.resolve(path);
    return visit(location, statusOf(location), Reached.NAMED);
  }

  private boolean exists(String pattern) {
    try {
      return request.storage.resolve(pattern).status().exists();
    } catch (IOException notAName) {
      // A glob may be longer than any name. A real obstacle is met again in expanding it.
      return false;
    }
  }

  private boolean prunes(String folderName) {
    boolean isExcluded = request.selection.excludes(folderName);
    skipped += isExcluded ? 1 : 0;
    globHasVisibleMatch |= isExcluded;
    return isExcluded;
  }

  private @Nullable InputFile nextMatch(PathGlob matches) throws IOException {
    Location match = matches.next();
    if (match != null) {
      globHasMatch = true;
      globHasVisibleMatch |= !request.selection.isHidden(match.name());
      return visitUnlessSkipped(match, Reached.BY_GLOB);
    }
    glob = null;
    if (globHasVisibleMatch) {
      return null;
    }
    throw new BadInputException(
        matches
            + (globHasMatch
                ? ": matches only hidden names, which a glob skips; name the files to read them"
                : ": no such file or folder, and no match as a glob"));
  }

  private InputFile standardInput() throws BadInputException {
    InputStream stream = request.standardInput;
    if (stream == null) {
      throw new BadInputException("-: standard input cannot be read here; name a file");
    }
    StandardInput source = new StandardInput(stream);
    checkReadOnce(source, stream);
    return new InputFile(source, InputFile.UNKNOWN_SIZE);
  }

  private @Nullable InputFile nextInFolder(OpenFolder folder) throws IOException {
    Location entry;
    try {
      entry = folder.entries.next();
    } catch (IOException e) {
      throw Failures.cannot("list", folder.location, e);
    }
    if (entry == null) {
      folders.pop().entries.close();
      return null;
    }
    if (folder.isSavedResult && SavedResults.isBookkeeping(entry.name())) {
      return null;
    }
    return visitUnlessSkipped(entry, Reached.IN_FOLDER);
  }

  private @Nullable InputFile visitUnlessSkipped(Location location, Reached reached)
      throws IOException {
    InputSelection selection = request.selection;
    if (!selection.isHidden(location.name()) && !selection.excludes(location.name())) {
      Status status = statusOf(location);
      if (isOutput(status)) {
        return null;
      }
      if (status.isFolder()
          ? reached == Reached.BY_GLOB || selection.readsSubfolders()
          : selection.includesFile(location.name())) {
        return visit(location, status, reached);
      }
    }
    skipped++;
    return null;
  }

  private @Nullable InputFile visit(Location location, Status status, Reached reached)
      throws IOException {
    if (status.kind() == Status.Kind.MISSING) {
      throw new BadInputException(location + ": no such file or folder");
    }
    if (status.kind() == Status.Kind.BROKEN_LINK) {
      throw new BadInputException(location + ": is a link that leads nowhere, or in a loop");
    }
    if (status.kind() == Status.Kind.STREAM) {
      if (reached != Reached.NAMED) {
        throw new BadInputException(
            location + ": is a pipe or device; name it to read it, or leave it out with --exclude");
      }
      checkReadOnce(location, status.identity());
      return readable(location, status);
    }
    if (reached != Reached.IN_FOLDER) {
      checkOutsideOutput(location);
    }
    if (status.isFolder()) {
      enter(location, status, reached == Reached.IN_FOLDER);
      return null;
    }
    return readable(location, status);
  }

  private static InputFile readable(Location location, Status status) throws IOException {
    Containers.checkNotOne(location);
    try {
      location.checkReadable();
    } catch (IOException e) {
      throw Failures.cannot("read", location, e);
    }
    return new InputFile(location, status);
  }

  private void enter(Location folder, Status status, boolean isSubfolder) throws IOException {
    for (OpenFolder open : folders) {
      if (open.identity.equals(status.identity())) {
        throw new BadInputException(folder + ": is a link loop: it leads back to " + open.location);
      }
    }
    try {
      boolean isSavedResult = false;
      if (request.format.isSavedCounts()) {
        isSavedResult = SavedResults.isFinished(folder);
      } else if (!request.selection.readsSavedResultAsText(isSubfolder)) {
        SavedResults.checkNotOne(folder);
      }
      folders.push(new OpenFolder(folder, status.identity(), folder.list(), isSavedResult));
    } catch (BadInputException e) {
      throw e;
    } catch (IOException e) {
      throw Failures.cannot("list", folder, e);
    }
  }

  private void checkReadOnce(Object name, Object identity) throws BadInputException {
    if (!pipes.add(identity)) {
      throw new BadInputException(name + ": is named twice, but can be read only once");
    }
  }

  private void checkOutsideOutput(Location input) throws IOException {
    if (!outputStatus().exists()) {
      return;
    }
    for (Location place = input.canonical(); place != null; place = place.parent()) {
      if (isOutput(statusOf(place))) {
        throw new BadInputException(
            input
                + ": this input would be lost by replacing "
                + request.output
                + "; choose another output");
      }
    }
  }

  private boolean isOutput(Status status) throws IOException {
    return outputStatus().exists() && outputStatus().identity().equals(status.identity());
  }

  private Status outputStatus() throws IOException {
    if (output == null) {
      output = request.output == null ? Status.MISSING : statusOf(request.output);
    }
    return output;
  }

  private static Status statusOf(Location location) throws IOException {
    try {
      return location.status();
    } catch (IOException e) {
      throw Failures.cannot("read", location, e);
    }
  }

  @Override
  public void close() throws IOException {
    while (!folders.isEmpty()) {
      folders.pop().entries.close();
    }
    if (glob != null) {
      glob.close();
    }
  }

  private static final class OpenFolder {
    final Location location;
    final Object identity;
    final Location.Entries entries;
    final boolean isSavedResult;

    OpenFolder(
        Location location, Object identity, Location.Entries entries, boolean isSavedResult) {
      this.location = location;
      this.identity = identity;
      this.entries = entries;
      this.isSavedResult = isSavedResult;
    }
  }
}
