package dev.wordmill.format.archive;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.Content;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.FileType;
import dev.wordmill.input.FormatChoice;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputSelection;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.input.ResultFolder;
import dev.wordmill.input.Unpacking;
import dev.wordmill.records.Reading;
import dev.wordmill.records.Statistic;
import dev.wordmill.storage.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;

/** Reads the members of one archive by the rules of a folder. */
final class Members {
  /** What a member costs beside its bytes, so that a million empty ones count for something. */
  private static final int MEMBER_BYTES = 1 << 10;

  private final Content archive;
  private final Reading reading;
  private final Unpacking unpacking;
  private final Map<String, ResultFolder> results = new TreeMap<>();
  private String skippedFolder = "";

  Members(Content archive, Reading reading) throws BadInputException {
    this.archive = archive;
    this.reading = reading;
    this.unpacking = Unpacking.of(archive.file());
  }

  /** Takes the next entry that is no folder, and returns whether to {@link #read} it. */
  boolean admits(String entryName, long size, boolean isFile) throws BadInputException {
    unpacking.add(size);
    unpacking.add(MEMBER_BYTES);
    String path = pathOf(entryName);
    int nameStart = path.lastIndexOf('/') + 1;
    String name = path.substring(nameStart);
    InputSelection selection = reading.selection();
    for (int start = 0; start < nameStart; start = path.indexOf('/', start) + 1) {
      int end = path.indexOf('/', start);
      String folder = path.substring(start, end);
      if (!folder.equals("..") && selection.skips(folder)) {
        noteForResult(path.substring(0, end), folder);
        // A folder counts once, as on a disk.
        if (!path.substring(0, end).equals(skippedFolder)) {
          reading.report().add(Statistic.SKIPPED_FILES, 1);
        }
        skippedFolder = path.substring(0, end);
        return false;
      }
    }
    noteForResult(path, name);
    if (name.equals(ResultFolder.MANIFEST)) {
      refuseResult(folderOf(path));
    }
    if (reading.settings().isSavedCounts() && ResultFolder.isBookkeeping(name)) {
      return false;
    }
    boolean admits = isFile && !selection.skips(name) && selection.includesFile(name);
    reading.report().add(Statistic.SKIPPED_FILES, admits ? 0 : 1);
    return admits;
  }

  /** Collects the names by which {@link #end} tells whether each saved result is whole. */
  private void noteForResult(String path, String name) {
    if (reading.settings().isSavedCounts() && ResultFolder.concerns(name)) {
      results.computeIfAbsent(folderOf(path), ResultFolder::new).add(name);
    }
  }

  private String folderOf(String path) {
    return archive.file() + "/" + path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  /** Only the manifest tells what a result's parts hold, and an archive may have them first. */
  private void refuseResult(String folder) throws BadInputException {
    if (reading.settings().isSavedCounts()) {
      throw BadInputException.fatal(
          archive.file()
              + ": holds a result with a manifest, which must be read before its parts; unpack it first",
          Remedy.NONE);
    }
    if (!reading.selection().readsSavedResultAsText(true)) {
      throw ResultFolder.notText(folder);
    }
  }

  /** Without the {@code ./} of tar, and with slashes where Windows wrote backslashes. */
  private static String pathOf(String entryName) {
    String path = entryName.replace('\\', '/');
    while (path.startsWith("./") || path.startsWith("/")) {
      path = path.substring(path.indexOf('/') + 1);
    }
    return path;
  }

  String shown(String entryName) {
    return archive.file() + "/" + pathOf(entryName);
  }

  /** Reads a member. {@code stream} names its own failures, and stays the caller's to close. */
  void read(String entryName, long size, InputStream stream) throws IOException {
    String path = pathOf(entryName);
    String name = path.substring(path.lastIndexOf('/') + 1);
    InputFile file =
        InputFile.member(
            Source.of(name, shown(entryName), stream),
            archive.file().path() + "/" + path,
            size,
            unpacking);
    ReadSettings settings = reading.settings();
    boolean isSlow = FormatChoice.typeOf(file, settings).is(FileType.Trait.SLOW_TO_PARSE);
    // A parser for a whole document is slower than unpacking, so another thread may run it.
    if (isSlow && reading.hasHelpers() && size <= reading.largestShared() && !settings.skipsBad()) {
      Chunk whole = new Chunk();
      whole.reserve((int) size + 1);
      whole.setLength(IOUtils.read(stream, whole.bytes(), 0, (int) size + 1));
      reading.share(whole, (chunk, helper) -> readHeld(file, chunk, helper));
    } else {
      reading.read(FileSplit.whole(file));
    }
  }

  private static void readHeld(InputFile file, Chunk chunk, Reading reading) throws IOException {
    InputStream held = new ByteArrayInputStream(chunk.bytes(), 0, chunk.length());
    reading.read(FileSplit.whole(file.from(Source.of(file.source(), held))));
  }

  /** Says that there are no more members. */
  void end() throws BadInputException {
    for (ResultFolder result : results.values()) {
      result.checkWhole();
    }
  }
}
