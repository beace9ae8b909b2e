package dev.wordmill.input;

import dev.wordmill.input.FileType.Trait;
import java.util.regex.Matcher;

/** Decides from a file's name and the settings which format reads it. */
public final class FormatChoice {
  private FormatChoice() {}

  public static FileType typeOf(InputFile file, ReadSettings settings) {
    FileType type = FileType.ofSuffix(suffixOf(file, settings));
    if (type == FileType.UNREADABLE || type.is(Trait.ARCHIVE)) {
      return type;
    }
    if (settings.isSavedCounts()) {
      return typeOfCounts(file, type);
    }
    if (type == FileType.TEXT && !settings.fields().isEmpty()) {
      return settings.namesColumns() ? FileType.CSV : FileType.JSON;
    }
    return readsAsHadoop(file, settings) ? FileType.TEXT : type;
  }

  private static FileType typeOfCounts(InputFile file, FileType byName) {
    if (byName == FileType.JSON) {
      return FileType.COUNT_JSON;
    }
    if (byName == FileType.CSV) {
      Matcher part = Parts.parse(file.source().name());
      return part != null && part.group("id") != null ? FileType.COUNT_SPARK : byName;
    }
    boolean isLines = byName == FileType.TEXT || byName.is(Trait.TEXT_TO_HADOOP);
    return isLines ? FileType.COUNT_LINES : byName;
  }

  /**
   * The suffix that decides how a file is read. A named format is that of an archive's members,
   * unless it names an archive itself.
   */
  public static String suffixOf(InputFile file, ReadSettings settings) {
    String named = settings.format();
    boolean keepsOwn =
        named.isEmpty() || (isArchive(named) ? file.isMember() : isArchive(file.suffix()));
    return keepsOwn ? file.suffix() : named;
  }

  /** Whether the file has a format, but is read as plain text because Hadoop would. */
  public static boolean readsAsHadoop(InputFile file, ReadSettings settings) {
    return settings.isLikeHadoop()
        && !settings.isSavedCounts()
        && !settings.markup().isRendered()
        && (settings.format().isEmpty() || isArchive(settings.format()))
        && FileType.ofSuffix(suffixOf(file, settings)).is(Trait.TEXT_TO_HADOOP)
        && settings.requiredFields(file).isEmpty();
  }

  private static boolean isArchive(String suffix) {
    return FileType.ofSuffix(suffix).is(Trait.ARCHIVE);
  }
}
