package dev.wordmill.format.office;

import dev.wordmill.storage.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.pdfbox.io.NonSeekableRandomAccessReadInputStream;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;

/** What draws a page or a form. At a token that it cannot parse, PDFBox skips all the rest. */
final class PdfInstructions extends NonSeekableRandomAccessReadInputStream {
  private final Watched contents;
  private long understood;

  PdfInstructions(InputStream contents) {
    this(new Watched(contents));
  }

  private PdfInstructions(Watched contents) {
    super(contents);
    this.contents = contents;
  }

  /** The same page, drawn from here. */
  PDPage standIn(PDPage page) {
    return new PDPage(page.getCOSObject()) {
      @Override
      public PDResources getResources() {
        return page.getResources();
      }

      @Override
      public RandomAccessRead getContentsForStreamParsing() {
        return PdfInstructions.this;
      }
    };
  }

  /** The same form, drawn from here. */
  PDFormXObject standIn(PDFormXObject form) {
    return new PDFormXObject(form.getCOSObject()) {
      @Override
      public PDResources getResources() {
        return form.getResources();
      }

      @Override
      public RandomAccessRead getContentsForStreamParsing() {
        return PdfInstructions.this;
      }
    };
  }

  /** Notes that all up to here has been understood. */
  void markOperator() {
    understood = position;
  }

  /** Whether drawing has ended before the last of the text. */
  boolean hasTextLeft() throws IOException {
    contents.transferTo(OutputStream.nullOutputStream());
    return contents.endOfText > understood;
  }

  /** The stream stays open, as {@link #hasTextLeft} reads the rest of it. */
  @Override
  public void close() {}

  /** Notes where the last operator ends that shows text (Tj, TJ), closes it (ET) or a form (Do). */
  private static final class Watched extends BulkInputStream {
    private final InputStream in;
    private long offset;
    private long endOfText;
    private byte first;
    private byte second;

    Watched(InputStream in) {
      this.in = in;
    }

    @Override
    protected int readSome(byte[] bytes, int from, int length) throws IOException {
      int count = in.read(bytes, from, length);
      for (int i = from; i < from + count; i++, offset++) {
        if (bytes[i] <= ' ' && isTextOperator()) {
          endOfText = offset;
        }
        first = second;
        second = bytes[i];
      }
      return count;
    }

    private boolean isTextOperator() {
      return (first == 'T' && (second == 'j' || second == 'J'))
          || (first == 'E' && second == 'T')
          || (first == 'D' && second == 'o');
    }
  }
}
