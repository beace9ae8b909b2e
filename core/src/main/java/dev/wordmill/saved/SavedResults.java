package dev.wordmill.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.Parts;
import dev.wordmill.input.PathFields;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.input.ResultFolder;
import dev.wordmill.input.SavedPart;
import dev.wordmill.storage.Entries;
import dev.wordmill.storage.ReadablePath;
import dev.wordmill.storage.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Follows one walk over files of saved counts, and notes which results they belong to. It also sees
 * to it that a result's totals are read once, with the first of its parts.
 */
public final class SavedResults {
  private final ReadSettings asked;
  private final List<SavedResult> results = new ArrayList<>();

  /** By the path of its folder, the last result with a manifest that was met there. */
  private final Map<String, SavedResult> latest = new HashMap<>();

  /** By their id, so that a year of daily results holds its word lists once. */
  private final Map<String, Map<String, String>> sharedSettings = new HashMap<>();

  private @Nullable SavedResult plain;
  private String folderOfPlainPart = "";
  private @Nullable ReadablePath groupTotals;
  private SavedPart ofGroupTotals = SavedPart.PLAIN;

  public SavedResults(ReadSettings asked) {
    this.asked = asked;
  }

  /** Each result as often as it is named, and once the counts that have no manifest. */
  public List<SavedResult> all() {
    return results;
  }

  /**
   * Takes the next file of the input, and returns what its reader has to know.
   *
   * @param isInFolder whether it was found in a folder that is read whole
   */
  public SavedPart add(InputFile file, boolean isInFolder) throws IOException {
    if (file.listed() == null || !Parts.isPart(file.source())) {
      if (isInFolder) {
        checkIsNotAmongParts((ReadablePath) file.source());
      }
      plainResult(file);
      return SavedPart.PLAIN;
    }

    ReadablePath path = ((ReadablePath) file.source()).canonical();
    ReadablePath folder = requireNonNull(path.parent());
    SavedResult result = latest.get(folder.toString());
    if (result != null && result.parts.add(path.name())) {
      return partOf(result);
    }

    Manifest manifest = Manifest.in(folder);
    if (manifest == null) {
      plainResult(file).hasPlainParts |= folder.toString().equals(folderOfPlainPart);
      folderOfPlainPart = folder.toString();
      return SavedPart.PLAIN;
    }

    ReadablePath shown = ((ReadablePath) file.source()).parent();
    result = begin(shown == null ? "." : shown.toString(), manifest);
    if (isInFolder) {
      checkParts(folder, result, manifest);
    }
    latest.put(folder.toString(), result);
    result.parts.add(path.name());
    SavedPart part = partOf(result);
    if (part.hasTotals() && manifest.columns().hasGroups() && !asked.askedFields().isEmpty()) {
      groupTotals = folder.child(ResultFolder.GROUP_TOTALS);
      ofGroupTotals = part.asGroupTotals();
      return part;
    }
    return part.hasTotals()
        ? part.carrying(manifest.words(), Math.max(0, manifest.documents()))
        : part;
  }

  /** The one result of all files without a manifest. The first of them starts it. */
  private SavedResult plainResult(InputFile file) {
    if (plain == null) {
      plain = new SavedResult(file.toString(), null, SavedPart.PLAIN.rulesId());
      results.add(plain);
    }
    return plain;
  }

  private SavedResult begin(String name, Manifest read) {
    String id = UUID.nameUUIDFromBytes(read.settings().toString().getBytes(UTF_8)).toString();
    Map<String, String> settings = sharedSettings.computeIfAbsent(id, unused -> read.settings());
    Manifest manifest =
        new Manifest(
            read.columns(),
            read.groupPatterns(),
            settings,
            read.parts(),
            read.words(),
            read.documents());
    SavedResult result = new SavedResult(name, manifest, id);
    results.add(result);
    return result;
  }

  private SavedPart partOf(SavedResult result) {
    Manifest manifest = requireNonNull(result.manifest());
    return new SavedPart(manifest.columns(), result.rulesId(), hasTotals(manifest, asked));
  }

  /** Whether a result records the totals of these groups. It has none for each of several parts. */
  public static boolean hasTotals(Manifest manifest, ReadSettings asked) {
    boolean partsAreGroups =
        !manifest.columns().hasGroups()
            && asked.askedFields().contains(PathFields.FILE)
            && manifest.parts() > 1;
    return manifest.words() != Manifest.UNKNOWN && !partsAreGroups;
  }

  /** A table that was written into a result most likely holds the same counts again. */
  private static void checkIsNotAmongParts(ReadablePath file) throws IOException {
    ReadablePath folder = file.parent();
    if (folder != null
        && folder.child(ResultFolder.SUCCESS).status().exists()
        && partsIn(folder) > 0) {
      throw BadInputException.fatal(
          file + ": lies in a result but is none of its parts; move it", Remedy.EXCLUDE);
    }
  }

  private static long partsIn(ReadablePath folder) throws IOException {
    long parts = 0;
    try (Entries<? extends ReadablePath> entries = folder.list()) {
      for (ReadablePath entry = entries.next(); entry != null; entry = entries.next()) {
        parts += Parts.isPart(entry) ? 1 : 0;
      }
    }
    return parts;
  }

  /** The numbers of the parts cannot show that the last one is gone, but the manifest can. */
  private static void checkParts(ReadablePath folder, SavedResult result, Manifest manifest)
      throws IOException {
    long parts = partsIn(folder);
    if (manifest.parts() != Manifest.UNKNOWN && parts != manifest.parts()) {
      throw BadInputException.fatal(
          result
              + ": is not the result that was saved: it has "
              + parts
              + " parts, and had "
              + manifest.parts()
              + "; to read its parts anyway, name them",
          Remedy.NONE);
    }
  }

  /**
   * The file with the totals of the groups, if the last part has made one due. It is given once.
   */
  public @Nullable InputFile takeGroupTotals(long number) throws IOException {
    ReadablePath file = groupTotals;
    groupTotals = null;
    if (file == null) {
      return null;
    }
    Status status = file.status();
    if (!status.exists()) {
      throw BadInputException.fatal(
          file + ": is missing, so this result is incomplete", Remedy.NONE);
    }
    return InputFile.listed(file, status).inListing(number, ofGroupTotals);
  }
}
