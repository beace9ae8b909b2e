package dev.wordmill.saved;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.ResultFolder;
import dev.wordmill.input.SavedColumns;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.ReadablePath;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The file {@code _wordmill.json}, which says how the parts beside it were made. Immutable.
 *
 * <p>It is a stored format, so every release reads all earlier versions. A name that this release
 * does not know is refused, since it may stand for a rule that changes what the counts mean.
 */
public final class Manifest {
  /** In place of a figure that a result does not record, as none of version 1 does. */
  public static final long UNKNOWN = -1;

  static final int VERSION = 2;

  private final SavedColumns columns;
  private final List<String> groupPatterns;
  private final Map<String, String> settings;
  private final long parts;
  private final long words;
  private final long documents;

  /**
   * @param settings the text form of the settings that would make these counts from their text, in
   *     a sorted map that nobody changes
   * @param words all words or n-grams that were read, before any filter
   */
  public Manifest(
      SavedColumns columns,
      List<String> groupPatterns,
      Map<String, String> settings,
      long parts,
      long words,
      long documents) {
    this.columns = columns;
    this.groupPatterns = groupPatterns;
    this.settings = settings;
    this.parts = parts;
    this.words = words;
    this.documents = documents;
  }

  /** The manifest in a folder, or null if it has none. */
  public static @Nullable Manifest in(ReadablePath folder) throws IOException {
    ReadablePath file = folder.child(ResultFolder.MANIFEST);
    if (!file.status().exists()) {
      return null;
    }
    try (InputStream bytes = file.open(0)) {
      return ManifestJson.read(bytes, file);
    } catch (BadInputException e) {
      throw e;
    } catch (IOException e) {
      throw Failures.cannot("read", file, e);
    }
  }

  /** The error for a name in a manifest that only a later release can know. */
  public static BadInputException unknownName(Object result, String name) {
    return BadInputException.fatal(
        result + ": records '" + name + "', which this release does not know; use a newer wordmill",
        Remedy.NONE);
  }

  /** The text of the file. */
  public String toJson() throws IOException {
    return ManifestJson.write(this);
  }

  public SavedColumns columns() {
    return columns;
  }

  /** For each column of the groups, its pattern or the empty string. */
  public List<String> groupPatterns() {
    return groupPatterns;
  }

  public Map<String, String> settings() {
    return settings;
  }

  public long parts() {
    return parts;
  }

  public long words() {
    return words;
  }

  public long documents() {
    return documents;
  }
}
