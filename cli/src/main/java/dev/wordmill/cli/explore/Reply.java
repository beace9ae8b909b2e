package dev.wordmill.cli.explore;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** One JSON value for the page. All the work for it has been done. */
@FunctionalInterface
interface Reply {
  void write(JsonGenerator json) throws IOException;
}
