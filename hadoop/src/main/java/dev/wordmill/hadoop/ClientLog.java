package dev.wordmill.hadoop;

import dev.wordmill.hadoop.job.TaskFailure;
import dev.wordmill.options.ReportingOptions;
import java.util.Enumeration;
import org.apache.hadoop.conf.Configuration;
import org.apache.log4j.Appender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.Filter;
import org.apache.log4j.spi.LoggingEvent;
import org.apache.log4j.spi.ThrowableInformation;

/** Keeps out of Hadoop's log what {@code --quiet} bans, and stack traces that we put into words. */
final class ClientLog extends Filter implements AutoCloseable {
  private final ReportingOptions reporting;
  private volatile boolean muted;
  private volatile boolean closed;

  private ClientLog(ReportingOptions reporting) {
    this.reporting = reporting;
  }

  static ClientLog open(ReportingOptions reporting) {
    ClientLog log = new ClientLog(reporting);
    Enumeration<?> appenders = Logger.getRootLogger().getAllAppenders();
    while (appenders.hasMoreElements()) {
      ((Appender) appenders.nextElement()).addFilter(log);
    }
    return log;
  }

  /** We are about to kill the job, and what Hadoop says of that would bury the reason. */
  void mute() {
    muted = !reporting.isDebug();
  }

  @Override
  public int decide(LoggingEvent event) {
    boolean isChatter = reporting.isQuiet() && !event.getLevel().isGreaterOrEqual(Level.ERROR);
    return !closed && (muted || isChatter || isExplained(event)) ? DENY : NEUTRAL;
  }

  private boolean isExplained(LoggingEvent event) {
    ThrowableInformation thrown = event.getThrowableInformation();
    if (thrown == null || reporting.isDebug()) {
      return false;
    }
    return TaskFailure.isBehind(thrown.getThrowable())
        || event.getLoggerName().equals(Configuration.class.getName());
  }

  /** Log4j cannot remove a single filter, so this one stays and lets everything pass. */
  @Override
  public void close() {
    closed = true;
  }
}
