package dev.wordmill.cli.page;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.input.GroupNames;
import dev.wordmill.rank.Keywords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The first keywords of each group, or of the two sides of a comparison. */
public final class KeywordLists implements Part {
  /** In all lists together. */
  private static final int MOST_KEYWORDS = 20_000;

  private record Keyword(
      String key,
      String text,
      long here,
      long elsewhere,
      double logLikelihood,
      double logRatio,
      long documentsHere,
      long documentsElsewhere) {}

  private final List<List<Keyword>> lists = new ArrayList<>();
  private final long limit;
  private final double minKeyness;
  private final boolean haveDocuments;
  private long distinct;

  private KeywordLists(Counts counts, int number, long wanted, double minKeyness) {
    this.minKeyness = minKeyness;
    haveDocuments = counts.settings().aggregation().columns().hasDocuments();
    limit = Math.min(wanted, MOST_KEYWORDS / Math.max(1, number));
    while (lists.size() < number) {
      lists.add(new ArrayList<>());
    }
  }

  /** Each group against all others, also those that the page has no room for. */
  public static KeywordLists ofGroups(
      Counts counts, GroupList groups, long wanted, double minKeyness, Resources resources)
      throws IOException {
    KeywordLists all = new KeywordLists(counts, groups.size(), wanted, minKeyness);
    try (Keywords keywords = Keywords.byGroup(counts, all.limit, minKeyness, resources)) {
      keywords.forEach(
          word -> all.add(groups.indexOf(GroupNames.join(word.group().columns())), word));
      all.distinct = keywords.distinctInEither();
    }
    return all;
  }

  /** The target against the reference, and then the reverse. */
  public static KeywordLists ofSides(
      Counts target, Counts reference, long wanted, double minKeyness, Resources resources)
      throws IOException {
    KeywordLists both = new KeywordLists(target, 2, wanted, minKeyness);
    try (Keywords keywords = Keywords.of(target, reference, both.limit, minKeyness, resources)) {
      keywords.forEach(word -> both.add(0, word));
      both.distinct = keywords.distinctInEither();
    }
    try (Keywords keywords = Keywords.of(reference, target, both.limit, minKeyness, resources)) {
      keywords.forEach(word -> both.add(1, word));
    }
    return both;
  }

  private void add(int list, Keywords.Word word) {
    if (list >= 0) {
      String text = word.text();
      lists
          .get(list)
          .add(
              new Keyword(
                  Values.key(text),
                  Values.shortened(text),
                  word.target(),
                  word.reference(),
                  word.logLikelihood(),
                  word.logRatio(),
                  word.targetDocuments(),
                  word.referenceDocuments()));
    }
  }

  /** See {@link Keywords#distinctInEither}. */
  public long distinct() {
    return distinct;
  }

  /** Gives the {@linkplain Values#key key} and text of each list's first word, then each second. */
  void forEachByRank(BiConsumer<String, String> action) {
    for (int rank = 0; rank < limit; rank++) {
      for (List<Keyword> list : lists) {
        if (rank < list.size()) {
          action.accept(list.get(rank).key(), list.get(rank).text());
        }
      }
    }
  }

  @Override
  public void write(JsonGenerator json) throws IOException {
    json.writeObjectFieldStart("keywords");
    json.writeNumberField("limit", limit);
    json.writeNumberField("least", minKeyness);
    json.writeBooleanField("haveDocuments", haveDocuments);
    json.writeArrayFieldStart("lists");
    for (List<Keyword> list : lists) {
      json.writeStartArray();
      for (Keyword word : list) {
        json.writeStartArray();
        json.writeString(word.text());
        Values.writeCount(word.here(), json);
        Values.writeCount(word.elsewhere(), json);
        Values.writeScore(word.logLikelihood(), json);
        Values.writeScore(word.logRatio(), json);
        if (haveDocuments) {
          Values.writeCount(word.documentsHere(), json);
          Values.writeCount(word.documentsElsewhere(), json);
        }
        json.writeEndArray();
      }
      json.writeEndArray();
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
