package dev.wordmill.input;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.input.FileType.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How files become documents. Immutable: each {@code with} method returns a copy, or throws {@link
 * IllegalArgumentException}.
 */
@Api
public final class ReadSettings {
  /** Each file by its suffix, text as UTF-8, all fields, and nothing bad accepted. */
  public static final ReadSettings DEFAULT = new ReadSettings();

  /** For {@link #withMostBad}: any number. */
  public static final long ALL = Long.MAX_VALUE;

  /** A set of fields is a long, in which those of groups and conditions take a bit too. */
  private static final int MOST_FIELDS = 64;

  // Set only on a copy that nobody has seen yet.
  private Encoding encoding = Encoding.UTF8;
  private Map<Glob, Encoding> encodingsByName = Collections.emptyMap();
  private Markup markup = Markup.UNSTATED;
  private boolean replacesMalformed;
  private String format = "";
  private List<String> jsonFields = Collections.emptyList();
  private List<String> columns = Collections.emptyList();
  private boolean savedCounts;
  private long mostBad;
  private Grouping grouping = Grouping.NONE;
  private KeptFields kept = KeptFields.NONE;
  private List<Condition> conditions = Collections.emptyList();
  private @Nullable Metadata metadata;
  private @Nullable Pattern section;
  private boolean likeHadoop;

  private ReadSettings() {}

  private ReadSettings copy() {
    ReadSettings copy = new ReadSettings();
    copy.encoding = encoding;
    copy.encodingsByName = encodingsByName;
    copy.markup = markup;
    copy.replacesMalformed = replacesMalformed;
    copy.format = format;
    copy.jsonFields = jsonFields;
    copy.columns = columns;
    copy.savedCounts = savedCounts;
    copy.mostBad = mostBad;
    copy.grouping = grouping;
    copy.kept = kept;
    copy.conditions = conditions;
    copy.metadata = metadata;
    copy.section = section;
    copy.likeHadoop = likeHadoop;
    return copy;
  }

  private ReadSettings checked() {
    List<String> fields = fields();
    require(jsonFields.isEmpty() || columns.isEmpty(), "name fields or columns, not both");
    require(fields.isEmpty() || !savedCounts, "saved counts have no fields to choose from");
    require(!fields.contains(""), "a name is empty");
    require(
        !savedCounts || markup == Markup.UNSTATED || markup == Markup.NONE,
        "saved counts hold no markup");
    require(fields.size() + askedFields().size() <= MOST_FIELDS, "at most 64 can be named");
    require(!savedCounts || !numbersDocuments(), "saved counts have no documents to tell apart");
    FileType type = FileType.ofSuffix(format);
    require(
        fields.isEmpty() || format.isEmpty() || type.is(Trait.HAS_FIELDS) || type.is(Trait.ARCHIVE),
        "the format " + format + " has no fields");
    return this;
  }

  private static void require(boolean holds, String problem) {
    if (!holds) {
      throw new IllegalArgumentException(problem);
    }
  }

  /** The encoding of files that have no byte-order mark, and declare none. */
  public ReadSettings withEncoding(Encoding encoding) {
    ReadSettings copy = copy();
    copy.encoding = encoding;
    return copy;
  }

  /**
   * The encoding of the files whose base name matches a glob, in place of the general one. Where
   * several globs match, the last wins.
   */
  public ReadSettings withEncoding(String glob, Encoding encoding) {
    ReadSettings copy = copy();
    copy.encodingsByName = new LinkedHashMap<>(encodingsByName);
    copy.encodingsByName.put(Glob.parse(glob), encoding);
    return copy;
  }

  /** What the values of records are written in. */
  public ReadSettings withMarkup(Markup markup) {
    ReadSettings copy = copy();
    copy.markup = markup;
    return copy.checked();
  }

  /** Whether invalid bytes become U+FFFD and NUL is accepted, as in Hadoop. */
  public ReadSettings withMalformedReplaced(boolean replace) {
    ReadSettings copy = copy();
    copy.replacesMalformed = replace;
    return copy;
  }

  /** Reads files as if this were their suffix: one of {@link FileType#names}. */
  public ReadSettings withFormat(String suffix) {
    ReadSettings copy = copy();
    copy.format = suffix.toLowerCase(Locale.ROOT);
    require(
        FileType.names().contains(copy.format),
        "unknown format; use one of " + String.join(", ", FileType.names()));
    return copy.checked();
  }

  /** Counts these strings of each record. Files with no known suffix are then JSON. */
  public ReadSettings withJsonFields(String... paths) {
    ReadSettings copy = copy();
    copy.jsonFields = distinct(paths);
    return copy.checked();
  }

  /** Counts these cells of each row. Files with no known suffix are then tables. */
  public ReadSettings withColumns(String... names) {
    ReadSettings copy = copy();
    copy.columns = distinct(names);
    return copy.checked();
  }

  private static List<String> distinct(String[] names) {
    return Collections.unmodifiableList(new ArrayList<>(new LinkedHashSet<>(Arrays.asList(names))));
  }

  /** Whether the input is words with their counts, to add up. */
  public ReadSettings withSavedCounts(boolean saved) {
    ReadSettings copy = copy();
    copy.savedCounts = saved;
    return copy.checked();
  }

  /** Goes on past at most so many bad records or files, or {@link #ALL}. */
  public ReadSettings withMostBad(long most) {
    require(most >= 0, "cannot be negative");
    ReadSettings copy = copy();
    copy.mostBad = most;
    return copy;
  }

  /** Puts each document in a group. Unless it is chosen too, a group's field is not text. */
  @Internal
  public ReadSettings withGrouping(Grouping grouping) {
    ReadSettings copy = copy();
    copy.grouping = grouping;
    return copy.checked();
  }

  /**
   * Groups by these fields, as far as there is room for them, and by no pattern, so that each
   * document carries their values.
   *
   * @param isTextNamed see {@link KeptFields#hiddenFromRecords}
   */
  @Internal
  public ReadSettings keepingFields(Collection<String> names, boolean isTextNamed) {
    List<String> asked = askedFields();
    List<String> columns = new ArrayList<>();
    Set<String> optional = new HashSet<>();
    for (String name : names) {
      if (asked.contains(name)) {
        columns.add(name);
      } else if (fields().size() + asked.size() + optional.size() < MOST_FIELDS) {
        columns.add(name);
        optional.add(name);
      }
    }
    optional.removeIf(PathFields::isPath);
    Set<String> extra = new HashSet<>(columns);
    extra.removeAll(grouping.fields());
    ReadSettings copy = copy();
    copy.kept = new KeptFields(extra, optional, isTextNamed);
    copy.grouping = Grouping.byAll(columns);
    return copy.checked();
  }

  @Internal
  public KeptFields kept() {
    return kept;
  }

  /** Reads only the documents that pass this condition too, which is {@code FIELD OP VALUE}. */
  public ReadSettings withCondition(String condition) {
    ReadSettings copy = copy();
    copy.conditions = new ArrayList<>(conditions);
    copy.conditions.add(Condition.parse(condition));
    return copy.checked();
  }

  /** Gives the documents the columns of a table as fields. */
  @Internal
  public ReadSettings withMetadata(Metadata table) {
    require(!table.key().trim().isEmpty(), "the name is empty");
    ReadSettings copy = copy();
    copy.metadata = table;
    return copy.checked();
  }

  /**
   * Starts a new document at each line in which this regular expression is found. Its field {@code
   * section} is the first capturing group, or else its number and that line.
   */
  public ReadSettings withSection(String regex) {
    require(!regex.isEmpty(), "the pattern is empty");
    ReadSettings copy = copy();
    copy.section = Pattern.compile(regex);
    return copy.checked();
  }

  /**
   * Whether text formats, such as JSON and HTML, are read as plain text unless they are asked for.
   * Hadoop's rule for words needs that, and a count's settings call this themselves.
   */
  @Internal
  public ReadSettings likeHadoop(boolean isLikeHadoop) {
    ReadSettings copy = copy();
    copy.likeHadoop = isLikeHadoop;
    return copy;
  }

  public Encoding encoding() {
    return encoding;
  }

  /** The encoding that these settings give to one file. */
  @Internal
  public Encoding encodingOf(InputFile file) {
    Encoding chosen = encoding;
    for (Map.Entry<Glob, Encoding> rule : encodingsByName.entrySet()) {
      chosen = rule.getKey().matches(file.source().name()) ? rule.getValue() : chosen;
    }
    return chosen;
  }

  /** The encodings that are set for some names only, each as {@code GLOB=NAME}. */
  @Internal
  public List<String> encodingsByName() {
    List<String> rules = new ArrayList<>();
    for (Map.Entry<Glob, Encoding> rule : encodingsByName.entrySet()) {
      rules.add(rule.getKey() + "=" + rule.getValue());
    }
    return rules;
  }

  public Markup markup() {
    return markup;
  }

  public boolean replacesMalformed() {
    return replacesMalformed;
  }

  /** What {@link #withFormat} set, or the empty string. */
  public String format() {
    return format;
  }

  // Five lists of fields follow. Say that the text is in "body", that the groups are by "file" and
  // "year", and that a condition is on "party", which a table of metadata gives by "speaker".
  //
  //   fields          body                         holds the text
  //   askedFields     year, party, speaker, file   describe a document, wherever they come from
  //   recordFields    year, party, speaker         are those of them that a record may have
  //   namedFields     body, year, party, speaker   are all that a format looks for in a record
  //   requiredFields  body, year, speaker          are those that nothing but the record can give

  /** The JSON fields or the columns that hold the text. If there are none, all do. */
  public List<String> fields() {
    return columns.isEmpty() ? jsonFields : columns;
  }

  /**
   * The fields that the groups, the conditions and the metadata ask for, each once. The {@link
   * #recordFields} come first, in the same order.
   */
  @Internal
  public List<String> askedFields() {
    Set<String> asked = new LinkedHashSet<>(grouping.fields());
    for (Condition condition : conditions) {
      asked.add(condition.field());
    }
    if (metadata != null) {
      asked.add(metadata.key());
    }
    List<String> ordered = new ArrayList<>(asked);
    ordered.sort((one, other) -> Boolean.compare(mayBeInRecord(other), mayBeInRecord(one)));
    return ordered;
  }

  /**
   * The fields whose values a format has to give to the record sink, by their place in this list.
   */
  @Internal
  public List<String> recordFields() {
    List<String> names = new ArrayList<>();
    for (String field : askedFields()) {
      if (mayBeInRecord(field)) {
        names.add(PathFields.inRecord(field));
      }
    }
    return names;
  }

  private boolean mayBeInRecord(String field) {
    return !PathFields.isPath(field) && !kept.hiddenFromRecords().contains(field);
  }

  /** The {@link #fields}, and after them the {@link #recordFields}. */
  @Internal
  public List<String> namedFields() {
    List<String> named = new ArrayList<>(fields());
    named.addAll(recordFields());
    return named;
  }

  /** Those of the {@link #namedFields} that only the file's own records can have. */
  @Internal
  public List<String> requiredFields(InputFile file) {
    List<String> required = new ArrayList<>(fields());
    for (String field : askedFields()) {
      if (!hasElsewhere(file, field) && !kept.isOptional(field)) {
        required.add(PathFields.inRecord(field));
      }
    }
    return required;
  }

  /** Whether a file's documents have a field even if their records lack it. */
  @Internal
  public boolean hasElsewhere(InputFile file, String field) {
    return isSection(field)
        || PathFields.valueIn(file.path(), field) != null
        || (metadata != null && !field.equals(metadata.key()) && metadata.columnOf(field) >= 0);
  }

  @Internal
  public List<Condition> conditions() {
    return Collections.unmodifiableList(conditions);
  }

  @Internal
  public @Nullable Metadata metadata() {
    return metadata;
  }

  /** What {@link #withSection} set. */
  @Internal
  public @Nullable Pattern section() {
    return section;
  }

  /** Whether a field stands for the section. */
  @Internal
  public boolean isSection(String field) {
    return section != null && field.equals("section");
  }

  /** Whether a document's fields depend on those before it, so that one thread reads a file. */
  @Internal
  public boolean numbersDocuments() {
    return section != null || grouping.isByDocument();
  }

  @Internal
  public Grouping grouping() {
    return grouping;
  }

  @Internal
  public boolean namesColumns() {
    return !columns.isEmpty();
  }

  public boolean isSavedCounts() {
    return savedCounts;
  }

  public long mostBad() {
    return mostBad;
  }

  public boolean skipsBad() {
    return mostBad > 0;
  }

  /** Whether words are cut by Hadoop's rule, so that any text must count as it does there. */
  boolean isLikeHadoop() {
    return likeHadoop;
  }
}
