package dev.wordmill.format.office;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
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

  /** The glyphs of this page that were drawn with extra space after each (the operator Tc). */
  private final Set<TextPosition> spacedGlyphs = Collections.newSetFromMap(new IdentityHashMap<>());

  private Set<COSDictionary> hiddenLayers = Set.of();
  private boolean hasStaleFields;
  private Point2D endOfLastGlyph = new Point2D.Float();

  /** How many sequences of marked content are open, from the one that is on a hidden layer. */
  private int hiddenDepth;

  private int pages;
  private int pagesWithText;
  private long glyphs;
  private long unmappedGlyphs;

  PdfPages(PdfMeter meter, PdfLines lines) {
    this.meter = meter;
    this.lines = lines;
  }

  void write(PDDocument pdf) throws IOException {
    COSDictionary catalog = pdf.getDocumentCatalog().getCOSObject();
    COSDictionary form = catalog.getCOSDictionary(COSName.ACRO_FORM);
    hasStaleFields = form != null && form.getBoolean(COSName.NEED_APPEARANCES, false);
    hiddenLayers = hiddenLayers(catalog);
    writeText(pdf, Writer.nullWriter());
    lines.end();
  }

  /** The layers that are switched off when the file is opened. */
  private static Set<COSDictionary> hiddenLayers(COSDictionary catalog) {
    Set<COSDictionary> hidden = Collections.newSetFromMap(new IdentityHashMap<>());
    if (catalog.getObjectFromPath("OCProperties/D/OFF") instanceof COSArray layers) {
      for (int i = 0; i < layers.size(); i++) {
        if (layers.getObject(i) instanceof COSDictionary layer) {
          hidden.add(layer);
        }
      }
    }
    return hidden;
  }

  Tally tally() {
    return new Tally(pages, pages - pagesWithText, glyphs, unmappedGlyphs);
  }

  @Override
  protected void processPages(PDPageTree tree) throws IOException {
    for (PDPage page : tree) {
      pages++;
      meter.startPage();
      spacedGlyphs.clear();
      hiddenDepth = 0;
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
    if (isHidden(form.getCOSObject().getCOSDictionary(COSName.OC))) {
      return;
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
        properties != null && "\u00AD".equals(properties.getString(COSName.ACTUAL_TEXT));
    super.beginMarkedContentSequence(tag, isSoftHyphen ? null : properties);
    hiddenDepth += hiddenDepth > 0 || isHidden(properties) ? 1 : 0;
  }

  @Override
  public void endMarkedContentSequence() {
    super.endMarkedContentSequence();
    hiddenDepth = Math.max(0, hiddenDepth - 1);
  }

  private boolean isHidden(@Nullable COSDictionary layer) {
    return layer != null && hiddenLayers.contains(layer);
  }

  @Override
  protected void showGlyph(Matrix matrix, PDFont font, int code, Vector displacement)
      throws IOException {
    meter.addGlyphs(1);
    // A field's text is drawn after its page has ended, and may be scrolled into view.
    if (!drawing.isEmpty() && (hiddenDepth > 0 || isCutOff(matrix, font, code, displacement))) {
      return;
    }
    endOfLastGlyph = matrix.transformPoint(displacement.getX(), displacement.getY());
    glyphs++;
    if (font instanceof PDType0Font composite && !hasLetter(composite, code)) {
      unmappedGlyphs++;
    } else {
      super.showGlyph(matrix, font, code, displacement);
    }
  }

  /** A word that runs over the edge counts whole, as its first letters would be no word. */
  private boolean isCutOff(Matrix matrix, PDFont font, int code, Vector displacement) {
    if (!isOutOfFrame(matrix, displacement)) {
      return false;
    }
    double gap = endOfLastGlyph.distance(matrix.getTranslateX(), matrix.getTranslateY());
    return gap > PdfSpacing.KERNING * Math.abs(matrix.getScalingFactorY())
        || " ".equals(font.toUnicode(code));
  }

  /** Whether all of a glyph lies outside the page as it is cropped, or the figure that it is in. */
  private boolean isOutOfFrame(Matrix matrix, Vector displacement) {
    Rectangle2D glyph = new Rectangle2D.Float(matrix.getTranslateX(), matrix.getTranslateY(), 0, 0);
    glyph.add(matrix.transformPoint(displacement.getX(), 1));
    for (Path2D clip : getGraphicsState().getCurrentClippingPaths()) {
      Rectangle2D frame = clip.getBounds2D();
      boolean isOutside =
          glyph.getMaxX() < frame.getMinX()
              || glyph.getMinX() > frame.getMaxX()
              || glyph.getMaxY() < frame.getMinY()
              || glyph.getMinY() > frame.getMaxY();
      if (isOutside && !frame.isEmpty()) {
        return true;
      }
    }
    return false;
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
    // PDFBox would take each letter of text that runs up or down the page for a line.
    TextPosition upright =
        glyph.getDir() == glyph.getRotation()
            ? glyph
            : PdfSpacing.copy(glyph, glyph.getEndX(), glyph.getEndY());
    if (getGraphicsState().getTextState().getCharacterSpacing() > 0) {
      spacedGlyphs.add(upright);
    }
    super.processTextPosition(upright);
  }

  @Override
  protected void writePage() throws IOException {
    List<String> stored = new ArrayList<>();
    // What has been filled in or typed onto the page is seen on it, unlike a comment.
    for (PDAnnotation annotation : getCurrentPage().getAnnotations(PdfPages::isTypedText)) {
      if (annotation.isHidden() || annotation.isNoView()) {
        continue;
      }
      boolean isStale = hasStaleFields && annotation instanceof PDAnnotationWidget;
      boolean isDrawn = !isStale && annotation.getNormalAppearanceStream() != null;
      String value = isDrawn ? "" : PdfFields.valueOf(annotation);
      if (value.isEmpty()) {
        showAnnotation(annotation);
      } else {
        meter.addGlyphs(value.length());
        glyphs += value.length();
        stored.add(value);
      }
    }
    for (List<TextPosition> article : getCharactersByArticle()) {
      PdfSpacing.mend(article, spacedGlyphs);
    }
    super.writePage();
    for (String value : stored) {
      lines.addStored(value);
    }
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
