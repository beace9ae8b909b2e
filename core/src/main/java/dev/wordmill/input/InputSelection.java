package dev.wordmill.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Which files inside folders and globs are read. Immutable: each method returns a copy. */
public final class InputSelection {
  /** Skips names that start with a dot, and refuses to read a saved result as text. */
  public static final InputSelection DEFAULT = withoutFilters(false);

  /** As Hadoop: skips {@code _} names too, and reads a saved result as text if it is named. */
  public static final InputSelection HADOOP = withoutFilters(true);

  /** What to do with a folder inside an input folder. */
  public enum Subfolders {
    READ,
    /** Hadoop's recursive property: read them, even those that are saved results. */
    READ_ALL,
    IGNORE
  }

  private final boolean likeHadoop;
  private final Subfolders subfolders;
  private final List<Glob> includes;
  private final List<Glob> excludes;

  private InputSelection(
      boolean likeHadoop, Subfolders subfolders, List<Glob> includes, List<Glob> excludes) {
    this.likeHadoop = likeHadoop;
    this.subfolders = subfolders;
    this.includes = includes;
    this.excludes = excludes;
  }

  private static InputSelection withoutFilters(boolean likeHadoop) {
    return new InputSelection(
        likeHadoop, Subfolders.READ, Collections.emptyList(), Collections.emptyList());
  }

  /** Reads only files whose base name matches this glob, or another one that is included. */
  public InputSelection including(String glob) {
    return new InputSelection(likeHadoop, subfolders, plus(includes, "--include", glob), excludes);
  }

  /** Leaves out files and folders whose base name matches this glob, even if included. */
  public InputSelection excluding(String glob) {
    return new InputSelection(likeHadoop, subfolders, includes, plus(excludes, "--exclude", glob));
  }

  public InputSelection withSubfolders(Subfolders subfolders) {
    return new InputSelection(likeHadoop, subfolders, includes, excludes);
  }

  private static List<Glob> plus(List<Glob> globs, String option, String glob) {
    if (glob.contains("/")) {
      throw new IllegalArgumentException(
          option + " " + glob + ": matches names, not paths, so it cannot hold a /");
    }
    List<Glob> more = new ArrayList<>(globs);
    try {
      more.add(Glob.parse(glob));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(option + " " + glob + ": " + e.getMessage(), e);
    }
    return more;
  }

  boolean isHidden(String name) {
    return name.startsWith(".") || (likeHadoop && name.startsWith("_"));
  }

  boolean excludes(String name) {
    return anyMatch(excludes, name);
  }

  boolean includesFile(String name) {
    return includes.isEmpty() || anyMatch(includes, name);
  }

  boolean readsSubfolders() {
    return subfolders != Subfolders.IGNORE;
  }

  boolean readsSavedResultAsText(boolean isSubfolder) {
    return likeHadoop && (!isSubfolder || subfolders == Subfolders.READ_ALL);
  }

  private static boolean anyMatch(List<Glob> globs, String name) {
    for (Glob glob : globs) {
      if (glob.matches(name)) {
        return true;
      }
    }
    return false;
  }
}
