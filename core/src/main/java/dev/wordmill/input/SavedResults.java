package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.storage.Location;
import dev.wordmill.storage.Status;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** Recognises the result folders that wordmill and Hadoop write. */
public final class SavedResults {
  public static final String SUCCESS = "_SUCCESS";

  /** Where Hadoop's tasks write until their job is done. */
  public static final String TEMPORARY = "_temporary";

  private static final Pattern PART =
      Pattern.compile("(?:[^._].*-[rm]|part)-\\d{5,}(?:\\.\\w+)?", Pattern.DOTALL);
  private static final Pattern COUNT_COLUMN = Pattern.compile("\t\\d+\r?(?:\n|\\z)");
  private static final int COLUMN_BYTES = 32;
  private static final long WINDOW_BYTES = 16 << 20;

  private SavedResults() {}

  /** Whether this entry of a result folder is Hadoop's own, and holds no counts. */
  static boolean isBookkeeping(String name) {
    return name.startsWith("_") || (name.startsWith(".") && name.endsWith(".crc"));
  }

  /** Whether the folder is a finished result. One that was begun and not finished is an error. */
  static boolean isFinished(Location folder) throws IOException {
    if (folder.child(SUCCESS).status().exists()) {
      return true;
    }
    try (Location.Entries entries = folder.list()) {
      for (Location entry = entries.next(); entry != null; entry = entries.next()) {
        if (entry.name().equals(TEMPORARY) || PART.matcher(entry.name()).matches()) {
          throw new BadInputException(
              folder
                  + ": is an unfinished result: it has no "
                  + SUCCESS
                  + "; to read its parts anyway, name them");
        }
      }
    }
    return false;
  }

  /** Counting a result as text would give each word once, and its count as another word. */
  static void checkNotOne(Location folder) throws IOException {
    if (folder.child(SUCCESS).status().exists() && partsHoldCounts(folder)) {
      throw new SavedResultException(folder);
    }
  }

  private static boolean partsHoldCounts(Location folder) throws IOException {
    boolean found = false;
    try (Location.Entries entries = folder.list()) {
      for (Location entry = entries.next(); entry != null; entry = entries.next()) {
        if (PART.matcher(entry.name()).matches() && entry.status().kind() == Status.Kind.FILE) {
          Start start = startOf(entry);
          if (start == Start.TEXT) {
            return false;
          }
          found |= start == Start.COUNT_LINE;
        }
      }
    }
    return found;
  }

  private static Start startOf(Location part) {
    try (InputStream stored = part.open(0);
        InputStream text =
            new BufferedInputStream(Codec.ofName(part.name()).decompress(stored, WINDOW_BYTES))) {
      int wordBytes = 0;
      int next = text.read();
      for (; next >= 0 && next != '\t' && next != '\n'; next = text.read()) {
        if (++wordBytes > ReadLimits.LONGEST_EVER) {
          return Start.TEXT;
        }
      }
      if (wordBytes == 0) {
        return next < 0 ? Start.UNKNOWN : Start.TEXT;
      }
      byte[] rest = new byte[COLUMN_BYTES];
      String column = (char) next + new String(rest, 0, IOUtils.read(text, rest), ISO_8859_1);
      return COUNT_COLUMN.matcher(column).lookingAt() ? Start.COUNT_LINE : Start.TEXT;
    } catch (IOException | RuntimeException reportedWhenCounted) {
      return Start.UNKNOWN;
    }
  }

  private enum Start {
    COUNT_LINE,
    TEXT,
    UNKNOWN
  }
}
