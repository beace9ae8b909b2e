package dev.wordmill.records;

import dev.wordmill.block.BlockRules;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Content;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.FileType;
import dev.wordmill.input.FormatChoice;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.work.MemoryReservation;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Format} of a file. */
public final class Formats {
  private static final Map<FileType, Format> LOADED = new EnumMap<>(FileType.class);

  private static final Set<FileType> HOLD_COUNTS =
      EnumSet.of(
          FileType.COUNT_LINES,
          FileType.COUNT_JSON,
          FileType.COUNT_SPARK,
          FileType.CSV,
          FileType.XLSX,
          FileType.XLS,
          FileType.ODS,
          FileType.PARQUET);

  /** Enough to look at the start or the index of a file. */
  private static final ReadLimits FOR_A_LOOK = new ReadLimits(4 << 10, 1 << 20, 64 << 20);

  private Formats() {}

  /** Throws for a file that its name shows to be unreadable with these settings. */
  public static Format of(InputFile file, ReadSettings settings) throws BadInputException {
    FileType type = FormatChoice.typeOf(file, settings);
    if (type == FileType.UNREADABLE) {
      throw refusal(
          file, settings, "wordmill does not read .%s files; unpack or convert it", Remedy.EXCLUDE);
    }
    boolean isArchive = type.is(FileType.Trait.ARCHIVE);
    if (!settings.fields().isEmpty() && !isArchive && !type.is(FileType.Trait.HAS_FIELDS)) {
      throw refusal(file, settings, "a .%s file has no fields or columns", Remedy.EXCLUDE);
    }
    if (settings.isSavedCounts() && !isArchive && !HOLD_COUNTS.contains(type)) {
      throw refusal(file, settings, "saved counts cannot be read from a .%s file", Remedy.EXCLUDE);
    }
    Format format = load(type);
    if (format == null) {
      throw refusal(file, settings, "this build does not read .%s files", Remedy.USE_FULL_BUILD);
    }
    return format;
  }

  private static BadInputException refusal(
      InputFile file, ReadSettings settings, String problem, Remedy remedy) {
    return new BadInputException(
        file + ": " + problem.replace("%s", FormatChoice.suffixOf(file, settings)), remedy);
  }

  private static synchronized @Nullable Format load(FileType type) {
    try {
      if (!LOADED.containsKey(type)) {
        Class<? extends Format> format = Class.forName(type.formatClass()).asSubclass(Format.class);
        LOADED.put(type, format.getConstructor().newInstance());
      }
      return LOADED.get(type);
    } catch (ClassNotFoundException leftOut) {
      return null;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * Whether the file may be cut into splits. This reads a little of it.
   *
   * @param splitsPlainText see {@link BlockRules#splitsPlainText}
   */
  public static boolean canSplit(InputFile file, ReadSettings settings, boolean splitsPlainText) {
    if (!file.isSeekable()
        || settings.numbersDocuments()
        || (!splitsPlainText && FormatChoice.typeOf(file, settings) == FileType.TEXT)) {
      return false;
    }
    // With a tiny split, an object store is asked only for the start of the file.
    try (Content content =
        new Content(
            new FileSplit(file, 0, 1), settings, new MemoryReservation(FOR_A_LOOK), bytes -> {})) {
      return of(file, settings).canSplit(content);
    } catch (IOException | RuntimeException reportedWhenRead) {
      return false;
    }
  }
}
