package dev.wordmill.corpus;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.wordmill.block.Block;
import dev.wordmill.block.LineCounter;
import dev.wordmill.block.Overlap;
import dev.wordmill.context.Question;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import dev.wordmill.sort.SpillFolder;
import dev.wordmill.tokenize.ClassTally;
import dev.wordmill.words.WordRules;
import dev.wordmill.work.Budget;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The question that stores all the blocks that it is given. Each thread writes its segments
 * wherever the file has room, and only their index is written in the order of the input. It must be
 * closed.
 */
public final class CorpusWriter implements Question, Closeable {
  /** The words on each side of a match that a question may ask for. */
  public static final int WIDEST_CONTEXT = 30;

  /** The words that a query may have. With the context, the overlap also holds any n-gram. */
  private static final int LONGEST_QUERY = 70;

  /** With so many documents that have no text, a segment is written for them alone. */
  private static final int MOST_FIELD_SETS = 4096;

  private final CountSettings settings;
  private final Path tempDir;
  private final SpillFolder folder;
  private final Path segmentFile;
  private final Path indexFile;
  private final FileChannel segments;
  private final DataOutputStream index;
  private final AtomicLong segmentBytes = new AtomicLong();
  private final SharedVocabulary vocabulary;
  private final FieldValues fieldValues;
  private final Queue<IndexEntry> withoutText = new ConcurrentLinkedQueue<>();
  private boolean isFinished;

  // Only the thread that delivers the answers touches these.
  private final ClassTally words = new ClassTally();
  private long entries;
  private long linesBefore;
  private long position;
  private long documentStart;

  /** The groups of the settings are the fields to keep, and the first is the file. */
  public CorpusWriter(CountSettings settings, Budget budget, Path tempDir) throws IOException {
    this.settings = settings;
    this.tempDir = tempDir;
    // The readers may need three quarters of the memory, and the tokenizers a tenth.
    vocabulary = new SharedVocabulary(budget.memoryBytes() / 7, budget.threads());
    fieldValues = new FieldValues(new StoredFields(settings.reading().grouping().fields()));
    folder = new SpillFolder(tempDir);
    segmentFile = folder.newFile();
    indexFile = folder.newFile();
    segments = FileChannel.open(segmentFile, CREATE_NEW, WRITE);
    index = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(indexFile)));
  }

  @Override
  public WordRules rules() {
    return settings.words();
  }

  @Override
  public Overlap overlap() {
    return new Plan(settings).overlap().plus(WIDEST_CONTEXT, WIDEST_CONTEXT + LONGEST_QUERY + 1);
  }

  @Override
  public Operator newOperator(long cacheBytes) {
    return new Recorder(new WordPacker(rules(), vocabulary, cacheBytes));
  }

  @Override
  public long total() {
    return words.others() + words.withoutClass();
  }

  @Override
  public ClassTally classes() {
    return words;
  }

  /** Hands the files over, once all of the input has been read. */
  public StoredCorpus finish(ReadReport report) throws IOException {
    for (IndexEntry entry : withoutText) {
      entry.position = position;
      entry.documentStart = position;
      addToIndex(entry);
    }
    try {
      index.flush();
    } catch (IOException e) {
      throw SpillFolder.cannotWrite(tempDir, e);
    }
    isFinished = true;
    StoredFields fields =
        new StoredFields(settings.reading().grouping().fields(), report::hasGivenUp);
    return new StoredCorpus(
        settings,
        overlap(),
        new StoredCorpus.Files(folder, segmentFile, indexFile, entries, vocabulary),
        fields,
        fieldValues.of(fields));
  }

  private void addToIndex(IndexEntry entry) throws IOException {
    try {
      entry.write(index);
      entries++;
    } catch (IOException e) {
      throw SpillFolder.cannotWrite(tempDir, e);
    }
  }

  /** Removes the files, unless they have been handed over. */
  @Override
  public void close() throws IOException {
    try {
      segments.close();
      index.close();
    } finally {
      if (!isFinished) {
        folder.close();
      }
    }
  }

  /** One thread's share. */
  private final class Recorder implements Operator {
    private final WordPacker packer;
    private final SegmentWriter writer = new SegmentWriter();

    Recorder(WordPacker packer) {
      this.packer = packer;
    }

    @Override
    public Answer process(Block block) throws IOException {
      ClassTally ownWords = packer.pack(block);
      return new Stored(block, write(block), ownWords);
    }

    @Override
    public void documents(String group, long number) throws IOException {
      writer.addDocuments(group, number);
      if (writer.fieldSets() >= MOST_FIELD_SETS) {
        flush();
      }
    }

    @Override
    public void flush() throws IOException {
      Block empty = new Block();
      packer.pack(empty);
      withoutText.add(write(empty));
    }

    private IndexEntry write(Block block) throws IOException {
      ByteBuffer segment = writer.write(block, packer, fieldValues);
      IndexEntry entry = new IndexEntry();
      entry.offset = segmentBytes.getAndAdd(segment.remaining());
      entry.headerBytes = writer.headerBytes();
      try {
        while (segment.hasRemaining()) {
          segments.write(segment, entry.offset + segment.position());
        }
      } catch (IOException e) {
        throw SpillFolder.cannotWrite(tempDir, e);
      }
      return entry;
    }
  }

  /** A segment that has been written, and waits for its place in the index. */
  private final class Stored implements Operator.Answer {
    private static final int HEAP_BYTES = 256;

    private final IndexEntry entry;
    private final ClassTally ownWords;
    private final boolean startsFile;
    private final boolean continuesDocument;
    private final long lines;
    private final int ownBytes;

    /** How much of the own text stands before the last document's end, or -1 if none ends. */
    private int bytesOfEnded = -1;

    Stored(Block block, IndexEntry entry, ClassTally ownWords) {
      this.entry = entry;
      this.ownWords = ownWords;
      startsFile = block.startsFile();
      continuesDocument = block.partAfter(0) > 0;
      entry.leavesDocumentOpen = block.leavesDocumentOpen();
      lines = new LineCounter(block).linesBefore(block.ownEnd());
      ownBytes = block.ownEnd() - block.ownStart();
      for (int end = block.endCount() - 1; end >= 0 && bytesOfEnded < 0; end--) {
        bytesOfEnded = block.endsDocument(end) ? block.end(end) - block.ownStart() : -1;
      }
    }

    @Override
    public int heapBytes() {
      return HEAP_BYTES;
    }

    @Override
    public boolean deliver() throws IOException {
      entry.linesBefore = startsFile ? 0 : linesBefore;
      entry.position = position;
      entry.documentStart = continuesDocument ? documentStart : position;
      addToIndex(entry);
      linesBefore = entry.linesBefore + lines;
      documentStart = bytesOfEnded < 0 ? entry.documentStart : position + bytesOfEnded;
      position += ownBytes;
      words.add(ownWords);
      return true;
    }
  }
}
