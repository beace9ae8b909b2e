package dev.wordmill.input;

import java.nio.charset.Charset;

/** The messages for bytes that are not text. */
final class TextFaults {
  private TextFaults() {}

  static String byteOf(InputFile file, long offset) {
    return "byte " + offset + (file.codec() == Codec.NONE ? "" : " after decompression");
  }

  static String invalid(InputFile file, String place, Charset encoding) {
    return file
        + ": not valid "
        + encoding.name()
        + " at "
        + place
        + "\nName its encoding with --encoding (such as GBK or windows-1252),"
        + " leave it out with --exclude, or accept bad bytes with --malformed replace.";
  }

  static String nul(InputFile file, String place) {
    return file
        + ": NUL character at "
        + place
        + ", so this is a binary file, or UTF-16 without a byte-order mark"
        + "\nLeave it out with --exclude, name its encoding with --encoding (such as UTF-16LE),"
        + " or accept it with --malformed replace.";
  }
}
