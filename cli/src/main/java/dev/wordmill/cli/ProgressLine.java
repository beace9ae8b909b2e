package dev.wordmill.cli;

import dev.wordmill.Progress;
import java.io.PrintStream;
import java.util.concurrent.atomic.LongAdder;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears only if reading takes a while, and leaves no trace. */
final class ProgressLine implements Progress {
  private static final int DELAY_MILLIS = 400;
  private static final int REFRESH_MILLIS = 200;
  private static final int WIDEST = 100;
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintStream terminal;
  private final int columns;
  private final LongAdder bytes = new LongAdder();
  private @Nullable Thread painter;
  private boolean ended;

  ProgressLine(PrintStream terminal, int columns) {
    this.terminal = terminal;
    this.columns = columns;
  }

  @Override
  public void start(long totalBytes) {
    painter = new Thread(() -> paint(totalBytes), "wordmill-progress");
    painter.setDaemon(true);
    painter.start();
  }

  @Override
  public void advance(long more) {
    bytes.add(more);
  }

  private void paint(long totalBytes) {
    try {
      Thread.sleep(DELAY_MILLIS);
      try (ProgressBar bar = bar(totalBytes)) {
        while (true) {
          bar.stepTo(bytes.sum());
          Thread.sleep(REFRESH_MILLIS);
        }
      }
    } catch (InterruptedException readingHasEnded) {
      // So has this thread's work.
    }
  }

  private ProgressBar bar(long totalBytes) {
    return new ProgressBarBuilder()
        .setTaskName("counting")
        .setInitialMax(totalBytes)
        .setUnit(" MB", 1_000_000)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(REFRESH_MILLIS)
        .setConsumer(new DelegatingProgressBarConsumer(this::show, Math.min(WIDEST, columns - 1)))
        .build();
  }

  private synchronized void show(String line) {
    if (!ended) {
      terminal.print(ERASE_LINE + line);
      terminal.flush();
    }
  }

  @Override
  public synchronized void end() {
    show("");
    ended = true;
    if (painter != null) {
      painter.interrupt();
    }
  }
}
