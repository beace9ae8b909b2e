package dev.wordmill.format.office;

import dev.wordmill.format.text.PlainText;
import dev.wordmill.format.zipped.ZippedXml;
import dev.wordmill.input.Content;
import dev.wordmill.input.Signatures;
import dev.wordmill.input.Signatures.Kind;
import dev.wordmill.input.Unpacking;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.IOException;

/** Word, PowerPoint, OpenDocument, RTF and EPUB files, each as one document. */
public final class Office implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    Kind signature = Signatures.of(content);
    if (signature == Kind.UNKNOWN && content.suffix().equals("doc")) {
      new PlainText().read(content, reading);
    } else {
      Extraction.run(content, reading, prose -> extract(signature, content, reading, prose));
    }
  }

  private static void extract(Kind signature, Content content, Reading reading, Prose prose)
      throws Exception {
    String suffix = content.suffix();
    // Word opens any of its formats under the name .doc.
    boolean isDoc = suffix.equals("doc");
    if (signature == Kind.OLE) {
      Doc.read(content, prose);
    } else if (signature == Kind.RTF && (isDoc || suffix.equals("rtf"))) {
      Rtf.read(content, prose);
    } else if (signature == Kind.ZIP && !suffix.equals("rtf")) {
      ZippedXml parts = new ZippedXml(content, reading, Unpacking.of(content.file()));
      switch (suffix) {
        case "pptx" -> Pptx.read(parts, prose);
        case "odt" -> Odt.read(parts, prose);
        case "epub" -> Epub.read(parts, reading, prose);
        default -> Docx.read(parts, prose);
      }
    } else {
      throw signature.refusal(content);
    }
  }
}
