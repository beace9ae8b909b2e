package dev.wordmill.cli.destination;

import dev.wordmill.input.Codec;
import dev.wordmill.input.FileType;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the name after {@code -o} promises of the file.
 *
 * @param suffix the one before that of the compression, in lower case and without its dot, or empty
 */
public record OutputName(String suffix, Codec codec) {
  private static final Pattern SUFFIX = Pattern.compile("(?<=[^/\\\\])\\.([a-z][a-z0-9]*|7z)$");

  /** No name is standard output, which promises nothing. */
  public static OutputName of(@Nullable String name) {
    String lowerCase = name == null ? "" : name.toLowerCase(Locale.ROOT);
    String last = suffixOf(lowerCase);
    Codec codec = Codec.ofSuffix(last);
    return codec == Codec.NONE
        ? new OutputName(last, codec)
        : new OutputName(suffixOf(lowerCase.substring(0, lowerCase.lastIndexOf('.'))), codec);
  }

  private static String suffixOf(String name) {
    Matcher suffix = SUFFIX.matcher(name);
    return suffix.find() ? suffix.group(1) : "";
  }

  public boolean isPage() {
    return suffix.equals("html") || suffix.equals("htm");
  }

  public boolean isGraph() {
    return suffix.equals("graphml");
  }

  /** Whether wordmill would take a file of this name for something other than plain text. */
  public boolean namesFormat() {
    return FileType.isKnown(suffix)
        || Codec.ofSuffix(suffix) != Codec.NONE
        || suffix.matches("t(gz|bz2?|xz|zst)");
  }
}
