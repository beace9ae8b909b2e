package dev.wordmill.count;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.block.DocumentIds;
import dev.wordmill.table.TupleKey;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.ListedRows;
import dev.wordmill.work.Budget;
import dev.wordmill.work.IntList;
import dev.wordmill.work.UnsignedBytes;
import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Counts the documents that hold each of some chosen words, and each pair of them. The chosen words
 * are the entries of the rules' list, or else a given set.
 *
 * <p>A thread can count the pairs of a document only if it sees all of it. Of any other it records
 * the words, and the ranking pairs them. The keys in the side table are:
 *
 * <pre>
 * group IN_PARTS document word    the document holds the word; the value does not matter
 * group ONE word                  the whole documents that hold the word
 * group TWO word word             those that hold both words, which are in the order of their bytes
 * </pre>
 */
public final class CooccurrenceCounter extends WordOperator {
  public static final char IN_PARTS = 'D';
  public static final char ONE = 'O';
  public static final char TWO = 'T';

  // What is known of a word of the text, where a set is given.
  private static final int NOT_LOOKED_UP = 0;
  private static final int NOT_CHOSEN = -1;

  private final @Nullable ListedRows rows;
  private final Set<String> chosen;
  private final SideKeys side;

  /** Spells the ids of the chosen words. */
  private final WordIds spellings;

  /** For each of the tokenizer's ids, that of the same word in {@link #spellings}. */
  private int[] chosenIds = {};

  // The chosen words of the open document, as a list and by id.
  private final IntList held = new IntList();
  private boolean[] isHeld = {};

  private final OpenDocument document;
  private String openGroup = "";

  /**
   * Sums for the open group, of the ids below {@link #width}. The cell of two ids is in the row of
   * the larger, and that of a word alone is on the diagonal. Other ids go straight to the table.
   */
  private long[] matrix = {};

  private final int width;
  private final IntList usedCells = new IntList();

  CooccurrenceCounter(
      WordRules rules,
      Set<String> chosen,
      Budget budget,
      Combiner combiner,
      SideKeys side,
      DocumentIds ids) {
    super(rules, rules.phrases().lookBehind(), budget.tokenCacheBytes(), combiner);
    this.rows = rules.only().isEmpty() ? null : rules.compiled().newRows();
    this.spellings = rows == null ? new WordIds() : rows.spellings();
    this.chosen = chosen;
    this.side = side;
    this.document = new OpenDocument(ids);
    this.width = (int) Math.sqrt(budget.regroupedBytes() / (double) (2 * Long.BYTES));
  }

  @Override
  void enter(long id, long part) throws IOException {
    if (!document.isContinuedBy(id)) {
      recordPart();
    }
    document.enter(id, part);
    if (!group().equals(openGroup)) {
      emptyMatrix();
      openGroup = group();
    }
  }

  @Override
  public void take(Words words) throws IOException {
    combiner.addRead(isInOverlap() ? 0 : words.size() - words.from());
    if (rows != null) {
      holdAll(rows, rows.take(words, ownEnd()));
      return;
    } else if (isInOverlap()) {
      // These words are another block's, and the last of them may be half of a merged phrase.
      return;
    }
    if (chosenIds.length < words.spellings.size()) {
      chosenIds = Arrays.copyOf(chosenIds, 2 * words.spellings.size());
    }
    for (int i = words.from(); i < words.size(); i++) {
      int word = words.ids[i];
      if (chosenIds[word] == NOT_LOOKED_UP) {
        chosenIds[word] = lookUp(words.spellings.string(word));
      }
      if (chosenIds[word] != NOT_CHOSEN) {
        hold(chosenIds[word]);
      }
    }
  }

  @Override
  void endStretch() {
    if (rows != null) {
      holdAll(rows, rows.finish());
    }
  }

  private void holdAll(ListedRows listed, int count) {
    for (int i = 0; i < count; i++) {
      hold(listed.ids()[i]);
    }
  }

  private int lookUp(String word) {
    if (!chosen.contains(word)) {
      return NOT_CHOSEN;
    }
    byte[] utf8 = word.getBytes(UTF_8);
    return spellings.add(utf8, 0, utf8.length);
  }

  private void hold(int id) {
    if (id >= isHeld.length) {
      isHeld = Arrays.copyOf(isHeld, 2 * id + 1);
    }
    if (!isHeld[id]) {
      isHeld[id] = true;
      held.add(id);
    }
  }

  @Override
  void leave(boolean endsDocument) throws IOException {
    if (!endsDocument) {
      return;
    }
    if (document.isWhole()) {
      countDocument();
    } else {
      recordPart();
    }
    document.end();
  }

  private void countDocument() throws IOException {
    int[] words = held.items;
    for (int i = 0; i < held.size; i++) {
      isHeld[words[i]] = false;
      for (int j = 0; j <= i; j++) {
        int high = Math.max(words[i], words[j]);
        int low = Math.min(words[i], words[j]);
        if (high < width) {
          addToCell(high * width + low);
        } else {
          addToTable(high, low, 1);
        }
      }
    }
    held.size = 0;
  }

  private void addToCell(int cell) {
    if (cell >= matrix.length) {
      matrix = Arrays.copyOf(matrix, Math.min(2 * cell + 1, width * width));
    }
    if (matrix[cell]++ == 0) {
      usedCells.add(cell);
    }
  }

  private void emptyMatrix() throws IOException {
    for (int i = 0; i < usedCells.size; i++) {
      int cell = usedCells.items[i];
      addToTable(cell / width, cell % width, matrix[cell]);
      matrix[cell] = 0;
    }
    usedCells.size = 0;
  }

  private void addToTable(int one, int other, long documents) throws IOException {
    TupleKey key = side.newKey().string(openGroup);
    byte[] first = spellings.bytes(one);
    byte[] second = spellings.bytes(other);
    if (one == other) {
      key.tag(ONE).string(first);
    } else if (UnsignedBytes.compare(first, second) < 0) {
      key.tag(TWO).string(first).string(second);
    } else {
      key.tag(TWO).string(second).string(first);
    }
    side.add(key, documents);
  }

  /** Leaves the open document to the ranking. More of it may follow. */
  private void recordPart() throws IOException {
    for (int i = 0; i < held.size; i++) {
      isHeld[held.items[i]] = false;
      TupleKey key = side.newKey().string(openGroup).tag(IN_PARTS).number(document.inParts());
      side.add(key.string(spellings.bytes(held.items[i])), 1);
    }
    held.size = 0;
  }

  @Override
  public void forgetIds() {
    Arrays.fill(chosenIds, NOT_LOOKED_UP);
    if (rows != null) {
      rows.forgetIds();
    }
  }

  @Override
  public void flush() throws IOException {
    recordPart();
    emptyMatrix();
  }
}
