package dev.wordmill.listing;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputSelection;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.input.ResultFolder;
import dev.wordmill.input.SavedPart;
import dev.wordmill.records.Formats;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Statistic;
import dev.wordmill.saved.SavedResult;
import dev.wordmill.saved.SavedResults;
import dev.wordmill.storage.Entries;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.ReadablePath;
import dev.wordmill.storage.Source;
import dev.wordmill.storage.Status;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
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
  private final Outputs outputs;
  private final SavedResults results;
  private final ReadReport report = new ReadReport();
  private final Unreadable unreadable = new Unreadable(report);
  private @Nullable PathGlob glob;
  private @Nullable Visited reachedByGlob;
  private long files;
  private boolean globHasMatch;
  private boolean globHasVisibleMatch;

  FileWalk(InputRequest request) throws IOException {
    this.outputs = new Outputs(request);
    this.request = request;
    this.results = new SavedResults(request.settings);
    this.paths = request.paths.iterator();
  }

  /** Ends a whole walk, and returns what it has passed over. Throws if too much was unreadable. */
  ReadReport finish() throws IOException {
    unreadable.check(request.settings.mostBad());
    return report;
  }

  @Override
  public @Nullable InputFile next() throws IOException {
    InputFile file = results.takeGroupTotals(files);
    if (file != null) {
      return file;
    }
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
    boolean isSaved = request.settings.isSavedCounts();
    return file.inListing(
        ++files, isSaved ? results.add(file, !folders.isEmpty()) : SavedPart.PLAIN);
  }

  /** The results that the files so far belong to, if the input is saved counts. */
  List<SavedResult> savedResults() {
    return results.all();
  }

  private @Nullable InputFile visitNamed(String path) throws IOException {
    if (path.equals("-")) {
      return standardInput();
    }
    if (PathGlob.isPattern(path) && !exists(path)) {
      glob = new PathGlob(request.storage, path, this::prunes, request.selection::isHidden);
      reachedByGlob = glob.hasAnyDepth() ? new Visited() : null;
      globHasMatch = false;
      globHasVisibleMatch = false;
      return null;
    }
    ReadablePath place = request.storage.resolve(path);
    return visit(place, statusOf(place), Reached.NAMED);
  }

  private boolean exists(String pattern) {
    try {
      ReadablePath literal = request.storage.resolve(pattern);
      return literal.status().exists();
    } catch (IOException notAName) {
      // A glob may be longer than any name. A real obstacle is met again in expanding it.
      return false;
    }
  }

  private boolean prunes(String folderName) {
    boolean isExcluded = request.selection.excludes(folderName);
    report.add(Statistic.SKIPPED_FILES, isExcluded ? 1 : 0);
    globHasVisibleMatch |= isExcluded;
    return isExcluded;
  }

  private @Nullable InputFile nextMatch(PathGlob matches) throws IOException {
    ReadablePath match = matches.next();
    if (match != null) {
      globHasMatch = true;
      globHasVisibleMatch |= matches.endsInAnyDepth() || !request.selection.isHidden(match.name());
      return visitUnlessSkipped(match, Reached.BY_GLOB);
    }
    glob = null;
    reachedByGlob = null;
    if (globHasVisibleMatch) {
      return null;
    }
    throw new BadInputException(
        matches
            + (globHasMatch
                ? ": matches only hidden names, which a glob skips; name the files to read them"
                : ": no such file or folder, and no match as a glob"));
  }

  private @Nullable InputFile standardInput() throws BadInputException {
    InputStream stream = request.standardInput;
    if (stream == null) {
      throw new BadInputException("-: standard input cannot be read here; name a file");
    }
    Source source = Source.of("-", "standard input", stream);
    checkReadOnce(source, stream);
    return ifOfKnownFormat(InputFile.pipe(source));
  }

  private @Nullable InputFile nextInFolder(OpenFolder folder) throws IOException {
    ReadablePath entry;
    try {
      entry = folder.entries.next();
    } catch (IOException e) {
      throw Failures.cannot("list", folder.place, e);
    }
    if (entry == null) {
      folders.pop().entries.close();
      return null;
    }
    if (folder.isSavedResult && ResultFolder.isBookkeeping(entry.name())) {
      outputs.checkIsKept(entry);
      return null;
    }
    return visitUnlessSkipped(entry, Reached.IN_FOLDER);
  }

  private @Nullable InputFile visitUnlessSkipped(ReadablePath place, Reached reached)
      throws IOException {
    InputSelection selection = request.selection;
    // The folder in which ** starts may be hidden, or be ".", and is not a match to be judged.
    boolean isStart = reached == Reached.BY_GLOB && glob != null && glob.endsInAnyDepth();
    if (isStart || !selection.skips(place.name())) {
      Status status;
      try {
        status = statusOf(place);
      } catch (IOException e) {
        unreadable.add(place, e);
        return null;
      }
      boolean isRead =
          status.isFolder()
              ? reached == Reached.BY_GLOB || selection.readsSubfolders()
              : selection.includesFile(place.name());
      // A file that a glob matches is as good as named, as it is when the shell expands the glob.
      if (outputs.has(status) && (reached == Reached.IN_FOLDER || status.isFolder())) {
        if (isRead) {
          outputs.checkReplaceable(place, status);
        }
        return null;
      }
      if (isRead) {
        boolean isNew =
            reachedByGlob == null
                || status.kind() == Status.Kind.BROKEN_LINK
                || reachedByGlob.add(place);
        return isNew ? visit(place, status, reached) : null;
      }
    }
    report.add(Statistic.SKIPPED_FILES, 1);
    return null;
  }

  private @Nullable InputFile visit(ReadablePath place, Status status, Reached reached)
      throws IOException {
    if (status.kind() == Status.Kind.MISSING) {
      throw new BadInputException(place + ": no such file or folder");
    }
    if (status.kind() == Status.Kind.BROKEN_LINK) {
      unreadable.add(
          place, new BadInputException(place + ": is a link that leads nowhere, or in a loop"));
      return null;
    }
    if (status.kind() == Status.Kind.STREAM) {
      if (reached != Reached.NAMED) {
        unreadable.add(
            place,
            new BadInputException(
                place + ": is a pipe or device; name it to read it", Remedy.EXCLUDE));
        return null;
      }
      checkReadOnce(place, status.identity());
      return readable(place, status);
    }
    if (reached != Reached.IN_FOLDER) {
      outputs.checkOutside(place);
    }
    if (status.isFolder()) {
      enter(place, status, reached == Reached.IN_FOLDER);
      return null;
    }
    ReadSettings settings = request.settings;
    boolean expectsText =
        !settings.isSavedCounts() && settings.format().isEmpty() && settings.fields().isEmpty();
    if (expectsText
        && reached != Reached.IN_FOLDER
        && !request.selection.readsSavedResultAsText(false)) {
      ResultFolder.checkNotPart(place);
    }
    return readable(place, status);
  }

  private @Nullable InputFile readable(ReadablePath place, Status status) {
    try {
      place.checkReadable();
    } catch (IOException e) {
      unreadable.add(place, Failures.cannot("read", place, e));
      return null;
    }
    return ifOfKnownFormat(InputFile.listed(place, status));
  }

  private @Nullable InputFile ifOfKnownFormat(InputFile file) {
    try {
      Formats.of(file, request.settings);
      return file;
    } catch (BadInputException e) {
      unreadable.add(file, e);
      return null;
    }
  }

  private void enter(ReadablePath folder, Status status, boolean isSubfolder) throws IOException {
    for (OpenFolder open : folders) {
      if (open.identity.equals(status.identity())) {
        throw new BadInputException(folder + ": is a link loop: it leads back to " + open.place);
      }
    }
    try {
      boolean isSavedResult = false;
      if (request.settings.isSavedCounts()) {
        isSavedResult = ResultFolder.isWhole(folder);
      } else if (!request.selection.readsSavedResultAsText(isSubfolder)) {
        ResultFolder.checkNotOne(folder);
      }
      folders.push(
          new OpenFolder(folder, status.identity(), new SortedEntries(folder), isSavedResult));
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

  static Status statusOf(ReadablePath place) throws IOException {
    try {
      return place.status();
    } catch (IOException e) {
      throw Failures.cannot("read", place, e);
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
    final ReadablePath place;
    final Object identity;
    final Entries<ReadablePath> entries;
    final boolean isSavedResult;

    OpenFolder(
        ReadablePath place, Object identity, Entries<ReadablePath> entries, boolean isSavedResult) {
      this.place = place;
      this.identity = identity;
      this.entries = entries;
      this.isSavedResult = isSavedResult;
    }
  }
}
