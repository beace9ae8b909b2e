package dev.wordmill.format.markup;

import dev.wordmill.input.Content;
import dev.wordmill.input.InputFile;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.IOException;

/** A web page, as one document. */
public final class Html implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    InputFile file = content.file();
    Prose prose = new Prose(reading.records(file));
    reading.parse(
        content,
        () -> {
          Page page = Page.parse(content, null);
          VisibleText.write(page.tree(), prose);
          if (!prose.hasText()) {
            reading.warn(file, 0, VisibleText.NONE);
          } else if (page.seemsCut()) {
            reading.warn(file, 0, Page.MAY_BE_CUT);
          }
        });
    prose.end();
  }
}
