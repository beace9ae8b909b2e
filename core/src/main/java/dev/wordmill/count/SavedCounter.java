package dev.wordmill.count;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.block.Block;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.group.Aggregation;
import dev.wordmill.group.Keys;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.SavedPart;
import dev.wordmill.records.Operator;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.table.TableFiller;
import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.Phrases;
import java.io.IOException;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes rows of saved counts straight to the table, each by the {@link Conversion} of its result.
 */
final class SavedCounter implements Operator, WordSink {
  private final Plan plan;
  private final WordRules rules;
  private final Aggregation aggregation;
  private final TableFiller table;
  private final Keys keys;
  private final WordTotal total;
  private final boolean hasFilters;
  private final Map<Conversion, Analyzer> analyzers = new EnumMap<>(Conversion.class);

  /** The entry, as its words are respelled one by one. */
  private final Chunk respelled = new Chunk();

  // Of the row in hand.
  private @Nullable SavedPart part;
  private Conversion conversion = Conversion.NONE;
  private long count;
  private long documents;

  SavedCounter(Plan plan, TableFiller table, WordTotal total) {
    this.plan = plan;
    this.rules = plan.settings().words();
    this.aggregation = plan.settings().aggregation();
    this.table = table;
    this.keys = new Keys(table);
    this.total = total;
    this.hasFilters = !Provenance.of(plan.settings()).filters().isEmpty();
  }

  @Override
  public @Nullable Answer process(Block block) {
    throw new IllegalStateException("saved counts are not text");
  }

  @Override
  public void savedTotals(InputFile file, String group, long words, long itsDocuments)
      throws IOException {
    enter(file, group);
    // Words that are cut again have another total, which their rows add up to.
    addTotals(conversion == Conversion.CUT ? 0 : words, itsDocuments);
  }

  @SuppressWarnings("ReferenceEquality")
  private void enter(InputFile file, String group) throws BadInputException {
    if (file.savedPart() != part) {
      part = file.savedPart();
      conversion = plan.conversionOf(file);
    }
    keys.setGroup(group);
  }

  private void addTotals(long words, long itsDocuments) throws IOException {
    total.add(words);
    if (aggregation.columns().hasGroups()) {
      keys.addTotals(words, itsDocuments);
    }
  }

  @Override
  public void saved(SavedEntry entry) throws IOException {
    enter(entry.file(), entry.group());
    checkLength(entry);
    count = entry.count();
    documents = aggregation.needsDocuments() ? entry.documents() : 0;
    if (conversion == Conversion.CUT) {
      cut(entry);
      return;
    }
    // Filters may have removed words, so the rows make the total only if none was recorded.
    addTotals(entry.file().savedPart().hasTotals() ? 0 : count, 0);
    if (conversion == Conversion.LISTED) {
      add(entry.bytes(), entry.offset(), entry.length());
    } else if (conversion == Conversion.NONE) {
      addIfKept(entry.bytes(), entry.offset(), entry.length());
    } else {
      respell(entry);
      addIfKept(respelled.bytes(), 0, respelled.length());
    }
  }

  private void checkLength(SavedEntry entry) throws BadInputException {
    int wanted = plan.wordsInEachEntry();
    if (wanted > 0 && entry.words() != wanted) {
      throw BadInputException.fatal(
          entry.file()
              + ": holds "
              + kind(entry.words())
              + ", such as '"
              + textOf(entry)
              + "', but is read as counts of "
              + kind(wanted),
          Remedy.NAME_NGRAM);
    }
  }

  private static String kind(int words) {
    return words == 1 ? "single words" : words + "-grams";
  }

  private static String textOf(SavedEntry entry) {
    return new String(entry.bytes(), entry.offset(), entry.length(), UTF_8);
  }

  private Analyzer analyzer() {
    return analyzers.computeIfAbsent(conversion, this::newAnalyzer);
  }

  private Analyzer newAnalyzer(Conversion kind) {
    if (kind == Conversion.CUT) {
      return rules.newAnalyzer();
    }
    return rules
        .compiled()
        .newRespeller(kind == Conversion.RESPELL && rules.letterCase() == WordRules.Case.LOWER);
  }

  private void cut(SavedEntry entry) throws IOException {
    int end = entry.offset() + entry.length();
    for (int start = entry.offset(); start < end; ) {
      int stop = rules.tokensAreLines() ? end : endOfWord(entry.bytes(), start, end);
      if (stop > start) {
        analyzer().analyze(entry.bytes(), start, stop - start, this);
      }
      start = stop + 1;
    }
    if (!rules.only().isEmpty()) {
      for (String match : rules.words(textOf(entry))) {
        byte[] utf8 = match.getBytes(UTF_8);
        add(utf8, 0, utf8.length);
      }
    }
  }

  private void respell(SavedEntry entry) throws IOException {
    respelled.clear();
    int end = entry.offset() + entry.length();
    for (int start = entry.offset(); start < end; ) {
      int stop = plan.hasNgrams() ? endOfWord(entry.bytes(), start, end) : end;
      if (stop > start) {
        analyzer().analyze(entry.bytes(), start, stop - start, this);
      }
      respelled.append(entry.bytes(), stop, Math.min(end, stop + 1));
      start = stop + 1;
    }
  }

  private static int endOfWord(byte[] entry, int start, int end) {
    int at = start;
    while (at < end && entry[at] != ' ') {
      at++;
    }
    return at;
  }

  @Override
  public void word(byte[] bytes, int offset, int length) throws IOException {
    if (conversion != Conversion.CUT) {
      respelled.append(bytes, offset, offset + length);
      return;
    }
    leftOut();
    if (rules.only().isEmpty()) {
      add(bytes, offset, length);
    }
  }

  @Override
  public void leftOutWithoutClass() throws IOException {
    leftOut();
    total.classes.addWithoutClass(count);
  }

  @Override
  public void leftOut() throws IOException {
    addTotals(count, 0);
    total.classes.addWords(count);
  }

  /** As in the text, an n-gram is left out if any of its words is. */
  private void addIfKept(byte[] entry, int offset, int length) throws IOException {
    if (!rules.only().isEmpty()) {
      addIfListed(entry, offset, length);
      return;
    } else if (hasFilters) {
      for (int start = offset, end = offset + length; start < end; ) {
        int stop = plan.hasNgrams() ? endOfWord(entry, start, end) : end;
        if (stop > start && !rules.keeps(entry, start, stop - start)) {
          return;
        }
        start = stop + 1;
      }
    }
    add(entry, offset, length);
  }

  private void addIfListed(byte[] entry, int offset, int length) throws IOException {
    Phrases listed = rules.phrases();
    BitSet matching = listed.matching(entry, offset, offset + length);
    // The filters have tested the plain entries, but not yet what a wildcard matches.
    if (matching.isEmpty() || !rules.keeps(entry, offset, length)) {
      return;
    }
    if (!listed.hasCategories()) {
      add(entry, offset, length);
      return;
    }
    for (int i = matching.nextSetBit(0); i >= 0; i = matching.nextSetBit(i + 1)) {
      byte[] name = listed.get(i);
      add(name, 0, name.length);
    }
  }

  private void add(byte[] word, int offset, int length) throws IOException {
    if (aggregation.hasTuples()) {
      keys.of(word, offset, offset + length).add(count, documents);
    } else {
      table.add(word, offset, length, count);
    }
  }

  @Override
  public void flush() throws IOException {
    keys.flush();
  }
}
