package dev.wordmill.format.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.Content;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.SplitText;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Format;
import dev.wordmill.records.Lines;
import dev.wordmill.records.Reading;
import dev.wordmill.records.RecordSink;
import dev.wordmill.records.Statistic;
import dev.wordmill.records.WorkerPool;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.apache.commons.io.function.IOConsumer;

/**
 * Records of JSON. One object a line is parsed on all threads, and a bad line can be skipped.
 * Anything else, such as one array or objects that span lines, is parsed as a stream.
 */
public final class Json implements Format, WorkerPool.Task {

  /** Messages show the names of fields. Noting those is slow, so only a file's first records do. */
  private static final int RECORDS_NAMED = 100;

  private static final String TOO_LARGE_TO_SKIP =
      "; this record is too large to be left out by itself, so the whole file is bad";

  @Override
  public boolean canSplit(Content content) throws IOException {
    return content.text().canBeSplit() && JsonLayout.hasRecordALine(content.text().stream());
  }

  @Override
  public void read(Content content, Reading reading) throws IOException {
    if (content.split().start() == 0
        && content.settings().requiredFields(content.file()).isEmpty()
        && JsonLayout.isTableOfTop(content.text().stream())) {
      throw BadInputException.fatal(
          content.file() + ": is a list of counts, not text", Remedy.READ_COUNTS);
    }
    if (content.split().isWhole() && !JsonLayout.hasRecordALine(content.text().stream())) {
      readStream(content, reading);
      return;
    }
    Chunk chunk = reading.scratch();
    ChunkReader chunks = new ChunkReader(content, ChunkReader.Unit.JSON_RECORD, chunk);
    reading.commit();

    while (chunks.next(chunk)) {
      reading.share(chunk, this);
    }
  }

  @Override
  public void run(Chunk chunk, Reading reading) throws IOException {
    RecordSink records = reading.records(chunk.file());
    JsonRecords objects =
        reading.reused(JsonRecords.class, () -> new JsonRecords(reading, records, false));
    new Lines() {
      private long leftToName = chunk.isInFirstSplit() ? RECORDS_NAMED - chunk.linesBefore() : 0;

      @Override
      protected void readLine(byte[] bytes, int start, int end, boolean hasLineEnd)
          throws IOException, BadRecord {
        int first = SplitText.afterMark(bytes, start, end);
        if (first == end) {
          reading.report().add(Statistic.SKIPPED_RECORDS, 1);
        } else {
          objects.readLine(bytes, first, end, leftToName-- > 0);
        }
      }
    }.read(chunk, reading);
    objects.release();
    records.flush();
  }

  private static void readStream(Content content, Reading reading) throws IOException {
    InputFile file = content.file();
    JsonRecords records = new JsonRecords(reading, reading.records(file), true);
    parse(
        content,
        parser -> {
          long index = 0;
          for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (token != JsonToken.START_ARRAY) {
              checkIsObject(parser, file);
              readRecord(parser, records, reading, file, index++);
            }
            while (token == JsonToken.START_ARRAY && parser.nextToken() != JsonToken.END_ARRAY) {
              readRecord(parser, records, reading, file, index++);
            }
          }
        });
  }

  /** Has the whole content read through a parser, and puts the parser's failures into words. */
  public static void parse(Content content, IOConsumer<JsonParser> reader) throws IOException {
    InputFile file = content.file();
    Reader text =
        new LoneSurrogates(content.characters(null), content.settings().replacesMalformed());
    JsonParser parser = JsonLibrary.factory(content).createParser(text);
    try {
      reader.accept(parser);
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    } catch (JsonProcessingException e) {
      if (e instanceof StreamConstraintsException && !JsonLibrary.isTooDeep(e)) {
        throw content.limits().tooLong(file + ": the string on " + lineOf(parser));
      }
      throw new BadRecord(JsonLibrary.problemOf(e), Remedy.NONE).at(file, lineOf(parser));
    }
  }

  private static void checkIsObject(JsonParser parser, InputFile file) throws BadInputException {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      throw new BadRecord("is not a JSON object", Remedy.NAME_FORMAT).at(file, lineOf(parser));
    }
  }

  private static void readRecord(
      JsonParser parser, JsonRecords records, Reading reading, InputFile file, long index)
      throws IOException {
    JsonStreamContext context = parser.getParsingContext();
    int depth = context.getNestingDepth() - (parser.currentToken().isStructStart() ? 1 : 0);
    try {
      records.read(JsonTokens.of(parser), index < RECORDS_NAMED);
    } catch (BadRecord e) {
      BadInputException fault = e.at(file, lineOf(parser));
      if (!reading.records(file).dropRecord()) {
        throw reading.settings().skipsBad()
            ? new BadInputException(fault.getMessage() + TOO_LARGE_TO_SKIP)
            : fault;
      }
      reading.skipRecord(file, index, () -> fault);
      while (parser.getParsingContext().getNestingDepth() > depth) {
        parser.nextToken();
      }
    }
  }

  private static String lineOf(JsonParser parser) {
    return "line " + parser.currentLocation().getLineNr();
  }
}
