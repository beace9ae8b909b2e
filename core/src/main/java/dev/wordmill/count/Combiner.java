package dev.wordmill.count;

import dev.wordmill.block.Block;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.group.Aggregation;
import dev.wordmill.group.KeptPostings;
import dev.wordmill.group.Keys;
import dev.wordmill.group.PostingsLog;
import dev.wordmill.table.TableFiller;
import dev.wordmill.tokenize.ClassTally;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sums one thread's numbered words before they become keys of the shared table, which costs far
 * more for each.
 *
 * <p><b>Groups.</b> Words are summed for one group at a time. Where groups alternate from record to
 * record, that would sum little. So the documents of a group that has had its turn are put aside,
 * as numbers, and are summed together when the memory for that is full. Of records in the groups A,
 * B, A, B, the first is summed, and passed on when B comes. Both of B are summed, and the second of
 * A is put aside. On one machine the sums stay numbers, in a {@link PostingsLog}.
 *
 * <p><b>Documents.</b> A word's documents can be summed only if this thread sees each of them
 * whole. Otherwise the word gets a {@linkplain Keys key} with the document's id. If two threads
 * both meet {@code tea} in document 7, they write the same key, and so it counts as one document.
 */
final class Combiner {
  /** With more, each would gather too little. */
  private static final int MOST_GROUPS = 4096;

  /** Stands for the end of a document among the numbers that are put aside. */
  private static final int DOCUMENT_END = -1;

  private static final int[] ONE_END = {DOCUMENT_END};

  private static final int FIRST_PAGE = 64;
  private static final int LARGEST_PAGE = 64 << 10;

  private final Aggregation aggregation;
  private final TableFiller table;
  private final Keys keys;
  private final @Nullable PostingsLog log;
  private final WordTotal total;
  private final IdCounts counts;
  private final long mostAside;
  private WordIds spellings = new WordIds();

  private final Map<String, Group> groups = new HashMap<>();
  private final Deque<int[]> sparePages = new ArrayDeque<>();
  private long aside;
  private long nameChars;

  /** The group whose words {@link #counts} holds. */
  private Group summed = new Group("");

  /** The group of the open document. Unless it is {@link #summed}, its words are put aside. */
  private Group open = summed;

  private final OpenDocument document;

  Combiner(
      Aggregation aggregation,
      TableFiller table,
      @Nullable KeptPostings postings,
      WordTotal total,
      DocumentIds ids,
      long memoryBytes) {
    this.aggregation = aggregation;
    this.table = table;
    this.keys = new Keys(table);
    this.log =
        postings == null
            ? null
            : new PostingsLog(postings, table, keys, aggregation.needsDocuments(), memoryBytes);
    this.total = total;
    this.document = new OpenDocument(ids);
    this.counts = new IdCounts(aggregation.needsDocuments());
    this.mostAside = memoryBytes / Integer.BYTES;
    groups.put(open.name, open);
  }

  /** Says what the numbers stand for. Before those change their meaning, call {@link #flush}. */
  void spellWith(WordIds words) {
    spellings = words;
  }

  /** Says whose words follow. See {@link Block#documentAfter} and {@link Block#partAfter}. */
  void enter(String group, long id, long part) throws IOException {
    if (!document.isContinuedBy(id)) {
      separateOpenDocument();
    }
    document.enter(id, part);
    if (!group.equals(open.name)) {
      open = groupNamed(group);
    }
    if (!isSummed(open) && (id != 0 || !open.hasHadTurn)) {
      takeCounts();
      summed = open;
    }
    open.hasHadTurn = true;
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean isSummed(Group group) {
    return group == summed;
  }

  /** Long names take memory too. */
  private boolean hasManyGroups() {
    return groups.size() >= MOST_GROUPS || nameChars > Math.max(MOST_GROUPS, mostAside / 4);
  }

  private Group groupNamed(String name) throws IOException {
    if (!groups.containsKey(name)) {
      if (hasManyGroups()) {
        sumAllGroups();
      }
      nameChars += name.length();
    }
    return groups.computeIfAbsent(name, Group::new);
  }

  /** Counts each of these words once. One that is {@link Words#LEFT_OUT} is ignored. */
  void add(int[] words, int from, int to) throws IOException {
    if (isSummed(open)) {
      counts.reserve(spellings.size());
      counts.add(words, from, to);
    } else {
      open.putAside(words, from, to);
    }
    if (aside > mostAside || counts.isNearOverflow()) {
      sumAllGroups();
    }
  }

  void addClasses(ClassTally classes) {
    total.classes.add(classes);
  }

  /** Adds to the total of words that were read, whether or not they are counted. */
  void addRead(long words) throws IOException {
    total.add(words);
    open.words += words;
  }

  /** The same for any group, between two blocks. */
  void addRead(String group, long words) throws IOException {
    total.add(words);
    groupNamed(group).words += words;
  }

  void endDocument() throws IOException {
    if (!isSummed(open)) {
      open.putAside(ONE_END, 0, aggregation.needsDocuments() ? 1 : 0);
    } else if (document.isWhole()) {
      counts.endDocument();
    } else {
      separateOpenDocument();
    }
    document.end();
  }

  /** Adds to a group's number of documents, including documents without words. */
  void addDocuments(String group, long number) throws IOException {
    if (aggregation.columns().hasGroups()) {
      groupNamed(group).documents += number;
    }
  }

  /** Passes all figures on. A document may be open, and may go on afterwards. */
  void flush() throws IOException {
    sumAllGroups();
    if (log != null) {
      log.flush(spellings);
    }
    keys.flush();
  }

  private void sumAllGroups() throws IOException {
    takeCounts();
    for (Group group : groups.values()) {
      if (!group.name.equals(open.name)) {
        sumAside(group);
      }
    }
    // The open document comes last, as it may lie among what was put aside and has no end there.
    sumAside(open);
    for (Group group : groups.values()) {
      if (aggregation.columns().hasGroups()) {
        keys.setGroup(group.name);
        keys.addTotals(group.words, group.documents);
      }
      group.words = 0;
      group.documents = 0;
    }
    if (hasManyGroups()) {
      nameChars = 0;
      groups.clear();
      groups.put(open.name, open);
    }
    aside = 0;
  }

  private void sumAside(Group group) throws IOException {
    summed = group;
    counts.reserve(spellings.size());
    for (int[] page = group.pages.poll(); page != null; page = group.pages.poll()) {
      int length = group.pages.isEmpty() ? group.filled : page.length;
      int from = 0;
      for (int at = 0; at < length && aggregation.needsDocuments(); at++) {
        if (page[at] == DOCUMENT_END) {
          counts.add(page, from, at);
          counts.endDocument();
          from = at + 1;
        }
      }
      counts.add(page, from, length);
      if (page.length == LARGEST_PAGE) {
        sparePages.push(page);
      }
    }
    takeCounts();
  }

  private void takeCounts() throws IOException {
    separateOpenDocument();
    if (log != null && counts.size() > 0) {
      log.beginTurn(summed.name, counts.size());
      counts.takeAll(log::add);
      if (log.isFull()) {
        log.flush(spellings);
      }
    } else if (aggregation.hasTuples()) {
      counts.takeAll((id, count, documents) -> keyOf(id).add(count, documents));
    } else {
      counts.takeAll(
          (id, count, documents) ->
              table.add(
                  spellings.text().array(), spellings.start(id), spellings.length(id), count));
    }
  }

  /** Gives the open document's words keys with its id, in place of counting it as a whole one. */
  private void separateOpenDocument() throws IOException {
    if (counts.hasOpenDocument()) {
      long documentId = document.inParts();
      counts.takeOpenDocument((id, count, documents) -> keyOf(id).addPartOfDocument(documentId));
    }
  }

  private Keys keyOf(int id) throws IOException {
    keys.setGroup(summed.name);
    return keys.of(spellings.text(), spellings.start(id), spellings.length(id));
  }

  /** What this thread knows of a group and has not yet passed on. */
  private final class Group {
    final String name;
    long words;
    long documents;
    boolean hasHadTurn;

    /** The numbers that were put aside. All pages but the last are full. */
    final Deque<int[]> pages = new ArrayDeque<>(2);

    int filled;

    Group(String name) {
      this.name = name;
    }

    void putAside(int[] numbers, int from, int to) {
      for (int at = from; at < to; ) {
        if (pages.isEmpty() || filled == pages.getLast().length) {
          // Pages double, so that thousands of small groups waste little.
          int length = pages.isEmpty() ? FIRST_PAGE : Math.min(2 * filled, LARGEST_PAGE);
          pages.add(
              length == LARGEST_PAGE && !sparePages.isEmpty() ? sparePages.pop() : new int[length]);
          filled = 0;
          aside += length;
        }
        int count = Math.min(to - at, pages.getLast().length - filled);
        System.arraycopy(numbers, at, pages.getLast(), filled, count);
        filled += count;
        at += count;
      }
    }
  }
}
