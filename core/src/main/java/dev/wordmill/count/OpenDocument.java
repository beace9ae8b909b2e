package dev.wordmill.count;

import dev.wordmill.block.DocumentIds;

/**
 * The document that one thread is in. The thread can count it by itself only if it sees all of it.
 * Otherwise it records what it has seen under the document's id, and the merge puts that together.
 */
final class OpenDocument {
  private final DocumentIds ids;

  /** It is 0 as long as the document needs none. */
  private long id;

  private long nextPart;
  private boolean isWhole = true;

  OpenDocument(DocumentIds ids) {
    this.ids = ids;
  }

  /** Whether a block goes on with this document. If not, its end has gone to another thread. */
  boolean isContinuedBy(long document) {
    return document != 0 && document == id;
  }

  /** Hears whose words follow. See {@link dev.wordmill.block.Block#documentAfter}. */
  void enter(long document, long part) {
    isWhole = isContinuedBy(document) ? isWhole && part == nextPart : part == 0;
    id = document;
    nextPart = part + 1;
  }

  /** Whether this thread has seen all of it so far, and has recorded none of it under its id. */
  boolean isWhole() {
    return isWhole;
  }

  /** Gives up counting it whole, and returns the id under which to record its words. */
  long inParts() {
    id = id != 0 ? id : ids.next();
    isWhole = false;
    return id;
  }

  void end() {
    id = 0;
    isWhole = true;
  }
}
