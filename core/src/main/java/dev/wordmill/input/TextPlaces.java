package dev.wordmill.input;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import java.io.IOException;
import java.io.InputStream;

/** Says where in a split's text a fault is. Any thread may ask, also after the split is closed. */
public final class TextPlaces {
  /** To number a line, no more than this much text before its split is read again. */
  private static final long MOST_BYTES_RECOUNTED = 1L << 30;

  private final FileSplit split;
  private final boolean isTranscoded;

  TextPlaces(FileSplit split, boolean isTranscoded) {
    this.split = split;
    this.isTranscoded = isTranscoded;
  }

  InputFile file() {
    return split.file();
  }

  boolean isFirstSplit() {
    return split.start() == 0;
  }

  boolean isTranscoded() {
    return isTranscoded;
  }

  static String byteOf(InputFile file, long offset) {
    return "byte " + offset + (file.codec() == Codec.NONE ? "" : " after decompression");
  }

  String place(long offset) {
    return isTranscoded ? "byte " + offset + " of its text as UTF-8" : byteOf(file(), offset);
  }

  /** The error for a NUL or an invalid byte. */
  BadInputException notText(long offset, byte found) {
    return found == 0
        ? nul(file(), place(offset))
        : new BadInputException(
            file() + ": not valid UTF-8 at " + place(offset), Remedy.NAME_ENCODING);
  }

  static BadInputException nul(InputFile file, String place) {
    return new BadInputException(
        file
            + ": NUL character at "
            + place
            + ", so this is a binary file, or UTF-16 without a byte-order mark",
        Remedy.EXCLUDE_OR_NAME_ENCODING);
  }

  /** Names the line at {@code offset}, which follows so many others of this split. */
  String line(long offset, long linesOfSplit) throws IOException {
    if (split.start() > MOST_BYTES_RECOUNTED) {
      return "the line at " + place(offset);
    }
    return "line " + (1 + (isFirstSplit() ? linesOfSplit : linesBefore(offset)));
  }

  private long linesBefore(long offset) throws IOException {
    long count = 0;
    byte[] buffer = new byte[1 << 16];
    try (InputStream in = file().source().open(0)) {
      long left = offset;
      int length = 0;
      while (left > 0 && length >= 0) {
        length = in.read(buffer, 0, (int) Math.min(buffer.length, left));
        count += countLines(buffer, length);
        left -= length;
      }
    }
    return count;
  }

  static int countLines(byte[] bytes, int length) {
    int count = 0;
    for (int i = 0; i < length; i++) {
      count += bytes[i] == '\n' ? 1 : 0;
    }
    return count;
  }
}
