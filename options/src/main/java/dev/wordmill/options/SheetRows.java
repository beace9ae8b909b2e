package dev.wordmill.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.Resources;
import dev.wordmill.Wordmill;
import dev.wordmill.block.Block;
import dev.wordmill.block.Overlap;
import dev.wordmill.context.Question;
import dev.wordmill.records.Operator;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.ListRoom;
import dev.wordmill.words.lists.WordLists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Reads a table of categories that is a workbook. It is read like any input, in which a row is a
 * document and a cell is a value.
 */
final class SheetRows implements Question {
  private final ListRoom room;
  private final List<List<String>> rows = new ArrayList<>();
  private List<String> row = new ArrayList<>();
  private final StringBuilder cell = new StringBuilder();

  private SheetRows(ListRoom room) {
    this.room = room;
  }

  static boolean isWorkbook(Path file) {
    return Arrays.asList("xlsx", "xls", "ods").contains(WordLists.suffixOf(file));
  }

  /** The cells that hold text, of each row that has any. */
  static List<List<String>> of(Path file, ListRoom room) throws IOException {
    Wordmill reader = Wordmill.builder().resources(Resources.defaults().withThreads(1)).build();
    SheetRows sheets = new SheetRows(room);
    reader.read(reader.list(Collections.singletonList(file.toString()), null), sheets);
    return sheets.rows;
  }

  @Override
  public WordRules rules() {
    return WordRules.WHITESPACE;
  }

  @Override
  public Overlap overlap() {
    return Overlap.NONE;
  }

  @Override
  public Operator newOperator(long cacheBytes) {
    return block -> {
      Block copy = new Block();
      copy.copyFrom(block);
      return new Operator.Answer() {
        @Override
        public int heapBytes() {
          return copy.length();
        }

        @Override
        public boolean deliver() throws IOException {
          add(copy);
          return true;
        }
      };
    };
  }

  private void add(Block block) throws IOException {
    room.take((long) ListRoom.BYTES_PER_CHAR_OF_VARIANTS * block.length());
    int start = 0;
    for (int end = 0; end < block.endCount(); start = block.end(end++)) {
      cell.append(new String(block.bytes(), start, block.end(end) - start, UTF_8));
      row.add(cell.toString());
      cell.setLength(0);
      if (block.endsDocument(end)) {
        rows.add(row);
        row = new ArrayList<>();
      }
    }
    cell.append(new String(block.bytes(), start, block.length() - start, UTF_8));
  }

  @Override
  public void flush() {}

  @Override
  public long total() {
    return rows.size();
  }
}
