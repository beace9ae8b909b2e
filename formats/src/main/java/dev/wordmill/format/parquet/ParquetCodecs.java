package dev.wordmill.format.parquet;

import static org.apache.parquet.format.CompressionCodec.GZIP;
import static org.apache.parquet.format.CompressionCodec.LZ4_RAW;
import static org.apache.parquet.format.CompressionCodec.SNAPPY;
import static org.apache.parquet.format.CompressionCodec.UNCOMPRESSED;
import static org.apache.parquet.format.CompressionCodec.ZSTD;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Codec;
import dev.wordmill.input.InputFile;
import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.format.CompressionCodec;

/** Decompresses Parquet pages with the libraries that whole files use. */
final class ParquetCodecs {
  private static final Set<CompressionCodec> READABLE =
      EnumSet.of(UNCOMPRESSED, SNAPPY, ZSTD, GZIP, LZ4_RAW);

  private ParquetCodecs() {}

  static void check(InputFile file, CompressionCodec codec) throws BadInputException {
    if (!READABLE.contains(codec)) {
      throw new BadInputException(
          file
              + ": is compressed with "
              + codec.name().toLowerCase(Locale.ROOT)
              + "; write it again with snappy, zstd, gzip or lz4_raw");
    }
  }

  /** Returns whether the stored bytes make exactly as many as {@code plain} has room for. */
  static boolean decompress(
      CompressionCodec codec, ByteBuffer stored, ByteBuffer plain, long windowBytes)
      throws IOException {
    int size = plain.remaining();
    if (codec == SNAPPY || codec == LZ4_RAW) {
      Decompressor block = codec == SNAPPY ? new SnappyDecompressor() : new Lz4Decompressor();
      return size
          == block.decompress(
              stored.array(), stored.position(), stored.remaining(), plain.array(), 0, size);
    }
    InputStream bytes =
        new ByteArrayInputStream(stored.array(), stored.position(), stored.remaining());
    try (InputStream in =
        (codec == ZSTD ? Codec.ZSTD : Codec.GZIP).decompress(bytes, windowBytes)) {
      return IOUtils.read(in, plain.array(), 0, size) == size && in.read() < 0;
    }
  }
}
