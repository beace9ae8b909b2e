package dev.wordmill.cli.explore;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.wordmill.Progress;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;

/** How far some work has come, for the page. Work of several passes starts again with each. */
final class Gauge implements Progress, Reply {
  private final AtomicLong done = new AtomicLong();
  private volatile long total = -1;
  private volatile Progress alsoTold = Progress.NONE;

  void alsoTell(Progress other) {
    alsoTold = other;
  }

  @Override
  public void start(long work) {
    done.set(0);
    total = work;
    alsoTold.start(work);
  }

  @Override
  public void advance(long more) {
    done.addAndGet(more);
    alsoTold.advance(more);
  }

  @Override
  public void end() {
    alsoTold.end();
  }

  @Override
  public void write(JsonGenerator json) throws IOException {
    long known = total;
    json.writeStartObject();
    json.writeNumberField("done", done.get());
    json.writeObjectField("total", known < 0 ? null : known);
    json.writeEndObject();
  }
}
