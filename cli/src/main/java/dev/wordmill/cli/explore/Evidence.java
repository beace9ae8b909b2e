package dev.wordmill.cli.explore;

import dev.wordmill.Summary;
import dev.wordmill.context.Place;
import dev.wordmill.corpus.Documents;
import dev.wordmill.corpus.StoredCorpus;
import dev.wordmill.input.PathFields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Leads from a match to its document: where in that it stands, and the passage around it. */
final class Evidence {
  private static final Pattern PLACE = Pattern.compile("(\\d{1,18})-(\\d{1,9})-(\\d{1,9})");
  private static final int USUAL_REACH = 1000;
  private static final int FARTHEST_REACH = 50_000;

  private final StoredCorpus corpus;
  private final boolean areFilesDocuments;

  Evidence(StoredCorpus corpus, Summary read) {
    this.corpus = corpus;
    this.areFilesDocuments = read.documents() <= read.files();
  }

  /** One for each row that is a match. */
  List<Reply> anchorsOf(Table table, Excerpt excerpt) throws IOException {
    List<Reply> anchors = new ArrayList<>();
    try (Documents documents = corpus.documents()) {
      for (Table.Row row : excerpt.rows()) {
        Place place = row.place();
        if (place != null) {
          Object line = row.cells().get(table.shape().keys().indexOf("line"));
          anchors.add(anchor(place, documents.at(place), String.valueOf(line)));
        }
      }
    }
    return anchors;
  }

  private Reply anchor(Place place, Documents.Occurrence at, String line) {
    String file = String.valueOf(at.fields.get(PathFields.FILE)).replaceFirst("(?s).*/", "");
    String section = at.fields.getOrDefault("section", "");
    String label = !section.isEmpty() ? section : areFilesDocuments ? file : file + ":" + line;
    long document = at.documentStart;
    double position = (double) (at.start - document) / (double) (at.documentEnd - document);
    return json -> {
      json.writeStartObject();
      json.writeStringField("place", place.block() + "-" + place.start() + "-" + place.end());
      json.writeNumberField("document", document);
      json.writeStringField("label", label);
      json.writeNumberField("position", position);
      json.writeEndObject();
    };
  }

  Reply passage(Request request) throws IOException {
    Matcher parts = PLACE.matcher(request.text("place"));
    if (!parts.matches()) {
      throw new IllegalArgumentException("the corpus has no such place");
    }
    Place place =
        new Place(
            Long.parseLong(parts.group(1)),
            Integer.parseInt(parts.group(2)),
            Integer.parseInt(parts.group(3)));
    long reach = request.number("reach", USUAL_REACH, 0, FARTHEST_REACH);
    try (Documents documents = corpus.documents()) {
      Documents.Occurrence at = documents.at(place);
      boolean hasMoreBefore = at.start - reach > at.documentStart;
      boolean hasMoreAfter = at.end + reach < at.documentEnd;
      String before = documents.text(Math.max(at.documentStart, at.start - reach), at.start);
      String match = documents.text(at.start, at.end);
      String after = documents.text(at.end, Math.min(at.documentEnd, at.end + reach));
      return json -> {
        json.writeStartObject();
        json.writeStringField("file", at.fields.get(PathFields.FILE));
        json.writeObjectFieldStart("fields");
        for (Map.Entry<String, String> field : at.fields.entrySet()) {
          if (!PathFields.isPath(field.getKey()) && !field.getValue().isEmpty()) {
            json.writeStringField(field.getKey(), field.getValue());
          }
        }
        json.writeEndObject();
        // Half a word at an edge would mislead.
        json.writeStringField(
            "before", hasMoreBefore ? before.replaceFirst("^\\S{1,30}\\s", "") : before);
        json.writeStringField("match", match);
        json.writeStringField(
            "after", hasMoreAfter ? after.replaceFirst("\\s\\S{1,30}\\z", "") : after);
        json.writeBooleanField("hasMoreBefore", hasMoreBefore);
        json.writeBooleanField("hasMoreAfter", hasMoreAfter);
        json.writeEndObject();
      };
    }
  }
}
