package dev.wordmill.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.wordmill.Counts;
import dev.wordmill.group.Rows;
import dev.wordmill.rank.TopWords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The count in each group of the words that the reader may choose for a chart: those of the table
 * and then the keywords, as far as there is room.
 *
 * <p>A word's counts are in the order of the groups. A negative number stands for so many zeros,
 * and zeros at the end are left out: {@code 5 0 0 0 2 0} is written {@code ["word",5,-3,2]}.
 */
public final class Trends implements Part {
  private static final int MOST_WORDS = 50_000;

  /** Of all words together, a run of zeros being one. */
  private static final int MOST_NUMBERS = 500_000;

  private final GroupList groups;
  private final List<String> texts = new ArrayList<>();
  private final Map<String, Integer> placeByKey = new HashMap<>();
  private final NavigableMap<Integer, long[]> countsByPlace = new TreeMap<>();

  /** The words from this place on have no room. */
  private int end = MOST_WORDS;

  private int numbers;

  private Trends(GroupList groups) {
    this.groups = groups;
  }

  /** Reads the counts once. */
  public static Trends of(
      Counts counts, GroupList groups, TopWords top, @Nullable KeywordLists keywords)
      throws IOException {
    Trends trends = new Trends(groups);
    top.forEach(word -> trends.want(Values.key(word.text()), Values.shortened(word.text())));
    if (keywords != null) {
      keywords.forEachByRank(trends::want);
    }
    try (Rows rows = counts.rows()) {
      trends.read(rows);
    }
    return trends;
  }

  private void want(String key, String text) {
    if (texts.size() < MOST_WORDS && placeByKey.putIfAbsent(key, texts.size()) == null) {
      texts.add(text);
    }
  }

  private void read(Rows rows) throws IOException {
    for (boolean hasRow = rows.next(); hasRow; ) {
      String word = new String(rows.word(), 0, rows.wordLength(), UTF_8);
      int place = placeByKey.getOrDefault(Values.key(word), end);
      long[] inGroups = new long[place < end ? groups.size() : 0];
      for (long number = rows.words(); hasRow && rows.words() == number; hasRow = rows.next()) {
        int group =
            place < end
                ? groups.indexOf(new String(rows.group(), 0, rows.groupLength(), UTF_8))
                : -1;
        if (group >= 0) {
          inGroups[group] = rows.count();
        }
      }
      if (place < end) {
        keep(place, packed(inGroups));
      }
    }
  }

  /**
   * Words come in the order of their bytes, so a later one may push out one that is less wanted.
   */
  private void keep(int place, long[] counts) {
    countsByPlace.put(place, counts);
    numbers += counts.length;
    while (numbers > MOST_NUMBERS) {
      Map.Entry<Integer, long[]> last = countsByPlace.pollLastEntry();
      numbers -= last.getValue().length;
      end = last.getKey();
    }
  }

  private static long[] packed(long[] counts) {
    LongStream.Builder packed = LongStream.builder();
    int zeros = 0;
    for (long count : counts) {
      if (count == 0) {
        zeros++;
        continue;
      }
      if (zeros > 0) {
        packed.add(-zeros);
        zeros = 0;
      }
      packed.add(count);
    }
    return packed.build().toArray();
  }

  @Override
  public void write(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("trends");
    for (int place = 0; place < Math.min(end, texts.size()); place++) {
      json.writeStartArray();
      json.writeString(texts.get(place));
      for (long count : countsByPlace.getOrDefault(place, new long[0])) {
        Values.writeCount(count, json);
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }
}
