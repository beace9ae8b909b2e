package dev.wordmill.corpus;

import dev.wordmill.block.Overlap;
import dev.wordmill.context.Question;
import dev.wordmill.format.table.Columns;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.Metadata;
import dev.wordmill.input.PathFields;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.listing.InputListing;
import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Finds the names of the fields that the documents of an input may have, before it is stored. For
 * those of records, it is a question that stops after the first few blocks.
 */
public final class FieldFinder implements Question {
  private static final int BLOCKS_READ = 16;
  private static final int PATHS_READ = 1000;

  /** A condition could not name such a field, and a number is the position of a column. */
  private static final Pattern UNFIT = Pattern.compile("(?s).*[=<>~\\n\\r].*|\\d*");

  private final ReadSettings settings;
  private final InputListing input;
  private int blocks;

  public FieldFinder(ReadSettings settings, InputListing input) {
    this.settings = settings;
    this.input = input;
  }

  /** See {@link dev.wordmill.input.KeptFields#hiddenFromRecords} for why this matters. */
  public static boolean isTextNamed(ReadSettings settings) {
    return !settings.fields().stream().allMatch(Columns::isPosition);
  }

  /** Whether this question has to be asked, and can be: a pipe cannot be read twice. */
  public boolean readsRecords() {
    return isTextNamed(settings) && input.bytes() != InputFile.UNKNOWN_SIZE;
  }

  /**
   * The settings by which to store the input. Their groups are all of its fields, with the file
   * first.
   *
   * @param ofRecords what asking this question has read, or an empty report
   */
  public ReadSettings withAllFields(ReadReport ofRecords) throws IOException {
    Set<String> found = new LinkedHashSet<>();
    Metadata metadata = settings.metadata();
    if (metadata != null) {
      found.addAll(metadata.columns().subList(1, metadata.columns().size()));
      found.removeIf(name -> Collections.frequency(metadata.columns(), name) > 1);
    }
    if (settings.section() != null) {
      found.add("section");
    }
    try (InputListing.Files files = input.open()) {
      InputFile file = files.next();
      for (int read = 0; file != null && read < PATHS_READ; read++, file = files.next()) {
        found.addAll(PathFields.namesIn(file.path()));
      }
    }
    found.addAll(ofRecords.allFields());
    Set<String> text = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    text.addAll(settings.fields());
    found.removeIf(name -> text.contains(name) || UNFIT.matcher(name).matches());

    Set<String> names = new LinkedHashSet<>(Collections.singleton(PathFields.FILE));
    names.addAll(settings.askedFields());
    found.forEach(name -> names.add(PathFields.ofRecord(name)));
    return settings.keepingFields(names, isTextNamed(settings));
  }

  @Override
  public WordRules rules() {
    return WordRules.WORDS;
  }

  @Override
  public Overlap overlap() {
    return Overlap.NONE;
  }

  @Override
  public Operator newOperator(long cacheBytes) {
    return block -> {
      int length = block.length();
      return new Operator.Answer() {
        @Override
        public int heapBytes() {
          return length;
        }

        @Override
        public boolean deliver() {
          return ++blocks < BLOCKS_READ;
        }
      };
    };
  }

  @Override
  public long total() {
    return 0;
  }
}
