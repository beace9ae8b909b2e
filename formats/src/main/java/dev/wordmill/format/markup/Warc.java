package dev.wordmill.format.markup;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.format.table.Table;
import dev.wordmill.format.values.TextLimits;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.Content;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import dev.wordmill.records.Statistic;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.Source;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.WarcConversion;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResource;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcTargetRecord;

/** A crawl: each page that was fetched, or whose text was extracted, is a record. */
public final class Warc implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    for (String field : content.settings().requiredFields(content.file())) {
      if (!CrawledPage.FIELDS.contains(field)) {
        throw new Table.MissingColumnException(content.file(), field, CrawledPage.FIELDS);
      }
    }
    reading.parse(
        content,
        () -> {
          try {
            readRecords(content, reading);
          } catch (EOFException e) {
            throw Damage.of(content, "it ends too early", BadInputException.Kind.CUT);
          }
        });
  }

  private static void readRecords(Content content, Reading reading) throws IOException {
    WarcReader records =
        new WarcReader(Source.of(content.file().source(), content.bytes()).open(0));
    Optional<WarcRecord> record = records.next();
    reading.commit();
    for (long number = 1; record.isPresent(); number++, record = records.next()) {
      try {
        readRecord(record.get(), number, content, reading);
      } catch (BadRecord e) {
        // If it is the file that is cut, and not the page, this throws.
        record.get().body().consume();
        BadInputException fault = e.at(content.file(), "record " + number);
        reading.skipRecord(content.file(), number, () -> fault);
      }
    }
  }

  private static void readRecord(WarcRecord record, long number, Content content, Reading reading)
      throws IOException, BadRecord {
    boolean isResponse = record instanceof WarcResponse;
    if (!isResponse && !(record instanceof WarcConversion) && !(record instanceof WarcResource)) {
      return;
    }
    String url = String.valueOf(((WarcTargetRecord) record).target());
    // Crawlers also store their logs and their look-ups.
    if (!(record instanceof WarcConversion) && !url.regionMatches(true, 0, "http", 0, 4)) {
      return;
    }
    boolean isTruncated = record.headers().first("WARC-Truncated").isPresent();
    Chunk payload = reading.scratch();
    MediaType type;
    try {
      HttpResponse http = isResponse ? ((WarcResponse) record).http() : null;
      type = (http != null ? http : record).contentType();
      if (!CrawledPage.isText(type) || (http != null && http.status() / 100 != 2)) {
        reading.report().add(Statistic.SKIPPED_RECORDS, 1);
        return;
      }
      try (InputStream body = http != null ? HttpBody.decoded(http) : unclosed(record)) {
        hold(body, isTruncated, payload, content, url);
      }
    } catch (WordmillException e) {
      throw e;
    } catch (IOException | IllegalArgumentException e) {
      throw new BadRecord("the page " + url + " cannot be decoded: " + Failures.reason(e));
    }
    reading.share(payload, new CrawledPage(content.file(), number, url, type, isTruncated));
  }

  private static InputStream unclosed(WarcRecord record) throws IOException {
    return CloseShieldInputStream.wrap(record.body().stream());
  }

  private static void hold(
      InputStream body, boolean isTruncated, Chunk payload, Content content, String url)
      throws IOException {
    payload.clear();
    try {
      for (int count = 0; count >= 0; ) {
        TextLimits.hold(content, payload.length(), () -> "the page " + url);
        payload.reserve(payload.length() + (16 << 10));
        count = body.read(payload.bytes(), payload.length(), 16 << 10);
        payload.setLength(payload.length() + Math.max(0, count));
      }
    } catch (EOFException e) {
      if (!isTruncated) {
        throw e;
      }
    }
  }
}
