package dev.wordmill.cli.page;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.count.Plan;
import dev.wordmill.input.GroupNames;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.PathFields;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.rank.Group;
import dev.wordmill.rank.GroupStats;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** The groups that a page has room for: the largest, in natural order, with their totals. */
public final class GroupList implements Part {
  static final int MOST_GROUPS = 1000;

  /** A group's totals, with its place among all groups. */
  private record Shown(
      long place,
      String key,
      List<String> names,
      long documents,
      long read,
      long kept,
      long distinct,
      long seenOnce,
      double meanLength) {
    static Shown of(long place, GroupStats.Line line) {
      Group group = line.group();
      return new Shown(
          place,
          Values.key(GroupNames.join(group.columns())),
          group.columns().stream().map(Values::shortenedName).toList(),
          group.documents(),
          group.words(),
          line.words(),
          line.distinct(),
          line.seenOnce(),
          line.meanLength());
    }
  }

  /** Of groups that are equally large, the earlier stay. */
  private static final Comparator<Shown> FIRST_TO_GO =
      Comparator.comparingLong(Shown::read).thenComparingLong(group -> -group.place());

  private final ReadSettings reading;
  private final boolean haveDocuments;
  private final List<Shown> shown = new ArrayList<>();
  private final Map<String, Integer> indexByKey = new HashMap<>();
  private long groups;
  private long groupsWithWords;

  private GroupList(Plan plan, GroupStats stats) throws IOException {
    this.reading = plan.settings().reading();
    this.haveDocuments = plan.knowsDocuments();
    PriorityQueue<Shown> largest = new PriorityQueue<>(FIRST_TO_GO);
    stats.forEach(
        line -> {
          groupsWithWords += line.group().words() > 0 ? 1 : 0;
          largest.add(Shown.of(groups++, line));
          if (largest.size() > MOST_GROUPS) {
            largest.remove();
          }
        });
    shown.addAll(largest);
    shown.sort(Comparator.comparingLong(Shown::place));
    shown.forEach(group -> indexByKey.put(group.key(), indexByKey.size()));
  }

  public static GroupList of(Counts counts, Resources resources) throws IOException {
    try (GroupStats stats = GroupStats.of(counts, resources)) {
      return new GroupList(counts.plan(), stats);
    }
  }

  public boolean canBeCompared() {
    return groupsWithWords > 1;
  }

  int size() {
    return shown.size();
  }

  /**
   * The group's place in the page, or -1 if it has none. Its columns are {@link GroupNames#join
   * joined}.
   */
  int indexOf(String name) {
    return indexByKey.getOrDefault(Values.key(name), -1);
  }

  @Override
  public void write(JsonGenerator json) throws IOException {
    json.writeObjectFieldStart("groups");
    json.writeArrayFieldStart("columns");
    writeColumns(reading.grouping(), json);
    json.writeEndArray();
    json.writeBooleanField("haveDocuments", haveDocuments);
    Values.writeCount("number", groups, json);
    json.writeArrayFieldStart("shown");
    for (Shown group : shown) {
      json.writeStartArray();
      json.writeArray(group.names().toArray(String[]::new), 0, group.names().size());
      Values.writeCount(group.documents(), json);
      Values.writeCount(group.read(), json);
      Values.writeCount(group.kept(), json);
      Values.writeCount(group.distinct(), json);
      Values.writeCount(group.seenOnce(), json);
      Values.writeScore(group.meanLength(), json);
      json.writeEndArray();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void writeColumns(Grouping grouping, JsonGenerator json) throws IOException {
    List<String> fields = grouping.fields();
    for (int i = 0; i < grouping.columns().size(); i++) {
      boolean isDocument = i == fields.size();
      boolean hasPattern = !grouping.patterns().get(i).isEmpty();
      json.writeStartObject();
      json.writeStringField("by", isDocument ? "document" : fields.get(i));
      json.writeBooleanField(
          "isPath", isDocument || (PathFields.isPath(fields.get(i)) && !hasPattern));
      json.writeBooleanField("hasPattern", hasPattern);
      json.writeEndObject();
    }
  }
}
