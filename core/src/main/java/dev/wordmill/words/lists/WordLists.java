package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.WordmillException;
import dev.wordmill.input.FileType;
import dev.wordmill.storage.Failures;
import dev.wordmill.words.text.Characters;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Reads word lists: UTF-8 or text with a byte-order mark, one entry a line, blank lines skipped. A
 * file is read once, so it may be a pipe. The message of a failure starts with the file.
 */
public final class WordLists {
  private static final List<String> TABLES = Arrays.asList("csv", "tsv");

  private WordLists() {}

  /** Returns what each line has before any tab, so that a list of counts will do. */
  public static List<String> readStopWords(Path file, ListRoom room) throws IOException {
    return entries(read(file, room, ListRoom.BYTES_PER_CHAR), WordLists::beforeTab);
  }

  /** Returns what each line has before any tab. */
  public static List<String> readPhrases(Path file, ListRoom room) throws IOException {
    return entries(
        read(file, room, ListRoom.BYTES_PER_CHAR_IN_TRIE), line -> checkedPhrase(beforeTab(line)));
  }

  private static String beforeTab(String line) {
    return strip(line.split("\t", 2)[0]);
  }

  /** Returns each line: a word to show, and its variants. */
  public static List<String> readVariants(Path file, ListRoom room, boolean takesPhrases)
      throws IOException {
    List<String> lines = read(file, room, ListRoom.BYTES_PER_CHAR_OF_VARIANTS);
    forEachLine(lines, line -> VariantLine.check(line, takesPhrases));
    return entries(lines, line -> line);
  }

  /** Returns the entries of each category. See {@link CategoryLines}. */
  public static Map<String, List<String>> readCategories(Path file, ListRoom room)
      throws IOException {
    return CategoryLines.parse(
        read(file, room, ListRoom.BYTES_PER_CHAR_OF_VARIANTS), TABLES.contains(suffixOf(file)));
  }

  /**
   * Returns the entry of each line: jieba's form, a first column before a tab, or {@code word,9}.
   */
  public static List<String> readDictionary(Path file, ListRoom room) throws IOException {
    return entries(read(file, room, ListRoom.BYTES_PER_CHAR), DictionaryLine::entryOf);
  }

  private static List<String> entries(List<String> lines, UnaryOperator<String> entryOfLine) {
    List<String> entries = new ArrayList<>();
    forEachLine(lines, line -> entries.add(entryOfLine.apply(line)));
    return entries;
  }

  /** Passes on the lines that are not blank, and puts its number before the fault of one. */
  static void forEachLine(List<String> lines, Consumer<String> reader) {
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (!lines.get(i).isEmpty()) {
          reader.accept(lines.get(i));
        }
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("line " + (i + 1) + ": " + e.getMessage(), e);
      }
    }
  }

  /** Refuses a phrase that plainly has too many words, while its line is still known. */
  static String checkedPhrase(String entry) {
    if (new StringTokenizer(entry).countTokens() > Phrases.MOST_WORDS) {
      throw tooLong(entry, Phrases.MOST_WORDS + " words");
    }
    return entry;
  }

  /** In lower case and without its dot. */
  public static String suffixOf(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.indexOf('.') < 0 ? "" : name.substring(name.lastIndexOf('.') + 1);
  }

  private static List<String> read(Path file, ListRoom room, int bytesPerChar) throws IOException {
    String subject = file + ": ";
    try (InputStream in = Files.newInputStream(file)) {
      String suffix = suffixOf(file);
      if (FileType.isKnown(suffix) && !TABLES.contains(suffix) && !suffix.equals("md")) {
        throw new IOException("a ." + suffix + " file is not lines of text; save the list as .txt");
      }
      return lines(decode(in), room, bytesPerChar);
    } catch (WordmillException e) {
      throw new WordmillException(subject + e.getMessage(), e.remedy(), e);
    } catch (NoSuchFileException e) {
      throw new IOException(subject + "no such file", e);
    } catch (IOException e) {
      throw new IOException(
          subject + (Files.isDirectory(file) ? "it is a folder" : Failures.reason(e)), e);
    }
  }

  private static Reader decode(InputStream in) throws IOException {
    BOMInputStream text =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    Charset charset = text.hasBOM() ? Charset.forName(text.getBOMCharsetName()) : UTF_8;
    // The decoder reads ahead. A NUL in place of a bad byte is found when its line is reached.
    return new InputStreamReader(
        text, charset.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith("\0"));
  }

  /** Each line without the white space around it. Blank ones stay, so that lines can be counted. */
  private static List<String> lines(Reader text, ListRoom room, int bytesPerChar)
      throws IOException {
    // Characters are paid for as they come, since one line may be larger than the heap.
    BufferedReader reader =
        new BufferedReader(
            new FilterReader(text) {
              @Override
              public int read(char[] chars, int offset, int length) throws IOException {
                int count = super.read(chars, offset, length);
                room.take((long) bytesPerChar * Math.max(0, count));
                return count;
              }
            });
    List<String> lines = new ArrayList<>();
    for (String line = reader.readLine(); line != null; line = reader.readLine()) {
      if (line.indexOf('\0') >= 0) {
        // UTF-16 without a mark would otherwise pass for a list that matches nothing.
        throw new IOException(
            "line " + (lines.size() + 1) + ": it is not UTF-8 text; save it as UTF-8");
      }
      String entry = strip(line);
      room.take(entry.isEmpty() ? 0 : ListRoom.BYTES_PER_ENTRY);
      lines.add(entry.isEmpty() ? "" : entry);
    }
    return lines;
  }

  /** Adds the entries that are not empty. None may hold a line break. */
  public static void addEntries(Collection<String> entries, Collection<String> list) {
    for (String entry : entries) {
      if (entry.indexOf('\n') >= 0) {
        throw new IllegalArgumentException("an entry holds a line break");
      }
      if (!entry.isEmpty()) {
        list.add(entry);
      }
    }
  }

  public static IllegalArgumentException tooLong(String entry, String limit) {
    String start = entry.substring(0, entry.offsetByCodePoints(0, 20));
    return new IllegalArgumentException("'" + start + "…' is over the limit of " + limit);
  }

  public static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && Characters.isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && Characters.isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }
}
