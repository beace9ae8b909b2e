package dev.wordmill.options;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.wordmill.Summary;
import dev.wordmill.count.CountSettings;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What is known of a run so far. However it ends, this is what {@code --summary} writes. */
public final class RunSummary {
  /** How the JSON starts, now and in release 0.2. */
  private static final String START = "\\{\"(status\":\"\\w+\",\"version\"|files\":\\d+,\"bytes\")";

  /** Of a list that is longer than so many characters, only the number of entries is written. */
  private static final int LONGEST_LIST = 1000;

  enum Status {
    /** Stays only if the process is killed outright. */
    RUNNING,
    OK,
    FAILED,
    INTERRUPTED
  }

  private @Nullable CountSettings settings;
  private @Nullable Summary read;
  private @Nullable Long distinct;
  private boolean hasMatches;
  private boolean isOutputClosed;

  RunSummary() {}

  public synchronized void setSettings(CountSettings used) {
    settings = used;
  }

  /**
   * Notes the figures. Do so before the result is written, as its reader may stop early.
   *
   * @param distinctWords is null for a command that does not tell words apart
   */
  public synchronized void setFigures(Summary summary, @Nullable Long distinctWords) {
    read = summary;
    distinct = distinctWords;
  }

  /** The same for a search, which has counted matches in place of words. */
  public synchronized void setMatches(Summary summary) {
    read = summary;
    hasMatches = true;
  }

  synchronized void setOutputClosed() {
    isOutputClosed = true;
  }

  synchronized boolean isOutputClosed() {
    return isOutputClosed;
  }

  /** Whether a file that starts so is a summary. */
  static boolean isStartOfOne(String head) {
    return Pattern.compile(START).matcher(head).lookingAt();
  }

  /** One line, which is also safe to show on a terminal. */
  synchronized String toJson(Status status, @Nullable String error, String version)
      throws IOException {
    return Escapes.inLine(new Json().of(status, error, version)) + "\n";
  }

  /** Apart, so that a run without the option does not load the library. */
  private final class Json {
    String of(Status status, @Nullable String error, String version) throws IOException {
      StringWriter text = new StringWriter();
      try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
        json.writeStartObject();
        json.writeStringField("status", status.name().toLowerCase(Locale.ROOT));
        json.writeStringField("version", version);
        if (error != null) {
          json.writeStringField("error", error);
        }
        if (isOutputClosed) {
          json.writeBooleanField("output_closed", true);
        }
        if (read != null) {
          writeFigures(read, json);
        }
        if (distinct != null) {
          json.writeNumberField("distinct", distinct);
        }
        if (settings != null) {
          writeSettings(settings, json);
        }
        json.writeEndObject();
      }
      return text.toString();
    }

    private void writeFigures(Summary summary, JsonGenerator json) throws IOException {
      json.writeNumberField("files", summary.files());
      json.writeNumberField("bytes", summary.bytes());
      json.writeNumberField("documents", summary.documents());
      json.writeNumberField(hasMatches ? "matches" : "words", summary.words());
      long withoutClass = summary.report().get(Statistic.WORDS_WITHOUT_CLASS);
      if (withoutClass > 0) {
        json.writeNumberField("words_without_class", withoutClass);
      }
      json.writeNumberField("skipped_files", summary.skippedFiles());
      json.writeNumberField("skipped_records", summary.skippedRecords());
      json.writeNumberField("left_out", summary.report().get(Statistic.LEFT_OUT));
      json.writeNumberField("without_metadata", summary.report().get(Statistic.WITHOUT_METADATA));
      json.writeNumberField("bad", summary.bad());
      json.writeArrayFieldStart("bad_places");
      for (String place : summary.report().bad().first()) {
        json.writeString(place);
      }
      json.writeEndArray();
    }

    private void writeSettings(CountSettings used, JsonGenerator json) throws IOException {
      json.writeObjectFieldStart("settings");
      for (Map.Entry<String, String> setting : used.toProperties().entrySet()) {
        String value = setting.getValue();
        long entries = 1 + value.chars().filter(c -> c == '\n').count();
        boolean isLongList = entries > 1 && value.length() > LONGEST_LIST;
        json.writeStringField(setting.getKey(), isLongList ? entries + " entries" : value);
      }
      json.writeEndObject();
    }
  }
}
