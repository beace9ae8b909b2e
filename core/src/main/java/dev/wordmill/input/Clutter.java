package dev.wordmill.input;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Files that lie among people's documents and hold none of their text. */
final class Clutter {
  /** None that text also has, such as ts, mts, mod, raw or m3u. */
  private static final Set<String> MEDIA =
      new HashSet<>(
          Arrays.asList(
              ("png jpg jpeg jfif gif bmp tif tiff webp heic heif avif ico icns svg svgz psd emf wmf"
                      + " jp2 jxl cr2 nef dng"
                      + " mp3 wav flac ogg oga opus m4a m4b aac wma aif aiff mid midi amr"
                      + " mp4 m4v mkv avi mov wmv flv webm mpg mpeg 3gp ogv m2ts rmvb"
                      + " ttf otf ttc woff woff2 eot")
                  .split(" ", -1)));

  /** Marks of a commit, Parquet's summaries, and the logs of Spark's streams and of Delta Lake. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile(
          "_(SUCCESS|(started|committed)_\\d+|(common_|spark_)?metadata|delta_log|change_data)");

  private Clutter() {}

  /** What Hadoop and Spark keep beside their data. Other names with an underscore may be text. */
  static boolean isJobBookkeeping(String name) {
    return name.startsWith("_") && (isJobWorkFolder(name) || BOOKKEEPING.matcher(name).matches());
  }

  /** Where tasks write until their job is done. S3's magic committer has names of its own. */
  static boolean isJobWorkFolder(String name) {
    return name.equals("_temporary") || name.equals("__magic") || name.startsWith("__magic_job-");
  }

  /** Pictures, sound, video and fonts. */
  static boolean isMedia(String name) {
    return MEDIA.contains(FileName.of(name).suffix());
  }

  /** What Windows, Office and macOS leave behind, apart from hidden names. */
  static boolean isSystemName(String name) {
    return name.startsWith("~$")
        || name.equalsIgnoreCase("Thumbs.db")
        || name.equalsIgnoreCase("desktop.ini")
        || name.equals("__MACOSX");
  }
}
