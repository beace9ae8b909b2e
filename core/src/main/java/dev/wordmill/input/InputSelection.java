package dev.wordmill.input;

import static java.util.Objects.requireNonNull;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Which files inside folders, globs and archives are read. Immutable: each method returns a copy.
 */
@Api
public final class InputSelection {
  /**
   * Skips names that start with a dot, media, system files and the bookkeeping of Hadoop and Spark;
   * refuses a saved result as text.
   */
  public static final InputSelection DEFAULT = withoutFilters(false);

  /** As Hadoop: skips {@code .} and {@code _} names, and reads a named saved result as text. */
  public static final InputSelection HADOOP = withoutFilters(true);

  /** What to do with a folder inside an input folder. */
  @Api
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
    return new InputSelection(likeHadoop, subfolders, plus(includes, glob), excludes);
  }

  /** Leaves out files and folders whose base name matches this glob, even if included. */
  public InputSelection excluding(String glob) {
    return new InputSelection(likeHadoop, subfolders, includes, plus(excludes, glob));
  }

  public InputSelection withSubfolders(Subfolders subfolders) {
    return new InputSelection(likeHadoop, subfolders, includes, excludes);
  }

  private static List<Glob> plus(List<Glob> globs, String glob) {
    if (glob.contains("/")) {
      throw new IllegalArgumentException("matches names, not paths, so it cannot hold a /");
    }
    List<Glob> more = new ArrayList<>(globs);
    more.add(Glob.parse(glob));
    return more;
  }

  @Internal
  public boolean isHidden(String name) {
    return name.startsWith(".")
        || (likeHadoop ? name.startsWith("_") : Clutter.isJobBookkeeping(name));
  }

  /** Whether a file or a folder with this name is left out, even on the way through a glob. */
  @Internal
  public boolean excludes(String name) {
    return anyMatch(excludes, name)
        || Clutter.isJobBookkeeping(name)
        || (!likeHadoop && Clutter.isSystemName(name));
  }

  @Internal
  public boolean skips(String name) {
    return isHidden(name) || excludes(name);
  }

  @Internal
  public boolean includesFile(String name) {
    return (includes.isEmpty() || anyMatch(includes, name))
        && (likeHadoop || !Clutter.isMedia(name));
  }

  @Internal
  public boolean readsSubfolders() {
    return subfolders != Subfolders.IGNORE;
  }

  @Internal
  public boolean readsSavedResultAsText(boolean isSubfolder) {
    return likeHadoop && (!isSubfolder || subfolders == Subfolders.READ_ALL);
  }

  /** The selection as plain strings, to send to another process. */
  @Internal
  public Map<String, String> toProperties() {
    Map<String, String> properties = new TreeMap<>();
    properties.put("like-hadoop", String.valueOf(likeHadoop));
    properties.put("subfolders", subfolders.name());
    // No glob holds a slash.
    properties.put(
        "includes", includes.stream().map(glob -> glob + "/").collect(Collectors.joining()));
    properties.put(
        "excludes", excludes.stream().map(glob -> glob + "/").collect(Collectors.joining()));
    return properties;
  }

  /** Reads what {@link #toProperties} wrote. */
  @Internal
  public static InputSelection fromProperties(Map<String, String> properties) {
    return new InputSelection(
        Boolean.parseBoolean(properties.get("like-hadoop")),
        Subfolders.valueOf(requireNonNull(properties.get("subfolders"))),
        globsOf(requireNonNull(properties.get("includes"))),
        globsOf(requireNonNull(properties.get("excludes"))));
  }

  private static List<Glob> globsOf(String joined) {
    String[] texts = joined.split("/", -1);
    return Arrays.stream(texts, 0, texts.length - 1).map(Glob::parse).collect(Collectors.toList());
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
