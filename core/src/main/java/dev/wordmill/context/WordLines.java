package dev.wordmill.context;

import dev.wordmill.block.LineCounter;
import dev.wordmill.block.Overlap;
import dev.wordmill.input.Chunk;
import dev.wordmill.records.Operator;
import dev.wordmill.tokenize.ClassTally;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Asks for the words of each line or record, on one line and apart by spaces. */
public final class WordLines implements Question {
  /** More line breaks in a row than this are held as a number, as there may be millions. */
  private static final int MOST_BREAKS_SPELLED = 64;

  private final WordRules rules;
  private final OutputStream out;
  private boolean isInLine;
  private final ClassTally classes = new ClassTally();
  private long total;

  /** Each write to {@code out} is whole characters of UTF-8. */
  public WordLines(WordRules rules, OutputStream out) {
    if (!rules.only().isEmpty()) {
      throw new IllegalArgumentException("the text as words does not go with a list to count");
    }
    this.rules = rules;
    this.out = out;
  }

  @Override
  public WordRules rules() {
    return rules;
  }

  @Override
  public Overlap overlap() {
    return Overlap.NONE;
  }

  @Override
  public Operator newOperator(long cacheBytes) {
    Tokenizer tokenizer = new Tokenizer(rules.tokens(), rules.newAnalyzer(), 0, cacheBytes);
    return block -> {
      Written lines = new Written(block.length());
      LineCounter counter = new LineCounter(block);
      tokenizer.tokenize(block, 0, block.length(), words -> lines.add(words, counter));
      lines.endLines(counter.linesBefore(block.length()));
      lines.itsClasses = tokenizer.takeClasses();
      return lines;
    };
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  /** All words that were read, before any filter. */
  @Override
  public long total() {
    return total;
  }

  @Override
  public ClassTally classes() {
    return classes;
  }

  /** The output for one block. */
  private final class Written implements Operator.Answer {
    private final Chunk text = new Chunk();

    /** For each long run of line breaks, its place in the text and its length. */
    private final List<long[]> longRuns = new ArrayList<>();

    private ClassTally itsClasses = new ClassTally();
    private long read;
    private long ended;
    private boolean hasWordInLine;

    Written(int usualBytes) {
      text.reserve(usualBytes);
    }

    void add(Words words, LineCounter counter) {
      WordIds spellings = words.spellings;
      read += words.size() - words.from();
      for (int word = words.from(); word < words.size(); word++) {
        int id = words.ids[word];
        if (id != Words.LEFT_OUT) {
          endLines(counter.linesBefore(words.start(word)));
          if (hasWordInLine) {
            put(' ');
          }
          int start = spellings.start(id);
          text.append(spellings.text().array(), start, start + spellings.length(id));
          hasWordInLine = true;
        }
      }
    }

    /** Writes line breaks until there have been so many in this block. */
    void endLines(long lines) {
      if (lines - ended > MOST_BREAKS_SPELLED) {
        put('\n');
        longRuns.add(new long[] {text.length(), lines - ended - 2});
        ended = lines - 1;
      }
      for (; ended < lines; ended++) {
        put('\n');
        hasWordInLine = false;
      }
    }

    private void put(char c) {
      text.reserve(text.length() + 1);
      text.bytes()[text.length()] = (byte) c;
      text.setLength(text.length() + 1);
    }

    @Override
    public int heapBytes() {
      return text.bytes().length + MOST_BREAKS_SPELLED * longRuns.size();
    }

    @Override
    public boolean deliver() throws IOException {
      total += read;
      classes.add(itsClasses);
      if (text.length() == 0) {
        return true;
      }
      if (isInLine && text.bytes()[0] != '\n') {
        out.write(' ');
      }
      int written = 0;
      for (long[] run : longRuns) {
        out.write(text.bytes(), written, (int) run[0] - written);
        written = (int) run[0];
        writeBreaks(run[1]);
      }
      out.write(text.bytes(), written, text.length() - written);
      isInLine = text.bytes()[text.length() - 1] != '\n';
      return true;
    }

    private void writeBreaks(long count) throws IOException {
      byte[] breaks = new byte[(int) Math.min(count, 8 << 10)];
      Arrays.fill(breaks, (byte) '\n');
      for (long left = count; left > 0; left -= breaks.length) {
        out.write(breaks, 0, (int) Math.min(left, breaks.length));
      }
    }
  }
}
