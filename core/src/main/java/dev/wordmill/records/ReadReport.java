package dev.wordmill.records;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.ReadChecksum;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.tokenize.ClassTally;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What one thread or mapper has read, or several together. The order of adding does not matter. */
@SuppressWarnings("EnumOrdinal") // Reports pass only between processes of one build.
public final class ReadReport {
  private static final int MOST_FIELDS = 64;
  private static final int FIELDS_SHOWN = 20;
  private static final int LONGEST_SHOWN = 60;

  /** The heading of a survey's column is often its whole question. */
  private static final int LONGEST_FIELD = 1000;

  private final long[] counts = new long[Statistic.values().length];
  private final Findings bad = new Findings();
  private final Findings warnings = new Findings();
  private final Samples fields = new Samples(MOST_FIELDS);
  private final FieldReport ofFields = new FieldReport();
  private final List<ReadChecksum> checksums = new ArrayList<>();

  /** A job has no optional fields, so this never passes between processes. */
  private final Set<String> givenUp = new HashSet<>();

  private final Findings html = new Findings();

  /** A bit for each of the settings' named fields that some record has. */
  private long fieldsFound;

  private long entryLengths;

  public void add(Statistic statistic, long more) {
    counts[statistic.ordinal()] += more;
  }

  public long get(Statistic statistic) {
    return counts[statistic.ordinal()];
  }

  /** Records and files that were skipped as bad, and files that were read in part. */
  public Findings bad() {
    return bad;
  }

  public Findings warnings() {
    return warnings;
  }

  void noteHtml(String finding) {
    html.add(finding, 0, finding);
  }

  /** A file whose values hold HTML that was counted as text, with a sample, if there is one. */
  public Optional<String> html() {
    return html.first().stream().findFirst();
  }

  /** Notes the name of a field or a column that was seen, to show among those there are. */
  public void addField(String name) {
    if (!name.isEmpty() && name.length() <= LONGEST_FIELD) {
      fields.add(name);
    }
  }

  /** Some of the fields that were seen. */
  public List<String> fields() {
    List<String> shown = fields.list();
    shown.removeIf(name -> name.length() > LONGEST_SHOWN);
    return shown.subList(0, Math.min(FIELDS_SHOWN, shown.size()));
  }

  /** The same, after those of the settings' fields that a record has had. */
  List<String> fieldsPresent(ReadSettings settings) {
    Set<String> present = new LinkedHashSet<>();
    List<String> named = settings.namedFields();
    for (int i = 0; i < named.size(); i++) {
      if (hasFoundNamed(i)) {
        present.add(named.get(i));
      }
    }
    present.addAll(fields());
    return new ArrayList<>(present);
  }

  /** All the fields that were noted, which may be more than a message has room for. */
  public List<String> allFields() {
    return fields.list();
  }

  /** Notes that one of the {@link dev.wordmill.input.KeptFields} is of no use. */
  public void giveUpField(String name) {
    givenUp.add(name);
  }

  public boolean hasGivenUp(String field) {
    return givenUp.contains(field);
  }

  /** Some fields that were left out of the text, as they choose or group the documents. */
  public List<String> fieldsNotText() {
    return ofFields.notText.list();
  }

  FieldReport ofFields() {
    return ofFields;
  }

  /** Whether a record has had one of the asked fields, even if it was empty. */
  boolean hasFound(ReadSettings settings, int field) {
    return hasFoundNamed(settings.fields().size() + field);
  }

  /** The same by a place among the settings' named fields. */
  private boolean hasFoundNamed(int field) {
    return (fieldsFound & 1L << field) != 0;
  }

  /** Notes that records have these of the settings' fields: a bit for each. */
  public void addFieldsFound(long bits) {
    fieldsFound |= bits;
  }

  void addSavedEntry(SavedEntry entry) {
    add(Statistic.SAVED_ROWS, 1);
    entryLengths |= 1L << Math.min(Long.SIZE - 1, entry.words());
  }

  /** A bit for each number of words that an entry of saved counts has had. */
  public long entryLengths() {
    return entryLengths;
  }

  void add(ReadChecksum readChecksum) {
    checksums.add(readChecksum);
  }

  public void addAll(ReadReport other) {
    for (Statistic statistic : Statistic.values()) {
      add(statistic, other.get(statistic));
    }
    bad.addAll(other.bad);
    warnings.addAll(other.warnings);
    html.addAll(other.html);
    fields.addAll(other.fields);
    ofFields.addAll(other.ofFields);
    givenUp.addAll(other.givenUp);
    fieldsFound |= other.fieldsFound;
    entryLengths |= other.entryLengths;
    addChecksums(other);
  }

  /** Takes only the proof of what another attempt at the same splits has read. */
  public void addChecksums(ReadReport other) {
    checksums.addAll(other.checksums);
  }

  public void addClasses(ClassTally classes) {
    add(Statistic.WORDS_WITHOUT_CLASS, classes.withoutClass());
    add(Statistic.OTHER_WORDS, classes.others());
  }

  /** Throws if classes are asked for and no word has one, once all tallies have been added. */
  public void checkClasses() throws BadInputException {
    if (get(Statistic.WORDS_WITHOUT_CLASS) > 0 && get(Statistic.OTHER_WORDS) == 0) {
      throw BadInputException.fatal("no word of the input has a known class", Remedy.NAME_LANGUAGE);
    }
  }

  /** Throws for what only the report of a whole count can show. */
  public void checkWhole(ReadSettings settings) throws IOException {
    ReadChecksum.check(checksums);
    checksums.clear();
    if (bad.count() > settings.mostBad()) {
      throw Reading.tooManyBad(new BadInputException(bad.first().get(0)), settings);
    }
    if (bad.count() > 0
        && get(Statistic.LEFT_OUT) == 0
        && get(settings.isSavedCounts() ? Statistic.SAVED_ROWS : Statistic.DOCUMENTS) == 0) {
      throw BadInputException.fatal(
          bad.first().get(0) + "; nothing is left to count, as all was skipped as bad",
          Remedy.NONE);
    }
    for (int i = 0; i < settings.fields().size(); i++) {
      if (get(Statistic.RECORDS_SEARCHED) > 0 && !hasFoundNamed(i)) {
        List<String> present = fieldsPresent(settings);
        throw BadInputException.fatal(
            settings.fields().get(i)
                + ": no record has this field; "
                + (present.isEmpty()
                    ? "the first records are empty"
                    : "they have: " + String.join(", ", present)),
            settings.namesColumns() ? Remedy.CORRECT_COLUMN : Remedy.CORRECT_FIELD);
      }
    }
    ofFields.check(settings, this);
  }

  /** Writes the report, for another process to {@link #read}. */
  public void write(DataOutput out, FileSplit.SourceWriter sources) throws IOException {
    for (long count : counts) {
      out.writeLong(count);
    }
    bad.write(out);
    warnings.write(out);
    html.write(out);
    out.writeLong(fieldsFound);
    out.writeLong(entryLengths);
    fields.write(out);
    ofFields.write(out);
    out.writeInt(checksums.size());
    for (ReadChecksum readChecksum : checksums) {
      readChecksum.write(out, sources);
    }
  }

  public static ReadReport read(DataInput in, FileSplit.SourceReader sources) throws IOException {
    ReadReport report = new ReadReport();
    for (Statistic statistic : Statistic.values()) {
      report.add(statistic, in.readLong());
    }
    report.bad.addFrom(in);
    report.warnings.addFrom(in);
    report.html.addFrom(in);
    report.fieldsFound = in.readLong();
    report.entryLengths = in.readLong();
    report.fields.addFrom(in);
    report.ofFields.readFrom(in);
    for (int left = in.readInt(); left > 0; left--) {
      report.add(ReadChecksum.read(in, sources));
    }
    return report;
  }
}
