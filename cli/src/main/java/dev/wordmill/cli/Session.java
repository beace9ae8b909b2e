package dev.wordmill.cli;

import dev.wordmill.Progress;
import dev.wordmill.options.GenericOptions;
import dev.wordmill.options.Messages;
import dev.wordmill.storage.Storage;
import java.io.PrintStream;

/** What every counting command gets from the process that it runs in. */
final class Session {
  private final Messages messages;
  private final PrintStream err;
  private final Storage storage = new HadoopAccess(new GenericOptions()).storageOfUris();

  Session(Messages messages, PrintStream err) {
    this.messages = messages;
    this.err = err;
  }

  Messages messages() {
    return messages;
  }

  /** A bar for one count, if standard error is a terminal, which only the launcher can tell. */
  Progress progress() {
    Integer columns = Integer.getInteger("wordmill.terminal.columns");
    return columns == null || messages.isQuiet() ? Progress.NONE : new ProgressLine(err, columns);
  }

  /** Where paths lead in the commands for which a bare path is always local. */
  Storage storage() {
    return storage;
  }
}
