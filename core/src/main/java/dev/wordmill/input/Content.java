package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.storage.Source;
import dev.wordmill.work.HeapClaims;
import dev.wordmill.work.MemoryReservation;
import dev.wordmill.work.ReadLimits;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One split, opened. A format reads it in one of three ways: as {@link #bytes}, as {@link #text} or
 * {@linkplain #seekable at any place}. Every failure of those names the file and the cause. The
 * format closes nothing.
 */
public final class Content implements Closeable, HeapClaims {
  /** Up to this size, a file is taken in one read. */
  private static final int SMALL_FILE = 32 << 10;

  private final FileSplit split;
  private final InputFile file;
  private final ReadSettings settings;
  private final MemoryReservation memory;
  private final Listener progress;
  private @Nullable StoredBytes stored;
  private @Nullable Peekable bytes;
  private @Nullable SplitText text;
  private @Nullable Peekable checkedText;
  private @Nullable SeekableBytes seekable;
  private long reported;
  private final MemoryReservation.Part claimed;

  /** Opens nothing yet. {@code progress} hears of each stored byte once, and of other work as 0. */
  public Content(
      FileSplit split, ReadSettings settings, MemoryReservation memory, Listener progress) {
    this.split = split;
    this.file = split.file();
    this.settings = settings;
    this.memory = memory;
    this.claimed = memory.newPart(file);
    this.progress = progress;
  }

  public FileSplit split() {
    return split;
  }

  public InputFile file() {
    return file;
  }

  public ReadSettings settings() {
    return settings;
  }

  public ReadLimits limits() {
    return memory.limits();
  }

  /** The suffix that chose the format. */
  public String suffix() {
    return FormatChoice.suffixOf(file, settings);
  }

  /** The content, decompressed. A later split starts a byte early, to see what its edge cuts. */
  public Peekable bytes() throws IOException {
    if (bytes == null) {
      StoredBytes in =
          new StoredBytes(
              file,
              Math.max(0, split.start() - 1),
              split.end(),
              position -> reportUpTo(Math.min(position, split.end()) - split.start()));
      stored = in;
      boolean isSmall = file.listed() != null && file.size() <= SMALL_FILE;
      InputStream buffered = isSmall ? new BufferedInputStream(in, (int) file.size() + 1) : in;
      bytes =
          new Peekable(
              file.codec() == Codec.NONE
                  ? buffered
                  : new Decompressed(file, in, buffered, memory.newPart(file)));
    }
    return bytes;
  }

  private void reportUpTo(long done) throws IOException {
    long fresh = Math.max(0, done - reported);
    reported += fresh;
    progress.hear(fresh);
  }

  /** The content as UTF-8 that is yet to be checked, in chunks. */
  public SplitText text() throws IOException {
    if (text == null) {
      text = SplitText.open(this, null);
    }
    return text;
  }

  /** Up to {@code most} bytes of the text before an offset, for a split that is not the first. */
  public byte[] textBefore(long offset, int most) throws IOException {
    long from = Math.max(0, offset - most);
    try (InputStream in = new StoredBytes(file, from, offset, position -> {})) {
      byte[] before = new byte[(int) (offset - from)];
      IOUtils.read(in, before);
      return SplitText.withoutMark(before, from);
    }
  }

  /**
   * The content as characters, for a parser.
   *
   * @param declared the encoding that the file claims to have, if it does
   */
  public Reader characters(@Nullable Encoding declared) throws IOException {
    text = text != null ? text : SplitText.open(this, declared);
    checkedText = text.checked(this, declared != null);
    return new InputStreamReader(Source.of(file.source(), checkedText).open(0), UTF_8);
  }

  /** The whole file. One that is compressed, piped or in an archive is held in memory for this. */
  public SeekableByteChannel seekable() throws IOException {
    if (seekable == null && file.isSeekable()) {
      seekable =
          new SeekableBytes(
              file.source(),
              file.size(),
              count -> reportUpTo(Math.min(reported + count, split.length())));
    } else if (seekable == null) {
      HeldBytes held = new HeldBytes(Source.of(file.source(), bytes()), this::claim);
      seekable = new SeekableBytes(held, held.holdAll(), count -> progress.hear(0));
    }
    return seekable;
  }

  /** Takes memory for the format until this is closed, or throws if there is too little. */
  @Override
  public void claim(long heapBytes) throws IOException {
    claimed.claim(heapBytes);
  }

  @Override
  public void release(long heapBytes) {
    claimed.release(heapBytes);
  }

  /**
   * Returns whether a word or record of this length fits, and if so has memory set aside for it.
   */
  public boolean holdText(long length) throws IOException {
    return memory.holdText(length);
  }

  @Override
  public long room() {
    return memory.left();
  }

  /** What reading has thrown, which a library may have wrapped or swallowed. */
  public @Nullable IOException failure() {
    Peekable outermost = checkedText != null ? checkedText : text != null ? text.stream() : bytes;
    IOException failure = outermost == null ? null : outermost.thrown();

    return failure != null || seekable == null ? failure : seekable.failure();
  }

  /** The early end up to which whole lines were given as the text, if there was one. */
  public @Nullable BadInputException cut() {
    return text == null ? null : text.cut();
  }

  /**
   * Throws if the file has been rewritten, once the format is done with it.
   *
   * @return the checksum to check with the other splits', if there are others
   */
  public @Nullable ReadChecksum finish() throws IOException {
    reportUpTo(split.length());
    if (file.listed() != null && stored != null) {
      ReadChecksum readChecksum = stored.readChecksum(split);
      if (readChecksum == null || !split.isWhole()) {
        return readChecksum;
      }
      ReadChecksum.check(Collections.singletonList(readChecksum));
    }
    if (seekable != null && file.isSeekable()) {
      ReadChecksum.checkUnwritten(file);
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    claimed.close();
    try {
      if (bytes != null) {
        bytes.close();
      }
    } finally {
      if (seekable != null) {
        seekable.close();
      }
    }
  }

  /** Hears a number of bytes, and may end the reading by throwing. */
  @FunctionalInterface
  public interface Listener {
    void hear(long bytes) throws IOException;
  }
}
