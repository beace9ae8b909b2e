package dev.wordmill.hadoop.fs;

import java.net.URI;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * Finds the keys in an S3 folder that no Hadoop path can name, such as {@code text//b.txt}.
 *
 * <p>The store lists that key's folder as {@code text//}. S3A tidies this to {@code text}, takes it
 * for the folder that is being listed, and drops it without a word. It keeps such entries if the
 * folder is {@linkplain #unfiltered spelled another way}, which costs no further request.
 */
final class S3Listing {
  private static final Getter IS_EMPTY_FOLDER = new Getter("isEmptyDirectory");

  private S3Listing() {}

  /** A path with the folder's key that is not equal to the folder's path. */
  static Path unfiltered(Path folder) {
    return new Path(URI.create(folder.toUri() + "#unfiltered"));
  }

  /** Whether the entry's path is one step below the folder, as that of every ordinary key is. */
  static boolean isChild(FileStatus entry, Path folder) {
    return entry.getPath().depth() == folder.depth() + 1
        && !entry.getPath().getName().matches("\\.{0,2}");
  }

  /**
   * Whether an entry that is no child is the empty object that marks the folder itself. S3A calls a
   * folder not empty only if the store has listed it for the keys in it.
   */
  static boolean isMarker(FileStatus entry) {
    return entry.isDirectory() && !IS_EMPTY_FOLDER.of(entry).equalsIgnoreCase("false");
  }
}
