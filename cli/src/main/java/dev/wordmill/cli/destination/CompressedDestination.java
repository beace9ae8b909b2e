package dev.wordmill.cli.destination;

import dev.wordmill.input.Codec;
import dev.wordmill.storage.Location;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/** Compresses what is written to another destination. */
record CompressedDestination(Destination stored, Codec codec) implements Destination {
  @Override
  public @Nullable Location file() {
    return stored.file();
  }

  @Override
  public boolean isTerminal() {
    return false;
  }

  @Override
  public void prepare() throws IOException {
    // A codec's library may fail to load.
    codec.compress(OutputStream.nullOutputStream()).close();
    stored.prepare();
  }

  @Override
  public void write(Body body) throws IOException {
    stored.write(
        out -> {
          OutputStream compressed = codec.compress(CloseShieldOutputStream.wrap(out));
          body.writeTo(
              new ProxyOutputStream(compressed) {
                /** Rows are flushed for a reader who waits. Here each would end a block. */
                @Override
                public void flush() {}
              });
          // Not after a failure: in a pipe, the stream's trailer would make a cut result look
          // whole.
          compressed.close();
        });
  }

  @Override
  public void close() throws IOException {
    stored.close();
  }
}
