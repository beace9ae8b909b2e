package dev.wordmill.input;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What the end of a file's name says: how it is compressed, and what it then holds. */
final class FileName {
  /** After .parquet, these name the codec inside the file, which is not compressed as a whole. */
  private static final List<String> PARQUET_CODECS =
      Arrays.asList("gzip", "snappy", "lz4", "brotli", "br");

  private final Codec codec;
  private final String suffix;

  private FileName(Codec codec, String suffix) {
    this.codec = codec;
    // MediaWiki puts the range of pages after the suffix: pages-articles1.xml-p1p41242.bz2.
    this.suffix = suffix.startsWith("xml-") ? "xml" : suffix;
  }

  static FileName of(String name) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    String last = suffixOf(lowerCase);
    if (PARQUET_CODECS.contains(last) && lowerCase.endsWith(".parquet." + last)) {
      return new FileName(Codec.NONE, "parquet");
    }
    Codec codec = Codec.ofSuffix(last);
    if (codec != Codec.NONE) {
      return new FileName(codec, suffixOf(lowerCase.substring(0, lowerCase.lastIndexOf('.'))));
    }
    switch (last) {
      case "tgz":
        return new FileName(Codec.GZIP, "tar");
      case "tbz":
      case "tbz2":
        return new FileName(Codec.BZIP2, "tar");
      case "txz":
        return new FileName(Codec.XZ, "tar");
      case "tzst":
        return new FileName(Codec.ZSTD, "tar");
      default:
        return new FileName(Codec.NONE, last);
    }
  }

  private static String suffixOf(String name) {
    int dot = name.lastIndexOf('.');
    // Apple Mail exports a mailbox as a folder that holds a file named just mbox.
    return dot < 0 && !name.equals("mbox") ? "" : name.substring(dot + 1);
  }

  Codec codec() {
    return codec;
  }

  /** The suffix before that of the compression, in lower case and without its dot. */
  String suffix() {
    return suffix;
  }
}
