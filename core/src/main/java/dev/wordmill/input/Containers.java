package dev.wordmill.input;

import dev.wordmill.storage.Source;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Formats that hold text but are not text. Counting their bytes would give nonsense. */
final class Containers {
  private static final Set<String> ARCHIVES =
      setOf("7z br cpio jar lz lzma lzo rar tar taz tbz tbz2 tgz txz tzst zip zstd gzip bzip2");
  private static final Set<String> DOCUMENTS =
      setOf("avro docx epub odp ods odt orc parquet pdf ppt pptx rtf xls xlsx");

  private Containers() {}

  static void checkNotOne(Source file) throws BadInputException {
    String name = file.name();
    String inner = name.substring(0, name.length() - Codec.ofName(name).suffix().length());
    int dot = inner.lastIndexOf('.');
    String suffix = dot < 0 ? "" : inner.substring(dot + 1).toLowerCase(Locale.ROOT);
    if (ARCHIVES.contains(suffix)) {
      throw refusal(file, suffix, "unpack it first");
    }
    if (DOCUMENTS.contains(suffix)) {
      throw refusal(file, suffix, "save it as plain text first");
    }
  }

  private static BadInputException refusal(Source file, String suffix, String remedy) {
    return new BadInputException(
        file
            + ": wordmill does not read ."
            + suffix
            + " files; "
            + remedy
            + ", or leave it out with --exclude");
  }

  private static Set<String> setOf(String suffixes) {
    return new HashSet<>(Arrays.asList(suffixes.split(" ", -1)));
  }
}
