package dev.wordmill.cli.destination;

import dev.wordmill.options.Messages.ClosedPipeException;
import dev.wordmill.storage.Failures;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;
import org.apache.commons.io.output.ProxyOutputStream;

/** Puts its name into its own failures, which sets them apart from those of reading the result. */
final class NamedStream extends ProxyOutputStream {
  private static final int BUFFER_BYTES = 64 << 10;

  private final String name;

  NamedStream(String name, OutputStream out) {
    super(new BufferedOutputStream(out, BUFFER_BYTES));
    this.name = name;
  }

  @Override
  protected void handleIOException(IOException e) throws IOException {
    throw isClosedPipe(e) ? new ClosedPipeException(e) : Failures.cannot("write", name, e);
  }

  /** Java gives no error number, and the message is in the user's language: so make one to see. */
  private static boolean isClosedPipe(IOException failure) throws IOException {
    String message = Objects.toString(failure.getMessage());
    if (message.equals("The pipe is being closed") || message.equals("The pipe has been ended")) {
      // Windows, where a Pipe is a socket.
      return true;
    }
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (Pipe.SinkChannel sink = pipe.sink()) {
      sink.write(ByteBuffer.allocate(1));
      return false;
    } catch (IOException closedPipe) {
      return message.equals(closedPipe.getMessage());
    }
  }
}
