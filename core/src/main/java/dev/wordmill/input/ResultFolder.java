package dev.wordmill.input;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.storage.Entries;
import dev.wordmill.storage.ReadablePath;
import dev.wordmill.storage.Status;
import java.io.IOException;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * What a result is: a folder of parts, numbered from 0 without a gap, each with lines of a word and
 * a count, and {@code _SUCCESS} once all are written. Spark's parts have an id in their names, and
 * may have gaps, as it writes no empty ones.
 */
public final class ResultFolder {
  public static final String SUCCESS = "_SUCCESS";

  /** Says how a result was made, unless that was by Hadoop's rule. */
  public static final String MANIFEST = "_wordmill.json";

  /** Holds a line for each group: its name, its words before any filter, and its documents. */
  public static final String GROUP_TOTALS = "_wordmill_totals.tsv";

  /** Up to here, a part's number has five digits. A date has more. */
  private static final int USUAL_PARTS = 100_000;

  private final String shown;
  private final Map<String, SortedSet<Integer>> numbersByBase = new TreeMap<>();
  private boolean isBegun;
  private boolean isFinished;

  /** A folder whose names are yet to be {@linkplain #add added}. */
  public ResultFolder(String shown) {
    this.shown = shown;
  }

  /** Whether a file with this name tells anything about a result. */
  public static boolean concerns(String name) {
    return name.equals(SUCCESS) || Clutter.isJobWorkFolder(name) || Parts.parse(name) != null;
  }

  /** Whether this entry of a result folder is Hadoop's own, and holds no counts. */
  public static boolean isBookkeeping(String name) {
    return name.startsWith("_") || (name.startsWith(".") && name.endsWith(".crc"));
  }

  public void add(String name) {
    Matcher part = Parts.parse(name);
    isFinished |= name.equals(SUCCESS);
    isBegun |= part != null || Clutter.isJobWorkFolder(name);
    if (part != null && part.group("id") == null) {
      numbersByBase
          .computeIfAbsent(part.group("base"), base -> new TreeSet<>())
          .add(Integer.valueOf(part.group("number")));
    }
  }

  /** Throws for a result that was begun and not finished, or has lost a part. */
  public void checkWhole() throws BadInputException {
    if (isBegun && !isFinished) {
      throw notWhole("an unfinished result: it has no " + SUCCESS);
    }
    String missing = firstMissing();
    if (missing != null) {
      throw notWhole("an incomplete result: " + missing + " is missing");
    }
  }

  private BadInputException notWhole(String what) {
    return BadInputException.fatal(
        shown + ": is " + what + "; to read its parts anyway, name them", Remedy.NONE);
  }

  private @Nullable String firstMissing() {
    for (Map.Entry<String, SortedSet<Integer>> parts : numbersByBase.entrySet()) {
      for (int number = 0; number < parts.getValue().size(); number++) {
        if (!parts.getValue().contains(number)) {
          return parts.getKey() + "-" + Parts.digits(number);
        }
      }
    }
    return null;
  }

  /** Whether a folder of saved counts is a result. One that is not whole is an error. */
  public static boolean isWhole(ReadablePath folder) throws IOException {
    ResultFolder result = new ResultFolder(folder.toString());
    try (Entries<? extends ReadablePath> entries = folder.list()) {
      for (ReadablePath entry = entries.next(); entry != null; entry = entries.next()) {
        result.add(entry.name());
      }
    }
    result.checkWhole();
    return result.isFinished;
  }

  /** Counting a result as text would give each word once, and its count as another word. */
  public static void checkNotOne(ReadablePath folder) throws IOException {
    if (folder.child(SUCCESS).status().exists()
        && (folder.child(MANIFEST).status().exists() || partsHoldCounts(folder))) {
      throw notText(folder);
    }
  }

  /** The same for a part that is met outside its folder. */
  public static void checkNotPart(ReadablePath file) throws IOException {
    if (Parts.isPart(file)
        && (Parts.startOf(file) == Parts.Start.COUNT_LINE || hasManifest(file))) {
      throw notText(file);
    }
  }

  private static boolean hasManifest(ReadablePath part) throws IOException {
    ReadablePath folder = part.canonical().parent();
    return folder != null && folder.child(MANIFEST).status().exists();
  }

  /** The error for a result, or a part of one, where text is expected. */
  public static BadInputException notText(Object result) {
    return BadInputException.fatal(result + ": is a saved result, not text", Remedy.READ_COUNTS);
  }

  private static boolean partsHoldCounts(ReadablePath folder) throws IOException {
    boolean found = false;
    try (Entries<? extends ReadablePath> entries = folder.list()) {
      for (ReadablePath entry = entries.next(); entry != null; entry = entries.next()) {
        if (Parts.isPart(entry) && entry.status().kind() == Status.Kind.FILE) {
          Parts.Start start = Parts.startOf(entry);
          if (start != Parts.Start.COUNT_LINE && start != Parts.Start.UNKNOWN) {
            return false;
          }
          found |= start == Parts.Start.COUNT_LINE;
        }
      }
    }
    return found;
  }

  /** A name that shows the folder to be more than an earlier {@code wordcount}'s, if it has one. */
  public static @Nullable String firstForeignName(ReadablePath folder) throws IOException {
    ResultFolder result = new ResultFolder(folder.toString());
    boolean isHadoops = false;
    String lastPart = null;
    int highest = -1;
    try (Entries<? extends ReadablePath> entries = folder.list()) {
      for (ReadablePath entry = entries.next(); entry != null; entry = entries.next()) {
        String name = entry.name();
        if (!belongsToWordcount(entry)) {
          return name;
        }
        result.add(name);
        isHadoops |= name.equals(SUCCESS) || Clutter.isJobWorkFolder(name);
        Matcher part = Parts.parse(name);
        if (part != null && Integer.parseInt(part.group("number")) > highest) {
          highest = Integer.parseInt(part.group("number"));
          lastPart = name;
        }
      }
    }
    // A failed job leaves some of its parts. Without Hadoop's marks, only a whole set is a result.
    boolean mayHaveGaps = isHadoops && highest < USUAL_PARTS;
    return mayHaveGaps || result.firstMissing() == null ? null : lastPart;
  }

  private static boolean belongsToWordcount(ReadablePath entry) throws IOException {
    String name = entry.name();
    if (entry.status().isFolder()) {
      return Clutter.isJobWorkFolder(name);
    }
    if (name.length() > 5 && name.startsWith(".") && name.endsWith(".crc")) {
      String checked = name.substring(1, name.length() - 4);
      return isMark(checked) || isWordcountPart(checked);
    }
    if (isMark(name)) {
      return true;
    }
    // We cannot look into LZO, which only a cluster writes.
    return isWordcountPart(name)
        && entry.status().kind() == Status.Kind.FILE
        && (name.contains(".lzo") || Parts.startOf(entry) != Parts.Start.TEXT);
  }

  private static boolean isMark(String name) {
    return name.equals(SUCCESS) || name.equals(MANIFEST) || name.equals(GROUP_TOTALS);
  }

  private static boolean isWordcountPart(String name) {
    Matcher part = Parts.parse(name);
    return part != null
        && part.group("base").endsWith("-r")
        && part.group("id") == null
        && part.group("suffixes").matches("|\\.(gz|bz2|xz|zst|deflate|snappy|lz4|lzo|lzo_deflate)");
  }
}
