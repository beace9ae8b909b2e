package dev.wordmill.input;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The list of formats. A format's class is loaded when the first file needs it, so a count pays
 * only for the libraries that it uses, and a build may leave some out.
 */
public enum FileType {
  TEXT("text txt", "format.text.PlainText"),
  /** Lines of a word, a tab and a count. No suffix leads here. */
  COUNT_LINES("", "format.counts.CountLines"),
  /** Saved counts in JSON. No suffix leads here. */
  COUNT_JSON("", "format.counts.JsonCounts"),
  /** Saved counts in one of Spark's CSV parts. No suffix leads here. */
  COUNT_SPARK("", "format.counts.SparkCounts"),
  JSON("json jsonl ndjson", "format.json.Json", Trait.TEXT_TO_HADOOP, Trait.HAS_FIELDS),
  CSV("csv", "format.table.Delimited", Trait.TEXT_TO_HADOOP, Trait.HAS_FIELDS),
  TSV("tsv", "format.table.Delimited", Trait.TEXT_TO_HADOOP, Trait.HAS_FIELDS),
  ZIP("zip", "format.archive.Zip", Trait.ARCHIVE, Trait.SLOW_TO_PARSE),
  TAR("tar", "format.archive.Tar", Trait.ARCHIVE, Trait.SLOW_TO_PARSE),
  XLSX("xlsx", "format.workbook.Xlsx", Trait.HAS_FIELDS, Trait.SLOW_TO_PARSE),
  XLS("xls", "format.office.Xls", Trait.HAS_FIELDS, Trait.SLOW_TO_PARSE),
  ODS("ods", "format.workbook.Ods", Trait.HAS_FIELDS, Trait.SLOW_TO_PARSE),
  PARQUET("parquet", "format.parquet.Parquet", Trait.HAS_FIELDS, Trait.SLOW_TO_PARSE),
  WARC(
      "warc wet",
      "format.markup.Warc",
      Trait.TEXT_TO_HADOOP,
      Trait.HAS_FIELDS,
      Trait.SLOW_TO_PARSE),
  HTML("html htm xhtml", "format.markup.Html", Trait.TEXT_TO_HADOOP, Trait.SLOW_TO_PARSE),
  XML("xml", "format.markup.Xml", Trait.TEXT_TO_HADOOP),
  SUBTITLES("srt vtt", "format.subtitles.Subtitles", Trait.TEXT_TO_HADOOP),
  SUBSTATION("ass ssa", "format.subtitles.SubStation", Trait.TEXT_TO_HADOOP),
  LYRICS("lrc", "format.subtitles.Lyrics", Trait.TEXT_TO_HADOOP),
  MARKDOWN("md markdown", "format.markup.Markdown", Trait.TEXT_TO_HADOOP, Trait.SLOW_TO_PARSE),
  NOTEBOOK("ipynb", "format.markup.Notebook", Trait.TEXT_TO_HADOOP, Trait.SLOW_TO_PARSE),
  LATEX("tex", "format.latex.Latex", Trait.TEXT_TO_HADOOP, Trait.SLOW_TO_PARSE),
  CONLLU("conllu", "format.treebank.Conllu", Trait.TEXT_TO_HADOOP),
  MAIL("eml mbox", "format.mail.Mail", Trait.TEXT_TO_HADOOP, Trait.HAS_FIELDS, Trait.SLOW_TO_PARSE),
  TAGGED_REFERENCES(
      "ris nbib", "format.references.TaggedReferences", Trait.TEXT_TO_HADOOP, Trait.HAS_FIELDS),
  BIBTEX("bib", "format.references.Bibtex", Trait.TEXT_TO_HADOOP, Trait.HAS_FIELDS),
  PDF("pdf", "format.office.Pdf", Trait.SLOW_TO_PARSE),
  OFFICE("docx doc pptx odt rtf epub", "format.office.Office", Trait.SLOW_TO_PARSE),
  /** Counting the bytes of these would give nonsense. */
  UNREADABLE(
      "7z br cpio jar lz lzma lzo rar taz gzip bzip2 arrow avro feather odp orc ppt scel xlsb", "");

  /** What the rest of the library must know of a format before it is loaded. */
  public enum Trait {
    /** Hadoop counts it as plain text. */
    TEXT_TO_HADOOP,
    HAS_FIELDS,
    ARCHIVE,
    /** Reading it takes longer than unpacking it from an archive. */
    SLOW_TO_PARSE
  }

  private static final Map<String, FileType> BY_SUFFIX = new LinkedHashMap<>();

  static {
    for (FileType type : values()) {
      for (String suffix : type.suffixes.split(" ", -1)) {
        BY_SUFFIX.put(suffix, type);
      }
    }
    BY_SUFFIX.remove("");
  }

  private final String suffixes;
  private final String formatClass;
  private final int traits;

  FileType(String suffixes, String formatClass, Trait... traits) {
    this.suffixes = suffixes;
    this.formatClass = formatClass;
    int bits = 0;
    for (Trait trait : traits) {
      bits |= bitOf(trait);
    }
    this.traits = bits;
  }

  @SuppressWarnings("EnumOrdinal") // The bits are never stored.
  private static int bitOf(Trait trait) {
    return 1 << trait.ordinal();
  }

  /** The type of a {@linkplain FileName#suffix suffix}: plain text unless it is listed. */
  public static FileType ofSuffix(String suffix) {
    return BY_SUFFIX.getOrDefault(suffix, TEXT);
  }

  /** Whether a suffix, in lower case and without its dot, stands for more than plain text. */
  public static boolean isKnown(String suffix) {
    return ofSuffix(suffix) != TEXT;
  }

  /** The names under which a format may be asked for. */
  public static List<String> names() {
    List<String> names = new ArrayList<>(BY_SUFFIX.keySet());
    names.removeIf(name -> ofSuffix(name) == UNREADABLE);
    return names;
  }

  public boolean is(Trait trait) {
    return (traits & bitOf(trait)) != 0;
  }

  /** The name of the class that reads it. */
  public String formatClass() {
    return "dev.wordmill." + formatClass;
  }
}
