package dev.wordmill.listing;

import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.records.ReadReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The files that are known to be unreadable before counting, to be named all at once. */
final class Unreadable {
  private static final int MOST_NAMED = 20;

  private final List<IOException> first = new ArrayList<>();
  private final ReadReport report;

  Unreadable(ReadReport report) {
    this.report = report;
  }

  void add(Object file, IOException fault) {
    if (first.size() < MOST_NAMED) {
      first.add(fault);
    }
    report.bad().add(file, 0, fault.getMessage());
  }

  /** Throws unless so many may be skipped. */
  void check(long mostBad) throws IOException {
    long count = report.bad().count();
    if (count <= mostBad) {
      return;
    }
    if (count == 1) {
      throw first.get(0);
    }
    List<String> lines = new ArrayList<>();
    first.forEach(fault -> lines.add(String.valueOf(fault.getMessage())));
    if (count > MOST_NAMED) {
      lines.add("and " + (count - MOST_NAMED) + " more");
    }
    throw new WordmillException(count + " files cannot be read", Remedy.EXCLUDE_OR_SKIP, lines);
  }
}
