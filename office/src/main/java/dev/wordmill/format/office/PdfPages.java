package dev.wordmill.format.office;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.pdfbox.contentstream.operator.MissingOperandException;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.OperatorName;
import org.apache.pdfbox.contentstream.operator.state.EmptyGraphicsStackException;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageTree;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.form.PDTransparencyGroup;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationFreeText;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;

/** Draws the text of every page, and fails where PDFBox would leave some out. */
final class PdfPages extends PDFTextStripper {
  /** PDFBox skips what is deeper. */
  private static final int DEEPEST_FORM = 50;

  private final PdfMeter meter;
  private final PdfLines lines;
  private final Deque<PdfInstructions> drawing = new ArrayDeque<>();
  private int pages;
  private int pagesWithText;
  private long glyphs;
  private long unmappedGlyphs;

  PdfPages(PdfMeter meter, PdfLines lines) {
    this.meter = meter;
    this.lines = lines;
  }

  void write(PDDocument pdf) throws IOException {
    writeText(pdf, Writer.nullWriter());
    lines.end();
  }

  Tally tally() {
    return new Tally(pages, pages - pagesWithText, glyphs, unmappedGlyphs);
  }

  @Override
  protected void processPages(PDPageTree tree) throws IOException {
    for (PDPage page : tree) {
      pages++;
      meter.startPage();
      COSBase contents = page.getCOSObject().getItem(COSName.CONTENTS);
      if (contents != null) {
        checkContents(contents);
      }
      long before = glyphs;
      processPage(startDrawing(page.getContents()).standIn(page));
      endDrawing();
      page.removePageResourceFromCache();
      pagesWithText += glyphs > before ? 1 : 0;
      lines.endLine();
    }
    if (pages < tree.getCount()) {
      throw new IOException("it has " + pages + " of its " + tree.getCount() + " pages");
    }
  }

  private void checkContents(COSBase contents) throws IOException {
    COSBase object = contents instanceof COSObject reference ? reference.getObject() : contents;
    if (object instanceof COSArray streams) {
      for (COSBase stream : streams) {
        checkContents(stream);
      }
    } else if (object instanceof COSStream stream) {
      meter.draw(stream);
    } else if (contents instanceof COSObject) {
      throw new IOException("the content of page " + pages + " is missing");
    }
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    // A field's text is drawn after its page has ended.
    if (!drawing.isEmpty()) {
      drawing.element().markOperator();
    }
    COSName kind =
        switch (operator.getName()) {
          case OperatorName.DRAW_OBJECT -> COSName.XOBJECT;
          case OperatorName.SET_FONT_AND_SIZE -> COSName.FONT;
          default -> null;
        };
    if (kind != null && !operands.isEmpty() && operands.get(0) instanceof COSName name) {
      COSDictionary named = getResources().getCOSObject().getCOSDictionary(kind);
      if (named != null && named.containsKey(name) && named.getCOSDictionary(name) == null) {
        throw new IOException("a font or a part of page " + pages + " is missing");
      }
    }
    super.processOperator(operator, operands);
  }

  @Override
  protected void operatorException(Operator operator, List<COSBase> operands, IOException failure)
      throws IOException {
    boolean losesNoText =
        failure instanceof MissingOperandException
            || failure instanceof EmptyGraphicsStackException
            || operator.getName().equals(OperatorName.SET_GRAPHICS_STATE_PARAMS);
    if (!losesNoText) {
      throw failure;
    }
  }

  @Override
  public void showForm(PDFormXObject form) throws IOException {
    if (getLevel() >= DEEPEST_FORM) {
      throw new IOException("page " + pages + " is nested too deeply");
    }
    meter.draw(form.getCOSObject());
    super.showForm(startDrawing(form.getContents()).standIn(form));
    endDrawing();
  }

  @Override
  public void showTransparencyGroup(PDTransparencyGroup group) throws IOException {
    showForm(group);
  }

  private PdfInstructions startDrawing(InputStream contents) {
    drawing.push(new PdfInstructions(contents));
    return drawing.element();
  }

  private void endDrawing() throws IOException {
    if (drawing.pop().hasTextLeft()) {
      throw new IOException("page " + pages + " cannot be read to its end");
    }
  }

  @Override
  public void beginMarkedContentSequence(COSName tag, @Nullable COSDictionary properties) {
    // PDFBox would drop this hyphen, and with it the sign that the word goes on.
    boolean isSoftHyphen =
        properties != null
            && XhtmlText.SOFT_HYPHEN.equals(properties.getString(COSName.ACTUAL_TEXT));
    super.beginMarkedContentSequence(tag, isSoftHyphen ? null : properties);
  }

  @Override
  protected void showGlyph(Matrix matrix, PDFont font, int code, Vector displacement)
      throws IOException {
    meter.addGlyph();
    glyphs++;
    if (font instanceof PDType0Font composite && !hasLetter(composite, code)) {
      unmappedGlyphs++;
    } else {
      super.showGlyph(matrix, font, code, displacement);
    }
  }

  private static boolean hasLetter(PDType0Font font, int code) {
    // Failing these, PDFBox would look the glyph's number up in an unrelated font.
    boolean isKnowable =
        font.isEmbedded()
            || font.getCMapUCS2() != null
            || font.getCOSObject().containsKey(COSName.TO_UNICODE);
    return isKnowable && font.toUnicode(code) != null;
  }

  @Override
  protected void processTextPosition(TextPosition glyph) {
    super.processTextPosition(glyph.getDir() == glyph.getRotation() ? glyph : upright(glyph));
  }

  /** PDFBox would take each letter of text that runs up or down the page for a line. */
  private static TextPosition upright(TextPosition glyph) {
    return new TextPosition(
        (int) glyph.getDir(),
        glyph.getPageWidth(),
        glyph.getPageHeight(),
        glyph.getTextMatrix(),
        glyph.getEndX(),
        glyph.getEndY(),
        glyph.getHeight(),
        glyph.getIndividualWidths()[0],
        glyph.getWidthOfSpace(),
        glyph.getUnicode(),
        glyph.getCharacterCodes(),
        glyph.getFont(),
        glyph.getFontSize(),
        (int) glyph.getFontSizeInPt());
  }

  @Override
  protected void writePage() throws IOException {
    // What has been filled in or typed onto the page is seen on it, unlike a comment.
    for (PDAnnotation annotation : getCurrentPage().getAnnotations(PdfPages::isTypedText)) {
      if (!annotation.isHidden() && !annotation.isNoView()) {
        showAnnotation(annotation);
      }
    }
    super.writePage();
  }

  private static boolean isTypedText(PDAnnotation annotation) {
    return annotation instanceof PDAnnotationWidget || annotation instanceof PDAnnotationFreeText;
  }

  @Override
  protected void writeString(String text, List<TextPosition> positions) throws IOException {
    lines.add(text, positions);
  }

  @Override
  protected void writeLineSeparator() {
    lines.endLine();
  }

  @Override
  protected void endArticle() {
    lines.endLine();
  }

  /** How much of the file had text that could be read. */
  record Tally(int pages, int textlessPages, long glyphs, long unmappedGlyphs) {}
}
