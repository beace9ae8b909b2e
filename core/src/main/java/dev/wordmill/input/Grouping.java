package dev.wordmill.input;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.fault.BadInputException;
import java.io.File;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What puts a document in a group. Immutable. */
@Api
public final class Grouping {
  /** There are no groups. */
  public static final Grouping NONE = new Grouping("", null);

  private static final String FILE = "file";
  private static final String FOLDER = "folder";

  private final String name;
  private final @Nullable Pattern pattern;

  private Grouping(String name, @Nullable Pattern pattern) {
    this.name = name;
    this.pattern = pattern;
  }

  /**
   * By {@code file}, by {@code folder}, or by a column or a JSON path. A field with one of those
   * two names is written with a dot in front.
   */
  public static Grouping by(String name) {
    if (name.trim().isEmpty()) {
      throw new IllegalArgumentException("the name is empty");
    }
    return new Grouping(name, null);
  }

  /** Keeps of each value the first capturing group of the first match, or else the whole match. */
  public Grouping withPattern(String regex) {
    return new Grouping(name, Pattern.compile(regex));
  }

  public boolean hasGroups() {
    return !name.isEmpty();
  }

  /** As it was given. */
  public String name() {
    return name;
  }

  /** The regular expression, or the empty string. */
  public String pattern() {
    return pattern == null ? "" : pattern.pattern();
  }

  /** The field whose value is the group, if it is one of a field. */
  @Internal
  public @Nullable String field() {
    if (name.isEmpty() || isByPath(name)) {
      return null;
    }
    return name.startsWith(".") && isByPath(name.substring(1)) ? name.substring(1) : name;
  }

  private static boolean isByPath(String name) {
    return name.equals(FILE) || name.equals(FOLDER);
  }

  /** The group of a file's documents, unless their fields say otherwise. */
  @Internal
  public String ofFile(InputFile file) throws BadInputException {
    if (!isByPath(name)) {
      return "";
    }
    String path = file.path();
    int slash = Math.max(path.lastIndexOf('/'), path.lastIndexOf(File.separatorChar));
    String folder = slash < 0 ? "." : path.substring(0, Math.max(1, slash));
    return ofValue(name.equals(FILE) ? path : folder);
  }

  /**
   * The group of a document with this value. Names are in NFC, so those that look alike are one.
   */
  @Internal
  public String ofValue(String value) throws BadInputException {
    String composed = Normalizer.normalize(value, Normalizer.Form.NFC);
    return pattern == null || value.isEmpty()
        ? composed
        : GuardedMatcher.firstIn(composed, pattern);
  }
}
