package dev.wordmill.hadoop.fs;

import static java.util.Objects.requireNonNull;

import dev.wordmill.storage.BulkInputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Reads one version of an S3 object, and asks the store for little more than is read.
 *
 * <p>Left alone, S3A looks an object up whenever it is opened, and asks for all from the position
 * to the object's end. Here it is handed the status instead, whose ETag it sends with each request.
 * Under its policy for random access a request is as long as the readahead, so that is set before
 * each: first to the stretch that the reader expects to need, and then to growing pieces.
 */
final class S3Stream extends BulkInputStream {
  private static final long SMALLEST_PIECE = 64 << 10;

  /** A piece is this fraction of what was read past the likely end. At most one piece is wasted. */
  private static final int PIECE_DIVISOR = 6;

  /** Hadoop has had it since 3.3, and we are built against 2.7. */
  private static final @Nullable Method OPEN_FILE =
      Arrays.stream(FileSystem.class.getMethods())
          .filter(method -> method.getName().equals("openFile"))
          .filter(method -> method.getParameterTypes()[0] == Path.class)
          .findFirst()
          .orElse(null);

  private final FSDataInputStream in;
  private final long likelyEnd;
  private long position;
  private long requestEnd;

  private S3Stream(FSDataInputStream in, long offset, long likelyEnd) {
    this.in = in;
    this.position = offset;
    this.requestEnd = offset;
    this.likelyEnd = likelyEnd;
  }

  /** Whether this file system's objects can be read in this way. */
  static boolean suits(FileSystem files) {
    return OPEN_FILE != null && S3Settings.readsByEtag(files);
  }

  /** Opens the version of an object that {@code status} describes. This sends no request. */
  static S3Stream open(FileSystem files, FileStatus status, long offset, long likelyEnd)
      throws IOException {
    FSDataInputStream in = openFile(files, status);
    in.seek(offset);
    return new S3Stream(in, offset, Math.min(likelyEnd, status.getLen()));
  }

  private static FSDataInputStream openFile(FileSystem files, FileStatus status)
      throws IOException {
    try {
      Method openFile = requireNonNull(OPEN_FILE);
      Object builder = openFile.invoke(files, status.getPath());
      Class<?> type = openFile.getReturnType();
      type.getMethod("withFileStatus", FileStatus.class).invoke(builder, status);
      Method option = type.getMethod("opt", String.class, String.class);
      option.invoke(builder, "fs.option.openfile.read.policy", "random");
      // The same option, by its name before Hadoop 3.3.5.
      option.invoke(builder, "fs.s3a.experimental.input.fadvise", "random");
      Object opening = type.getMethod("build").invoke(builder);
      return (FSDataInputStream) ((CompletableFuture<?>) opening).join();
    } catch (ReflectiveOperationException | CompletionException e) {
      Throwable cause = e.getCause() != null ? e.getCause() : e;
      throw cause instanceof IOException ? (IOException) cause : new IOException(cause);
    }
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    if (position >= requestEnd) {
      long piece = position < likelyEnd ? likelyEnd - position : pieceAfterLikelyEnd(length);
      in.setReadahead(piece);
      requestEnd = position + piece;
    }
    try {
      int count = in.read(bytes, offset, (int) Math.min(length, requestEnd - position));
      position += Math.max(0, count);
      return count;
    } catch (IOException e) {
      boolean isReplaced = e.getClass().getSimpleName().equals("RemoteFileChangedException");
      throw isReplaced ? new IOException("it was replaced while it was being counted", e) : e;
    }
  }

  /** A long read, such as of a Parquet page, also fetches the short header that may follow it. */
  private long pieceAfterLikelyEnd(int wanted) {
    long least = wanted > SMALLEST_PIECE ? wanted + SMALLEST_PIECE : SMALLEST_PIECE;
    return Math.max(least, (position - likelyEnd) / PIECE_DIVISOR);
  }

  @Override
  public void close() throws IOException {
    try (FSDataInputStream closing = in) {
      // To keep its connection, S3A would download what is left of a request, up to the readahead.
      closing.setReadahead(SMALLEST_PIECE);
    }
  }
}
