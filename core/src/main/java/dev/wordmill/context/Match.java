package dev.wordmill.context;

import java.io.Flushable;
import java.io.IOException;

/** One occurrence of a phrase. Its three parts are as they were written, each on one line. */
public final class Match {
  private final String group;
  private final String file;
  private final long number;
  private final String left;
  private final String text;
  private final String right;

  private final byte[] sortKey;
  private final Place place;

  public Match(
      String group,
      String file,
      long number,
      String left,
      String text,
      String right,
      byte[] sortKey,
      Place place) {
    this.place = place;
    this.group = group;
    this.sortKey = sortKey;
    this.file = file;
    this.number = number;
    this.left = left;
    this.text = text;
    this.right = right;
  }

  /** The group of its document, which is empty if there are no groups. */
  public String group() {
    return group;
  }

  /** Bytes that sort as the {@link Concordance.Order} asks. They are not copied. */
  public byte[] sortKey() {
    return sortKey;
  }

  /** Where it stands in a stored corpus. For a match in a file, this means nothing. */
  public Place place() {
    return place;
  }

  /** The path as it was listed. */
  public String file() {
    return file;
  }

  /** In plain text, the line on which it starts; else its record. The first is 1. */
  public long number() {
    return number;
  }

  public String left() {
    return left;
  }

  public String text() {
    return text;
  }

  public String right() {
    return right;
  }

  /** Takes matches in order, one at a time, but not on the caller's thread. */
  @FunctionalInterface
  public interface Sink extends Flushable {
    void accept(Match match) throws IOException;

    /** Is asked once before each match. One that is not wanted is passed over, which is quick. */
    default boolean wantsNext() {
      return true;
    }

    /** Says that the next match may take a while. */
    @Override
    default void flush() throws IOException {}
  }
}
