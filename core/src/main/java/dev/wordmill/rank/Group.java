package dev.wordmill.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.Summary;
import dev.wordmill.api.Api;
import dev.wordmill.group.Rows;
import dev.wordmill.input.GroupNames;
import java.util.Arrays;
import java.util.List;

/** Some documents that were counted together. A count without groups is one, without a name. */
@Api
public final class Group {
  final byte[] utf8;
  private final long words;
  private final long documents;

  /** Its place among the groups that are held in memory. */
  int index;

  /** How many of its words the sort in progress has taken. */
  long offered;

  Group(byte[] utf8, long words, long documents) {
    this.utf8 = utf8;
    this.words = words;
    this.documents = documents;
  }

  /** All that a count has read. */
  static Group whole(Summary summary) {
    return new Group(new byte[0], summary.words(), summary.documents());
  }

  static Group of(Rows totals) {
    return new Group(
        Arrays.copyOf(totals.group(), totals.groupLength()), totals.count(), totals.documents());
  }

  /**
   * Its name. Where groups have several columns, this is a label made of all: {@code Whig · 1840}.
   */
  public String name() {
    return GroupNames.label(new String(utf8, UTF_8));
  }

  /** Its name in each column of the groups. */
  public List<String> columns() {
    return GroupNames.columnsOf(new String(utf8, UTF_8));
  }

  /** All of its words, or n-grams, before any filter. */
  public long words() {
    return words;
  }

  /** Saved counts without a manifest do not say, and have 0. */
  public long documents() {
    return documents;
  }
}
