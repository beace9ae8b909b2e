package dev.wordmill.cli.results;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.format.parquet.ParquetWriter;
import dev.wordmill.input.Codec;
import dev.wordmill.storage.Location;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * The table that each command writes, as far as is needed to recognise one. A file in an input
 * folder is replaced only if it is recognised, so in doubt the answer is no.
 *
 * <p>Each has a pattern for the keys of its columns, joined by commas, and one for a line of its
 * tsv, which has no header. There, T is text, N a count and F any figure.
 */
public enum ResultKind {
  TOP("word,count,per_million", "T\tN(\tF)*\t?"),
  COMPARE("word,target,reference", "T\tN\tN\tF\tF(\tF)*"),
  STATS("documents,[^,]+,distinct,seen_once", "(N)?\tN\tN\tN(\t(F)?)+"),
  COLLOCATES("word,left,right", "T\tN\tN\tN\tF\tF(\tF)*"),
  COOCCUR("first,second,both,with_first", "T\tT\tN\tN\tN\tF"),
  KWIC("file,line,left,match,right", "T\tN\t(T)?\tT\t(T)?"),
  NEW_WORDS("word,count$", "\\P{ASCII}+\tN");

  private static final int HEAD_BYTES = 64 << 10;
  private static final int TAIL_BYTES = 4 << 10;
  private static final long WINDOW_BYTES = 16 << 20;

  private final String keys;
  private final String line;

  ResultKind(String keys, String line) {
    this.keys = "([^,]+,)*" + keys + "(,[^,]+)*";
    this.line = line.replace("T", "[^\t]+").replace("N", "\\d{1,18}").replace("F", "-?[\\d.]+");
  }

  /** Whether the file holds a page of {@code report} or {@code compare}. */
  public static boolean isPage(Location file, Codec codec) throws IOException {
    try (InputStream in = open(file, codec)) {
      return head(in).contains("<title>Word report</title>\n<link rel=\"icon\" href=\"data:,\">");
    }
  }

  /**
   * Whether the file holds such a table in this format.
   *
   * @param mayHaveGroups whether a line of tsv may start with groups. If any could, most tables of
   *     an id, a text and a label would pass.
   */
  public boolean isIn(Location file, Codec codec, OutputFormat format, boolean mayHaveGroups)
      throws IOException {
    try (InputStream in = open(file, codec)) {
      return switch (format) {
        case TABLE -> isTable(head(in));
        case TSV -> isTsv(head(in), mayHaveGroups);
        case JSON, JSONL -> isJson(head(in));
        // These three characters are the bytes of a byte-order mark.
        case CSV -> head(in).split("\r\n", 2)[0].matches("\u00EF\u00BB\u00BF" + keys);
        case XLSX -> isWorkbook(in);
        case PARQUET -> isParquet(in);
      };
    }
  }

  static InputStream open(Location file, Codec codec) throws IOException {
    return codec.decompress(file.open(0), WINDOW_BYTES);
  }

  /** With a character for each byte, so that words compare as their bytes do. */
  private static String head(InputStream in) throws IOException {
    return new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
  }

  private boolean isTable(String head) {
    String first = head.split("\n", 2)[0];
    if (first.matches("No \\w+ to show\\.")) {
      return true;
    }
    return this == KWIC
        ? Pattern.compile("[^\n]+\n[ \\d]{6}\\d  ").matcher(head).lookingAt()
        : first.strip().replaceAll(" {2,}", ",").replace(' ', '_').matches(keys);
  }

  private boolean isTsv(String head, boolean mayHaveGroups) {
    List<String> lines = head.substring(0, head.lastIndexOf('\n') + 1).lines().toList();
    Pattern form = Pattern.compile((mayHaveGroups ? "([^\t]*\t)*" : "") + line);
    return (head.isEmpty() || !lines.isEmpty())
        && lines.stream().allMatch(form.asMatchPredicate())
        && (this != TOP || mayHaveGroups || isRanked(lines));
  }

  /** Texts with a label have the form of words with a count, but not their order. */
  private static boolean isRanked(List<String> lines) {
    for (int i = 1; i < lines.size(); i++) {
      String[] above = lines.get(i - 1).split("\t", -1);
      String[] row = lines.get(i).split("\t", -1);
      long fall = Long.parseLong(above[1]) - Long.parseLong(row[1]);
      if (fall < 0 || (fall == 0 && above[0].compareTo(row[0]) >= 0)) {
        return false;
      }
    }
    return true;
  }

  private boolean isJson(String head) {
    String rows =
        head.replaceFirst("^\\{(\"\\w+\":\\d+,)*\"(words|groups|matches|pairs)\":\\[", "");
    return head.isEmpty()
        || rows.equals("]}\n")
        || joined("[{,]\"(\\w+)\":", rows.split("}[,\\]\n]", 2)[0]).matches(keys);
  }

  /** A spreadsheet program that saves the file again keeps the header's text in another place. */
  private boolean isWorkbook(InputStream in) throws IOException {
    try (ZipInputStream zip = new ZipInputStream(in)) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        if (entry.getName().startsWith("xl/worksheets/")) {
          return joined("<t[^>]*>(\\w+)</t>", firstRow(zip)).matches(keys);
        }
      }
    }
    return false;
  }

  /** Reads no further, as Java's stream rejects the sizes that follow a sheet in our workbooks. */
  private static String firstRow(InputStream sheet) throws IOException {
    String end = "</row>";
    StringBuilder xml = new StringBuilder();
    while (xml.length() < HEAD_BYTES && xml.indexOf(end, xml.length() - end.length()) < 0) {
      xml.append((char) sheet.read());
    }
    return xml.toString();
  }

  private boolean isParquet(InputStream in) throws IOException {
    String tail = "";
    for (String next = head(in); !next.isEmpty(); next = head(in)) {
      tail = tail.substring(Math.max(0, tail.length() - TAIL_BYTES)) + next;
    }
    // The value follows its key after a byte for its type and one for its length.
    return joined(Pattern.quote(ParquetWriter.COLUMNS_KEY) + "(?s)..([\\w,]+)", tail).matches(keys);
  }

  /** The first group of each match, joined by commas. */
  private static String joined(String regex, String text) {
    return Pattern.compile(regex)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .collect(Collectors.joining(","));
  }
}
