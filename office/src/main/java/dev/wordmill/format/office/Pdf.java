package dev.wordmill.format.office;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Content;
import dev.wordmill.input.Signatures;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.EOFException;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** A PDF file, as one document. */
public final class Pdf implements Format {
  private static final String END_MARK = "%%EOF";

  /** Some programs pad a file, or add a page of their own after its end. */
  private static final int TAIL_BYTES = 64 << 10;

  private static final Pattern REVISION = Pattern.compile("^\\s*(\\d|xref)|\\d obj\\b");

  /** Glyphs of formulas and bullets often stand for no letter. Past this share, text is lost. */
  private static final double MOST_UNMAPPED = 0.1;

  /** Fewer pages without text are covers, plates and blanks. */
  private static final double MOST_TEXTLESS = 0.25;

  @Override
  public void read(Content content, Reading reading) throws IOException {
    Signatures.Kind signature = Signatures.of(content);
    if (signature != Signatures.Kind.PDF) {
      throw signature.refusal(content);
    }
    Extraction.run(content, reading, prose -> extract(content, reading, prose));
  }

  private static void extract(Content content, Reading reading, Prose prose) throws IOException {
    BundledFont.install();
    PdfBytes bytes = new PdfBytes(content);
    checkEnd(bytes);
    PdfMeter meter = new PdfMeter(content);
    try (PDDocument document = new PdfObjects(content, bytes, meter).parse()) {
      if (document.getDocumentCatalog().getCOSObject().getBoolean("NeedsRendering", false)) {
        throw new BadInputException(
            content.file() + ": is an XFA form, whose pages are not in it; print it to a new PDF");
      }
      PdfPages pages = new PdfPages(meter, new PdfLines(new PdfText(content, prose)));
      pages.write(document);
      judge(content, reading, pages.tally(), prose.hasText());
    } catch (InvalidPasswordException e) {
      throw Damage.encrypted(content).causedBy(e);
    }
  }

  /** PDFBox would make what it can of a cut file, or fall back on an earlier revision in it. */
  private static void checkEnd(PdfBytes bytes) throws IOException {
    byte[] last = new byte[(int) Math.min(bytes.length(), TAIL_BYTES)];
    bytes.seek(bytes.length() - last.length);
    bytes.readFully(last);
    bytes.seek(0);
    String tail = new String(last, ISO_8859_1);
    int mark = tail.lastIndexOf(END_MARK);
    if (mark < 0 || REVISION.matcher(tail.substring(mark + END_MARK.length())).find()) {
      throw new EOFException();
    }
  }

  private static void judge(Content content, Reading reading, PdfPages.Tally tally, boolean hasText)
      throws BadInputException {
    String unmapped =
        "its fonts do not say which letters "
            + tally.unmappedGlyphs()
            + " of its "
            + tally.glyphs()
            + " characters are";
    if (tally.unmappedGlyphs() > MOST_UNMAPPED * tally.glyphs()) {
      throw new BadInputException(
          content.file() + ": " + unmapped + "; it needs text recognition (OCR) first");
    }
    if (!hasText && tally.pages() > 0) {
      throw new BadInputException(
          content.file()
              + ": has pages but no text; it may be a scan, which needs text recognition (OCR)"
              + " first");
    }
    if (tally.unmappedGlyphs() > 0) {
      reading.warn(content.file(), 0, unmapped + "; those are left out");
    }
    if (tally.textlessPages() > Math.max(1, MOST_TEXTLESS * tally.pages())) {
      String textless = tally.textlessPages() + " of its " + tally.pages() + " pages have no text";
      reading.warn(content.file(), 1, textless + "; they may be scans");
    }
  }
}
