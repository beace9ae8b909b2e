package dev.wordmill.format.text;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockBuilder;
import dev.wordmill.block.BlockRules;
import dev.wordmill.block.Divider;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.block.Paragraphs;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.Content;
import dev.wordmill.input.Cuts;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.TextCheck;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import dev.wordmill.records.WrappedLines;
import dev.wordmill.tokenize.Tokens;
import java.io.IOException;

/** The fast path: the file's own bytes become blocks, and are neither copied nor decoded. */
public final class PlainText implements Format {
  @Override
  public boolean canSplit(Content content) throws IOException {
    // A bad file is skipped whole, which no split could decide for the others.
    return !content.settings().skipsBad() && content.text().canBeSplit();
  }

  @Override
  public void read(Content content, Reading reading) throws IOException {
    new Split(content, reading).read();
  }

  /** The reading of one split. */
  private static final class Split {
    private final FileSplit split;
    private final Reading reading;
    private final BlockRules rules;
    private final Block text;
    private final TextCheck check;
    private final boolean stopsAtBadBytes;
    private final WrappedLines wrapped = new WrappedLines();
    private final ChunkReader chunks;
    private final String group;
    private long lines;

    Split(Content content, Reading reading) throws IOException {
      this.split = content.split();
      this.reading = reading;
      this.rules = reading.blocks().rules();
      this.text = reading.scratch();
      this.check = new TextCheck(content.settings());
      this.stopsAtBadBytes = !content.settings().replacesMalformed();
      // A file that fails a condition is not read at all, unless its sections may pass.
      String ofFile = reading.groupOf(content.file());
      this.group = ofFile == null ? "" : ofFile;
      ChunkReader.Unit unit =
          rules.tokens() == Tokens.LINES ? ChunkReader.Unit.LINE : ChunkReader.Unit.WORD;
      Cuts ofChunks = rules.joinsLines() ? wrapped : unit;
      // A line that is a document must lie in one split, or nobody could tell that it is one.
      Cuts ofSplits = rules.linesAreDocuments() ? ChunkReader.Unit.LINE : ofChunks;
      this.chunks = new ChunkReader(content, unit, ofChunks, ofSplits, text);
    }

    void read() throws IOException {
      Divider divider = reading.divider();
      if (divider != null) {
        readInto(divider);
        return;
      }
      BlockBuilder blocks = reading.blocks();
      boolean isPartOfDocument = !split.isWhole() && !rules.linesAreDocuments();
      if (isPartOfDocument) {
        blocks.continueDocument(DocumentIds.ofFile(split.file()));
      }
      for (byte before = chunks.lastByte(); chunks.next(text); before = chunks.lastByte()) {
        prepare();
        if (rules.linesAreDocuments()) {
          markLines(before);
        }
        blocks.add(text);
      }
      if (isPartOfDocument) {
        while (blocks.wantsOverlap() && chunks.nextPastEnd(text)) {
          prepare();
          blocks.addOverlap(text);
        }
      } else {
        endLastDocument();
        blocks.add(text);
      }
      reading.addDocuments(group, rules.linesAreDocuments() ? lines : split.start() == 0 ? 1 : 0);
    }

    private void readInto(Divider divider) throws IOException {
      while (chunks.next(text)) {
        prepare();
        divider.add(text);
      }
      endLastDocument();
      divider.add(text);
    }

    private void prepare() throws IOException {
      int firstGap = rules.joinsLines() ? wrapped.firstGap(text, 0, text.length()) : text.length();
      // Once the text has been moved or copied, an error could not say at which byte it is.
      boolean isMoved = firstGap < text.length() || reading.divider() != null;
      if (stopsAtBadBytes && (rules.needsValidText() || isMoved)) {
        check.repair(text, 0, text.length());
      }
      if (rules.joinsLines()) {
        text.setLength(wrapped.join(text, firstGap, place -> text.addBreaks(place, 1)));
      }
      text.setOpenGroup(group);
    }

    /** Ends a document at each line's end, and counts the lines that start in the chunk. */
    private void markLines(byte before) {
      byte[] bytes = text.bytes();
      lines += startsLine(before, bytes[0]) ? 1 : 0;
      for (int at = text.indexOfLineEnd(0); at < text.length(); at = text.indexOfLineEnd(at + 1)) {
        text.addEnd(at + 1);
        text.endDocument(group);
        lines += at + 1 < text.length() && startsLine(bytes[at], bytes[at + 1]) ? 1 : 0;
      }
    }

    private static boolean startsLine(byte before, byte first) {
      return before == '\n' || (before == '\r' && first != '\n');
    }

    /** Makes the text an end for the open document, and for a last line that had no break. */
    private void endLastDocument() {
      boolean isInLine = !Paragraphs.isLineEnd(chunks.lastByte());
      text.clear();
      text.append(new byte[] {(byte) (isInLine ? '\n' : ' ')}, 0, 1);
      text.addEnd(1);
      text.endDocument(group);
    }
  }
}
