package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.WordmillException;
import dev.wordmill.words.text.Characters;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Reads word lists: UTF-8 or text with a byte-order mark, one entry a line, blank lines skipped. A
 * file is read once, so it may be a pipe. The message of a failure starts with the file.
 */
public final class WordLists {
  private WordLists() {}

  /** Returns each line without the white space around it. */
  public static List<String> readStopWords(Path file, ListRoom room) throws IOException {
    return read(file, room, ListRoom.BYTES_PER_CHAR);
  }

  /** Returns what each line has before any tab, so that a list of counts will do. */
  public static List<String> readPhrases(Path file, ListRoom room) throws IOException {
    List<String> entries = read(file, room, ListRoom.BYTES_PER_CHAR_IN_TRIE);
    entries.replaceAll(line -> line.split("\t", 2)[0]);
    return entries;
  }

  /** Returns each line: a word to show, and its variants. */
  public static List<String> readVariants(Path file, ListRoom room) throws IOException {
    return read(file, room, ListRoom.BYTES_PER_CHAR_OF_VARIANTS);
  }

  /**
   * Returns the entry of each line: jieba's form, a first column before a tab, or {@code word,9}.
   */
  public static List<String> readDictionary(Path file, ListRoom room) throws IOException {
    List<String> entries = read(file, room, ListRoom.BYTES_PER_CHAR);
    entries.replaceAll(DictionaryLine::entryOf);
    return entries;
  }

  private static List<String> read(Path file, ListRoom room, int bytesPerChar) throws IOException {
    String subject = file + ": ";
    try (InputStream in = Files.newInputStream(file)) {
      return lines(decode(in), room, bytesPerChar);
    } catch (WordmillException e) {
      throw new WordmillException(subject + e.getMessage(), e.remedy(), e);
    } catch (NoSuchFileException e) {
      throw new IOException(subject + "no such file", e);
    } catch (AccessDeniedException e) {
      throw new IOException(subject + "permission denied", e);
    } catch (CharacterCodingException e) {
      throw new IOException(subject + "it is not UTF-8 text; save it as UTF-8", e);
    } catch (IOException e) {
      throw new IOException(
          subject + (Files.isDirectory(file) ? "it is a folder" : e.getMessage()), e);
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
    return new InputStreamReader(text, charset.newDecoder());
  }

  public static List<String> lines(Reader text, ListRoom room, int bytesPerChar)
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
        throw new CharacterCodingException();
      }
      String entry = strip(line);
      if (!entry.isEmpty()) {
        room.take(ListRoom.BYTES_PER_ENTRY);
        lines.add(entry);
      }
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
