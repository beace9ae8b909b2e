package dev.wordmill.format.archive;

import dev.wordmill.fault.BadInputException.Kind;
import dev.wordmill.input.Content;
import dev.wordmill.input.Peekable;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import dev.wordmill.storage.BulkInputStream;
import dev.wordmill.storage.Failures;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A tar archive, read as a stream. Links are skipped, as a stream cannot go back to a target. */
public final class Tar implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    new Entries(content).readAll(new Members(content, reading), reading);
  }

  /** The archive, as a stream of the current member's bytes. */
  private static final class Entries extends BulkInputStream {
    private static final int RECORD_BYTES = 512;

    /** In an incremental archive of GNU tar. */
    private static final byte FOLDER_WITH_LIST = 'D';

    private final Content content;
    private final BufferedInputStream bytes;
    private TarArchiveInputStream tar;
    private boolean hasEndMark;
    private @Nullable IOException failure;

    Entries(Content content) throws IOException {
      this.content = content;
      this.bytes = new FullReads(content.bytes());
      this.tar = open();
    }

    private TarArchiveInputStream open() {
      return new TarArchiveInputStream(bytes, RECORD_BYTES, RECORD_BYTES, "UTF-8") {
        @Override
        protected boolean isEOFRecord(byte @Nullable [] record) {
          // The library takes a cut between members for the end.
          boolean isEnd = super.isEOFRecord(record);
          hasEndMark |= isEnd && record != null;
          return isEnd;
        }
      };
    }

    void readAll(Members members, Reading reading) throws IOException {
      TarArchiveEntry entry = next(true);
      reading.commit();
      for (; entry != null; entry = next(false)) {
        if (entry.getLinkFlag() == FOLDER_WITH_LIST) {
          // The library does not expect a folder to have data.
          IOUtils.skip(bytes, (entry.getSize() + RECORD_BYTES - 1) / RECORD_BYTES * RECORD_BYTES);
        }
        boolean isFile =
            entry.isFile()
                && !entry.isLink()
                && !entry.isSymbolicLink()
                && !entry.isFIFO()
                && !entry.isCharacterDevice()
                && !entry.isBlockDevice();
        if (!entry.isDirectory() && members.admits(entry.getName(), entry.getRealSize(), isFile)) {
          members.read(entry.getName(), entry.getRealSize(), this);
        }
      }
      members.end();
    }

    private @Nullable TarArchiveEntry next(boolean isFirst) throws IOException {
      if (failure != null) {
        throw failure;
      }
      try {
        TarArchiveEntry entry = tar.getNextEntry();
        // Archives that were joined have zeros between them, and the last has a checksum after it.
        while (entry == null && hasEndMark && skipsZerosToMore()) {
          hasEndMark = false;
          tar = open();
          entry = tar.getNextEntry();
        }
        if (entry == null ? !hasEndMark : !entry.isCheckSumOK()) {
          throw entry == null
              ? new EOFException()
              : new IOException("a header has a wrong checksum");
        }
        return entry;
      } catch (IOException | RuntimeException e) {
        throw explain(e, isFirst);
      }
    }

    private boolean skipsZerosToMore() throws IOException {
      int next;
      do {
        bytes.mark(1);
        next = bytes.read();
      } while (next == 0);
      bytes.reset();
      return next > 0;
    }

    @Override
    protected int readSome(byte[] target, int offset, int length) throws IOException {
      try {
        return tar.read(target, offset, length);
      } catch (IOException | RuntimeException e) {
        throw explain(e, false);
      }
    }

    private IOException explain(Exception cause, boolean isAtStart) throws IOException {
      failure = failure != null ? failure : content.failure();
      if (failure == null) {
        boolean isCut = bytes.read() < 0;
        String reason = isCut ? "it ends too early" : Failures.reason(cause);
        Kind kind = isAtStart ? Kind.BAD : isCut ? Kind.CUT : Kind.FATAL;
        failure = Damage.of(content, reason, kind).causedBy(cause);
      }
      return failure;
    }
  }

  /**
   * In a sparse member, the library takes a short read or skip for the end of a stretch of data.
   */
  private static final class FullReads extends BufferedInputStream {
    FullReads(Peekable in) {
      super(in, 32 << 10);
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
      int done = super.read(bytes, offset, length);
      try {
        for (int count = done; count > 0 && done < length; done += Math.max(0, count)) {
          count = super.read(bytes, offset + done, length - done);
        }
      } catch (IOException thrownAgainByTheNextRead) {
        // What came before a cut is still of use.
      }
      return done;
    }

    @Override
    public synchronized long skip(long count) throws IOException {
      return IOUtils.skip(this, count);
    }
  }
}
