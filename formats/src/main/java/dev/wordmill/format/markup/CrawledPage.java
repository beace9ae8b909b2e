package dev.wordmill.format.markup;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.Content;
import dev.wordmill.input.Encoding;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import dev.wordmill.records.RecordSink;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.storage.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.netpreserve.jwarc.MediaType;

/** Makes the document of one record of a crawl. Parsing is slow, so any thread may do it. */
final class CrawledPage implements WorkerPool.Task {
  static final List<String> FIELDS = Arrays.asList("text", "url");

  private final InputFile file;
  private final long number;
  private final String url;
  private final MediaType type;
  private final boolean isTruncated;

  CrawledPage(InputFile file, long number, String url, MediaType type, boolean isTruncated) {
    this.file = file;
    this.number = number;
    this.url = url;
    this.type = type;
    this.isTruncated = isTruncated;
  }

  static boolean isText(MediaType type) {
    return isHtml(type) || type.base().equals(MediaType.PLAIN_TEXT);
  }

  private static boolean isHtml(MediaType type) {
    return type.base().equals(MediaType.HTML) || type.base().equals(MediaType.XHTML);
  }

  @Override
  public void run(Chunk payload, Reading reading) throws IOException {
    List<String> fields = reading.settings().fields();
    RecordSink records = reading.records(file);
    int urlField = reading.settings().recordFields().indexOf("url");
    if (urlField >= 0) {
      try {
        records.field(urlField, url);
      } catch (BadRecord e) {
        throw e.at(file, "record " + number);
      }
    }
    if (records.isLeftOut()) {
      records.endRecord();
      return;
    }
    Prose prose = new Prose(records);
    InputStream bytes = new ByteArrayInputStream(payload.bytes(), 0, payload.length());
    // A crawler cuts a long page at any byte.
    ReadSettings settings =
        isTruncated ? reading.settings().withMalformedReplaced(true) : reading.settings();
    settings = settings.withEncoding("*", settings.encodingOf(file));
    try (Content content =
        reading.open(
            Source.of("", file + ": record " + number + " (" + url + ")", bytes), settings)) {
      if ((fields.isEmpty() || fields.contains("text")) && !writeText(content, prose, reading)) {
        records.dropRecord();
        return;
      }
    }
    if (fields.contains("url")) {
      prose.endValue();
      prose.append(url);
    }
    prose.endRecord();
    records.flush();
  }

  /** Writes all of the text, or none and returns false. */
  private boolean writeText(Content content, Prose prose, Reading reading) throws IOException {
    String charset = type.parameters().get("charset");
    Encoding served = charset == null ? null : Declarations.named(charset);
    Page page = null;
    String text = "";
    try {
      if (isHtml(type)) {
        page = Page.parse(content, served);
      } else {
        text = IOUtils.toString(content.characters(served));
      }
    } catch (BadInputException e) {
      if (e.kind() == BadInputException.Kind.FATAL) {
        throw e;
      }
      reading.skipRecord(
          file,
          number,
          () -> new BadInputException(String.valueOf(e.getMessage()), Remedy.REPLACE_OR_SKIP));
      return false;
    }
    if (page == null) {
      // Each of its lines was a paragraph.
      prose.appendLines(text.replace("\n", "\n\n"));
    } else {
      VisibleText.write(page.tree(), prose);
    }
    return true;
  }
}
