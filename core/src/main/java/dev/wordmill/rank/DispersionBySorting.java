package dev.wordmill.rank;

import static java.util.Objects.requireNonNull;

import dev.wordmill.Resources;
import dev.wordmill.group.Rows;
import dev.wordmill.input.GroupNames;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.TupleKey;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Dispersion} of each word in any number of groups, over any number of parts. The sort
 * adds up the values of equal keys, and puts the sums before the parts that are measured by them:
 *
 * <pre>
 * group                             all words of the group
 * group word COUNT                  the word's count in the group
 * group word DOCUMENTS              the documents of the group that hold it
 * group word PART count size        how many parts of this size have the word so often
 * </pre>
 */
final class DispersionBySorting extends SortedRowSource {
  // The kinds of key, in the order in which they sort.
  private static final char COUNT = 'c';
  private static final char DOCUMENTS = 'd';
  private static final char PART = 'p';

  private DispersionBySorting(RowSource parts, Resources resources) throws IOException {
    super(parts.makeRoom(resources), resources);
  }

  /** Reads the parts once. Each is named by the columns of its group, and one more. */
  static DispersionBySorting of(RowSource parts, Resources resources) throws IOException {
    DispersionBySorting source = new DispersionBySorting(parts, resources);
    try {
      parts.forEach(source.new Adder());
      source.words = parts.words();
      source.sorted = source.sorter.sort();
      return source;
    } catch (IOException | RuntimeException e) {
      source.close();
      throw e;
    }
  }

  @Override
  public void forEach(Sink sink) throws IOException {
    Dispersion sums = new Dispersion();
    try (CountCursor cursor = requireNonNull(sorted).cursor()) {
      Group group = null;
      long countLeft = 0;
      while (cursor.next()) {
        TupleKey.Reader key = new TupleKey.Reader(cursor);
        Group named = SortKey.readStart(key);
        if (named != null) {
          group = new Group(named.utf8, cursor.count(), 0);
          sink.group(group);
          continue;
        }
        byte[] word = key.utf8();
        char kind = key.tag();
        if (kind == COUNT) {
          countLeft = cursor.count();
          sums.start(word, word.length, countLeft, requireNonNull(group).words());
        } else if (kind == DOCUMENTS) {
          sums.addDocuments(cursor.count());
        } else {
          long countInPart = key.number();
          sums.addParts(cursor.count(), countInPart, key.number());
          countLeft -= cursor.count() * countInPart;
          if (countLeft == 0) {
            sink.row(requireNonNull(group), sums);
          }
        }
      }
    }
  }

  /** Writes the keys. In natural order, the parts of a group follow each other. */
  private final class Adder implements Sink {
    private final SortKey key = new SortKey();
    private byte @Nullable [] lastGroup;

    private byte[] groupOf(Group part) {
      int end = Math.max(0, part.utf8.length - 1);
      while (end > 0 && part.utf8[end] != GroupNames.SEPARATOR) {
        end--;
      }
      return Arrays.copyOf(part.utf8, end);
    }

    @Override
    public void group(Group part) throws IOException {
      byte[] name = groupOf(part);
      if (!Arrays.equals(name, lastGroup)) {
        groups++;
        lastGroup = name;
      }
      sorter.add(key.ofTotals(new Group(name, 0, 0)), part.words());
    }

    @Override
    public void row(Group part, Rows row) throws IOException {
      byte[] name = groupOf(part);
      sorter.add(keyOf(name, row, COUNT), row.count());
      if (row.documents() > 0) {
        sorter.add(keyOf(name, row, DOCUMENTS), row.documents());
      }
      sorter.add(keyOf(name, row, PART).number(row.count()).number(part.words()), 1);
    }

    private TupleKey keyOf(byte[] group, Rows row, char kind) {
      return key.ofRow(group, group.length).string(row.word(), 0, row.wordLength()).tag(kind);
    }
  }
}
