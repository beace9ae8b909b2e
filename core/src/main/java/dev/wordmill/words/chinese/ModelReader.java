package dev.wordmill.words.chinese;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Reads the arrays of a model, as the module language-data writes them. */
final class ModelReader {
  private final DataInputStream in;

  ModelReader(InputStream in) {
    this.in = new DataInputStream(in);
  }

  char[] chars() throws IOException {
    ByteBuffer bytes = next();
    char[] chars = new char[bytes.remaining() / Character.BYTES];
    bytes.asCharBuffer().get(chars);
    return chars;
  }

  int[] ints() throws IOException {
    ByteBuffer bytes = next();
    int[] ints = new int[bytes.remaining() / Integer.BYTES];
    bytes.asIntBuffer().get(ints);
    return ints;
  }

  /** Reads the sizes of ranges that lie end to end, and returns their starts and the last end. */
  int[] starts(int first) throws IOException {
    char[] sizes = chars();
    int[] starts = new int[sizes.length + 1];
    starts[0] = first;
    for (int i = 0; i < sizes.length; i++) {
      starts[i + 1] = starts[i] + sizes[i];
    }
    return starts;
  }

  private ByteBuffer next() throws IOException {
    byte[] bytes = new byte[Character.BYTES * in.readInt()];
    in.readFully(bytes);
    return ByteBuffer.wrap(bytes);
  }
}
