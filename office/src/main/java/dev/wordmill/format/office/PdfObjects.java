package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.encryption.PDEncryption;
import org.jspecify.annotations.Nullable;

/**
 * PDFBox's parser, which still mends wrong offsets and lengths, but no longer goes on without an
 * object that it cannot read. It logs and swallows an {@link IOException}, so ours are unchecked.
 */
final class PdfObjects extends PDFParser {
  private final Content content;
  private final PdfMeter meter;

  PdfObjects(Content content, PdfBytes bytes, PdfMeter meter) throws IOException {
    super(bytes);
    this.content = content;
    this.meter = meter;
  }

  @Override
  public @Nullable COSBase dereferenceCOSObject(COSObject reference) {
    try {
      long position = source.getPosition();
      COSBase object = super.dereferenceCOSObject(reference);
      meter.keep(object);
      if (object instanceof COSStream stream) {
        meter.measure(stream, securityHandler != null);
      }
      source.seek(position);
      return object;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected COSStream parseCOSStream(COSDictionary dictionary) throws IOException {
    COSStream stream = super.parseCOSStream(dictionary);
    // These are found by their offset and not by a reference, and are never encrypted.
    if (!initialParseDone && stream.containsKey(COSName.W)) {
      long position = source.getPosition();
      try {
        meter.measure(stream, false);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      source.seek(position);
    }
    return stream;
  }

  @Override
  protected void checkPages(COSDictionary root) throws IOException {
    checkPageTree(root.getCOSDictionary(COSName.PAGES), new HashSet<>());
    super.checkPages(root);
  }

  /** PDFBox would put an empty page in the place of a missing one, or count the pages anew. */
  private static void checkPageTree(@Nullable COSBase node, Set<COSDictionary> branches)
      throws IOException {
    if (!(node instanceof COSDictionary pages)) {
      throw new IOException("a page is missing");
    }
    if (pages.containsKey(COSName.KIDS)) {
      COSArray kids = pages.getCOSArray(COSName.KIDS);
      if (kids == null || !branches.add(pages)) {
        throw new IOException("its list of pages is broken");
      }
      for (int i = 0; i < kids.size(); i++) {
        checkPageTree(kids.getObject(i), branches);
      }
    }
  }

  @Override
  protected void prepareDecryption() throws IOException {
    COSDictionary encryption = document.getEncryptionDictionary();
    // Every other scheme needs a certificate or a publisher's plug-in.
    if (encryption != null
        && !PDEncryption.DEFAULT_NAME.equals(encryption.getNameAsString(COSName.FILTER))) {
      throw Damage.encrypted(content);
    }
    super.prepareDecryption();
  }
}
