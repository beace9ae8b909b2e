package dev.wordmill.corpus;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * What is known of a segment without reading it. The entries lie in a file of their own, in the
 * order of the input.
 *
 * <p>A <em>position</em> counts the bytes of own text from the start of the corpus.
 */
final class IndexEntry {
  static final int BYTES = 4 * Long.BYTES + Integer.BYTES + 1;

  // Where the segment lies in its file, and how long its header is.
  long offset;
  int headerBytes;

  /** The lines, or records, of its file that have ended before it. */
  long linesBefore;

  /** The position of its first own byte. */
  long position;

  /** The position at which the document of that byte starts. It never decreases. */
  long documentStart;

  /** Whether its last document goes on in the next segment. */
  boolean leavesDocumentOpen;

  void write(DataOutput out) throws IOException {
    out.writeLong(offset);
    out.writeInt(headerBytes);
    out.writeLong(linesBefore);
    out.writeLong(position);
    out.writeLong(documentStart);
    out.writeBoolean(leavesDocumentOpen);
  }

  static IndexEntry read(ByteBuffer in) {
    IndexEntry entry = new IndexEntry();
    entry.offset = in.getLong();
    entry.headerBytes = in.getInt();
    entry.linesBefore = in.getLong();
    entry.position = in.getLong();
    entry.documentStart = in.getLong();
    entry.leavesDocumentOpen = in.get() != 0;
    return entry;
  }
}
