package dev.wordmill.input;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import com.github.luben.zstd.util.Native;
import dev.wordmill.codec.Bzip2Stream;
import dev.wordmill.codec.HadoopBlockStream;
import dev.wordmill.codec.JoinedStreams;
import dev.wordmill.codec.ZlibStreams;
import dev.wordmill.codec.ZstdFrames;
import dev.wordmill.work.MemoryReservation;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.tukaani.xz.ArrayCache;
import org.tukaani.xz.BasicArrayCache;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZInputStream;
import org.tukaani.xz.XZOutputStream;

/** The libraries behind each {@link Codec}, kept apart so that plain input loads none of them. */
final class CodecStreams {
  private static final int BUFFER_BYTES = 32 << 10;

  private static final int LARGEST_ZSTD_WINDOW_LOG = 31;

  private CodecStreams() {}

  static InputStream decompress(Codec codec, InputStream stored, MemoryReservation.Part window)
      throws IOException {
    InputStream in = buffered(stored);
    // Other programs write an empty file for no blocks. In the other formats it is a cut one.
    in.mark(1);
    if (in.read() < 0 && codec != Codec.SNAPPY && codec != Codec.LZ4) {
      throw new EOFException();
    }
    in.reset();
    switch (codec) {
      case GZIP:
        // The JDK's reader stops without a word at a damaged second header.
        return new JoinedStreams(in);
      case BZIP2:
        return new Bzip2Stream(in, window);
      case XZ:
        return new XZInputStream(in, new ClaimedArrays(window));
      case ZSTD:
        loadZstd();
        return new ZstdInputStreamNoFinalizer(new ZstdFrames(in, window))
            .setLongMax(LARGEST_ZSTD_WINDOW_LOG);
      case DEFLATE:
        return new ZlibStreams(in);
      case SNAPPY:
        return new HadoopBlockStream(in, new SnappyDecompressor(), window);
      case LZ4:
        return new HadoopBlockStream(in, new Lz4Decompressor(), window);
      default:
        throw new AssertionError(codec);
    }
  }

  static InputStream buffered(InputStream stored) {
    return stored instanceof BufferedInputStream
        ? stored
        : new BufferedInputStream(stored, BUFFER_BYTES);
  }

  static OutputStream compress(Codec codec, OutputStream stored) throws IOException {
    OutputStream out = new BufferedOutputStream(stored, BUFFER_BYTES);
    switch (codec) {
      case GZIP:
        return new GZIPOutputStream(out, BUFFER_BYTES);
      case BZIP2:
        return new BZip2CompressorOutputStream(out);
      case XZ:
        return new XZOutputStream(out, new LZMA2Options(1));
      case ZSTD:
        loadZstd();
        return new ZstdOutputStreamNoFinalizer(out).setChecksum(true);
      case DEFLATE:
        return new DeflaterOutputStream(out);
      case SNAPPY:
        return new SnappyHadoopStreams().createOutputStream(HadoopBlockStream.neverEmpty(out));
      case LZ4:
        return new Lz4HadoopStreams().createOutputStream(HadoopBlockStream.neverEmpty(out));
      default:
        throw new AssertionError(codec);
    }
  }

  private static void loadZstd() throws IOException {
    try {
      Native.load();
    } catch (LinkageError e) {
      throw new IOException(
          "zstd's native library cannot be unpacked into "
              + System.getProperty("java.io.tmpdir")
              + " and loaded; set TMPDIR to a folder that has room and allows programs",
          e);
    }
  }

  /**
   * Gives xz its windows, which are used again: a file of one line asks for 8 MiB like any other.
   */
  private static final class ClaimedArrays extends ArrayCache {
    private final MemoryReservation.Part window;

    ClaimedArrays(MemoryReservation.Part window) {
      this.window = window;
    }

    @Override
    public byte[] getByteArray(int size, boolean fillWithZeros) {
      try {
        window.claim(size);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return BasicArrayCache.getInstance().getByteArray(size, fillWithZeros);
    }

    /** One block's arrays are put back together, before the next block takes its own. */
    @Override
    public void putArray(byte[] array) {
      BasicArrayCache.getInstance().putArray(array);
      window.close();
    }
  }
}
