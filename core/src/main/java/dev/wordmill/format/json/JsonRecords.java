package dev.wordmill.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.wordmill.fault.Remedy;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Reading;
import dev.wordmill.records.RecordSink;
import dev.wordmill.records.Statistic;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/** Makes a document of each JSON record: of the chosen fields, or else of all its strings. */
final class JsonRecords {

  /** A file that is one huge record is passed on in parts of this size. */
  private static final int PART_BYTES = 256 << 10;

  private final ReadReport report;
  private final RecordSink records;
  private final int largestHeld;
  private final boolean replaces;
  private final FieldPaths paths;
  private final JsonLine plainLine = new JsonLine();

  /** The bits of the fields that choose and group documents, and of those that hold the text. */
  private final long ofValues;

  private final long ofText;
  private final int textFields;
  private boolean notesNames;

  /** Bits as in {@link FieldPaths}: what the record has, even as null. */
  private long found;

  /**
   * The members of the open objects that lead to chosen text, outermost first, so that a second of
   * the same name can replace one. Those from {@link #openMembers} on are kept only for reuse.
   */
  private final List<Member> members = new ArrayList<>();

  private int openMembers;
  private long partsPassed;

  JsonRecords(Reading reading, RecordSink records, boolean passesParts) {
    this.report = reading.report();
    this.records = records;

    this.replaces = reading.settings().replacesMalformed();
    this.paths = new FieldPaths(reading.settings().namedFields());
    this.textFields = reading.settings().fields().size();
    this.ofText = textFields == 0 ? 0 : -1L >>> -textFields;
    this.ofValues = paths.all() & ~ofText;
    // The field that names the group may be a record's last.
    boolean canPassParts = passesParts && ofValues == 0;
    // A record of which a part has been passed on can no longer be left out as bad.
    int heldToSkip = reading.settings().skipsBad() ? records.longestRecord() / 4 : 0;
    this.largestHeld = canPassParts ? Math.max(PART_BYTES, heldToSkip) : Integer.MAX_VALUE;
  }

  /** Reads a line that must be one object. */
  void readLine(byte[] bytes, int start, int end, boolean withNames) throws IOException, BadRecord {
    try {
      readLine(plainLine.reset(bytes, start, end), withNames);
    } catch (JsonLine.Unusual unusual) {
      Reader line =
          new InputStreamReader(new ByteArrayInputStream(bytes, start, end - start), UTF_8);
      try (JsonParser parser =
          JsonLibrary.FOR_LINES.createParser(new LoneSurrogates(line, replaces))) {
        readLine(JsonTokens.of(parser), withNames);
      } catch (JsonProcessingException e) {
        throw new BadRecord(JsonLibrary.problemOf(e));
      }
    }
  }

  private void readLine(JsonTokens tokens, boolean withNames) throws IOException, BadRecord {
    try {
      if (tokens.next() != JsonToken.START_OBJECT) {
        throw new BadRecord("is not a JSON object");
      }
      collect(tokens, withNames);
      if (tokens.next() != null) {
        throw new BadRecord("is not a JSON object: more follows the first");
      }
    } catch (JsonLine.Unusual | JsonProcessingException | BadRecord e) {
      records.dropRecord();
      throw e;
    }
    endRecord();
  }

  /** Lets go of the last line's array, which may be large. */
  void release() {
    plainLine.release();
  }

  /** Reads the record at the current token. After a failure, the document is still open. */
  void read(JsonTokens tokens, boolean withNames) throws IOException, BadRecord {
    collect(tokens, withNames);
    endRecord();
  }

  private void collect(JsonTokens tokens, boolean withNames) throws IOException, BadRecord {
    notesNames = withNames;
    found = 0;
    openMembers = 0;

    if (ofText == 0) {
      readEvery(tokens, "", ofValues, -1);
    } else {
      readChosen(tokens, paths.all(), -1);
    }
  }

  private void endRecord() throws IOException {
    report.add(ofText == 0 ? Statistic.RECORDS_READ_WHOLE : Statistic.RECORDS_SEARCHED, 1);
    report.addFieldsFound(found);
    records.endRecord();
  }

  /**
   * {@code path} is kept up only while names are noted. {@code live} and {@code length} follow the
   * paths of the other fields, as in {@link #readChosen}.
   */
  private void readEvery(JsonTokens tokens, String path, long live, int length)
      throws IOException, BadRecord {
    JsonToken token = tokens.current();
    if (token == JsonToken.START_ARRAY) {
      while (tokens.next() != JsonToken.END_ARRAY) {
        readEvery(tokens, path, live, length);
      }
    } else if (paths.endingAt(live, length) != 0) {
      readValue(tokens, paths.endingAt(live, length));
      tokens.skipChildren();
    } else if (token == JsonToken.VALUE_STRING) {
      report.addField(path);
      readText(tokens, "a string");
    } else if (token == JsonToken.START_OBJECT) {
      for (String key = tokens.nextName(); key != null; key = tokens.nextName()) {
        tokens.next();
        String name = live == 0 ? key : FieldPaths.withoutBrackets(key);
        readEvery(
            tokens,
            !notesNames || path.length() > 100 ? path : path.isEmpty() ? key : path + "." + key,
            paths.continuingWith(live, length + 1, name),
            length + 1 + name.length());
      }
    }
  }

  /** A string, a number as it is written, or a truth value. */
  private void readValue(JsonTokens tokens, long fields) throws IOException, BadRecord {
    found |= fields;
    if (tokens.current() == JsonToken.START_OBJECT) {
      String problem = " is an object, and so names no group and has no value to test";
      for (long left = fields; left != 0; left &= left - 1) {
        records.rejectField(
            Long.numberOfTrailingZeros(left) - textFields,
            new BadRecord(paths.describe(left) + problem));
      }
      return;
    }
    String text = tokens.text();
    boolean isNull =
        tokens.current() == JsonToken.VALUE_NULL
            || (tokens.current() == JsonToken.VALUE_NUMBER_FLOAT && text.equals("NaN"));
    for (long left = isNull ? 0 : fields; left != 0; left &= left - 1) {
      records.field(Long.numberOfTrailingZeros(left) - textFields, text);
    }
  }

  /** Reads the value that the first {@code length} characters of the {@code live} paths name. */
  private void readChosen(JsonTokens tokens, long live, int length) throws IOException, BadRecord {
    JsonToken token = tokens.current();
    long ended = paths.endingAt(live, length);
    found |= ended;
    if ((ended & ofValues) != 0 && token != JsonToken.START_ARRAY) {
      readValue(tokens, ended & ofValues);
      ended &= ofText;
    }
    if (token == JsonToken.START_ARRAY) {
      while (tokens.next() != JsonToken.END_ARRAY) {
        readChosen(tokens, live, length);
      }
    } else if (token == JsonToken.START_OBJECT && live != ended) {
      readObject(tokens, live & ~ended, length + 1);
    } else if (ended != 0 && token == JsonToken.VALUE_STRING) {
      readText(tokens, paths.describe(ended));
    } else if (ended != 0 && token == JsonToken.START_OBJECT) {
      throw objectInPlaceOfString(tokens, ended, paths.start(ended, length));
    } else if (ended != 0 && token != JsonToken.VALUE_NULL) {
      throw new BadRecord(paths.describe(ended) + " is not a string");
    }
  }

  /**
   * Names the strings inside the object that has just begun. Chats mix strings with objects for
   * bold words and links, so to skip such records would lose most of the text.
   */
  private BadRecord objectInPlaceOfString(JsonTokens tokens, long field, String path)
      throws IOException {
    List<String> inside = new ArrayList<>();
    for (String key = tokens.nextName(); key != null; key = tokens.nextName()) {
      if (tokens.next() == JsonToken.VALUE_STRING && inside.size() < 10 && key.length() < 60) {
        inside.add(path + "." + key);
      }
      tokens.skipChildren();
    }
    String problem = paths.describe(field) + " is not a string";
    if (inside.isEmpty()) {
      return new BadRecord(problem);
    }
    String text = inside.contains(path + ".text") ? path + ".text" : String.join(" or ", inside);
    return new BadRecord(
        problem + " but an object; to count the text in it, add the field " + text, Remedy.NONE);
  }

  private void readObject(JsonTokens tokens, long live, int from) throws IOException, BadRecord {
    int firstMember = openMembers;
    for (String key = tokens.nextName(); key != null; key = tokens.nextName()) {
      tokens.next();
      String name = FieldPaths.withoutBrackets(key);
      long matching = paths.continuingWith(live, from, name);
      if (notesNames && paths.endingAt(matching, from + name.length()) == 0) {
        report.addField(paths.start(live, from) + name);
      }
      if (matching == 0 && notesNames) {
        noteInnerNames(tokens, paths.start(live, from) + name);
        continue;
      } else if (matching == 0) {
        tokens.skipChildren();
        continue;
      }
      Member member = (matching & ofText) == 0 ? null : begin(name, firstMember);
      readChosen(tokens, matching, from + name.length());
      if (member != null) {
        member.end = records.heldBytes();
        member.hasText = member.end > member.start || member.partsBefore < partsPassed;
      }
    }
    openMembers = firstMember;
  }

  /**
   * Passes over a value that nobody has asked for, and notes the paths in it if it is an object.
   */
  private void noteInnerNames(JsonTokens tokens, String path) throws IOException {
    if (tokens.current() != JsonToken.START_OBJECT || path.length() > 100) {
      tokens.skipChildren();
      return;
    }
    for (String key = tokens.nextName(); key != null; key = tokens.nextName()) {
      tokens.next();
      report.addField(path + "." + key);
      noteInnerNames(tokens, path + "." + key);
    }
  }

  /** If an object has a name twice, the last one counts, as in most JSON readers. */
  private Member begin(String name, int firstOfObject) throws IOException, BadRecord {
    int at = firstOfObject;
    while (at < openMembers && !members.get(at).name.equals(name)) {
      at++;
    }
    if (at == members.size()) {
      members.add(new Member());
    }
    Member member = members.get(at);
    if (at == openMembers) {
      openMembers++;
    } else if (member.partsBefore == partsPassed) {
      records.erase(member.start, member.end);
    } else if (member.hasText) {
      throw new BadRecord(
          "has the name " + name + " twice in one object, with much text between; remove one");
    }
    passOnIfFull();
    member.name = name;
    member.start = records.heldBytes();
    member.partsBefore = partsPassed;
    return member;
  }

  private void passOnIfFull() throws IOException {
    if (records.heldBytes() > largestHeld) {
      records.passOnPart();
      partsPassed++;
    }
  }

  private void readText(JsonTokens tokens, String subject) throws IOException, BadRecord {
    if (records.isLeftOut()) {
      tokens.skipString();
      return;
    }
    passOnIfFull();
    try {
      tokens.appendTo(records);
    } catch (BadRecord e) {
      throw new BadRecord(subject + " " + e.getMessage(), Remedy.REPLACE_MALFORMED);
    }
    records.endCell();
  }

  /** A name of an object, and where the text under it lies among the record's held bytes. */
  private static final class Member {
    String name = "";
    int start;
    int end;
    long partsBefore;
    boolean hasText;
  }
}
