package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that a document has from its path: file, folder, and Hive's name=value folders. */
public final class PathFields {
  public static final String FILE = "file";
  public static final String FOLDER = "folder";

  /** What Hive and Spark write for a value that is null or empty. */
  private static final String NO_VALUE = "__HIVE_DEFAULT_PARTITION__";

  private PathFields() {}

  /** Whether a name always stands for the path, even if records have such a field. */
  public static boolean isPath(String name) {
    return name.equals(FILE) || name.equals(FOLDER);
  }

  /** The name that a field has in a record: {@code .file} is the record's own {@code file}. */
  public static String inRecord(String name) {
    return name.startsWith(".") && isPath(name.substring(1)) ? name.substring(1) : name;
  }

  /** The value of a field, or null if the path has none. Of two folders, the inner one counts. */
  public static @Nullable String valueIn(String path, String name) {
    int end = lastSlash(path, path.length());
    if (isPath(name)) {
      return name.equals(FILE) ? path : end < 0 ? "." : path.substring(0, Math.max(1, end));
    }
    while (end > 0) {
      int slash = lastSlash(path, end);
      String folder = path.substring(slash + 1, end);
      int equals = folder.indexOf('=');
      if (equals > 0 && decoded(folder.substring(0, equals)).equalsIgnoreCase(inRecord(name))) {
        String value = folder.substring(equals + 1);
        return value.equals(NO_VALUE) ? "" : decoded(value).trim();
      }
      end = slash;
    }
    return null;
  }

  /** The names of a path's name=value folders. */
  public static List<String> namesIn(String path) {
    List<String> names = new ArrayList<>();
    for (int end = lastSlash(path, path.length()); end > 0; end = lastSlash(path, end)) {
      String folder = path.substring(lastSlash(path, end) + 1, end);
      if (folder.indexOf('=') > 0) {
        names.add(0, decoded(folder.substring(0, folder.indexOf('='))));
      }
    }
    return names;
  }

  /** How a record's own field is named in options. See {@link #inRecord}. */
  public static String ofRecord(String name) {
    return isPath(name) ? "." + name : name;
  }

  static String baseName(String path) {
    return path.substring(lastSlash(path, path.length()) + 1);
  }

  private static int lastSlash(String path, int before) {
    return Math.max(
        path.lastIndexOf('/', before - 1), path.lastIndexOf(File.separatorChar, before - 1));
  }

  /** Unlike in a URL's query, a plus sign and a stray percent sign stand for themselves. */
  private static String decoded(String text) {
    byte[] written = text.getBytes(UTF_8);
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    for (int at = 0; at < written.length; at++) {
      int escaped =
          written[at] == '%' && at + 2 < written.length
              ? Character.digit(written[at + 1], 16) << 4 | Character.digit(written[at + 2], 16)
              : -1;
      plain.write(escaped < 0 ? written[at] : escaped);
      at += escaped < 0 ? 0 : 2;
    }
    return new String(plain.toByteArray(), UTF_8);
  }
}
