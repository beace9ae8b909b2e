package dev.wordmill.format.office;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationFreeText;
import org.jspecify.annotations.Nullable;

/** The text that a viewer draws for a filled field, where the file has not drawn it. */
final class PdfFields {
  private static final int PASSWORD_FLAG = 1 << 13;

  /** This also ends a chain of parents that leads back to itself. */
  private static final int MOST_PARENTS = 50;

  private PdfFields() {}

  /** Is empty for a button, a signature or a password. */
  static String valueOf(PDAnnotation annotation) {
    COSDictionary field = annotation.getCOSObject();
    if (annotation instanceof PDAnnotationFreeText) {
      return textOf(field.getDictionaryObject(COSName.CONTENTS));
    }
    COSBase type = inherited(field, COSName.FT);
    COSBase value = inherited(field, COSName.V);
    if (COSName.CH.equals(type)) {
      return labelsOf(value, inherited(field, COSName.OPT));
    }
    boolean isPassword =
        inherited(field, COSName.FF) instanceof COSNumber flags
            && (flags.intValue() & PASSWORD_FLAG) != 0;
    return COSName.TX.equals(type) && !isPassword ? textOf(value) : "";
  }

  /** A list may store a code for each chosen entry. Its options then pair the codes with labels. */
  private static String labelsOf(@Nullable COSBase value, @Nullable COSBase options) {
    Map<String, String> labels = new LinkedHashMap<>();
    for (COSBase code : elementsOf(value)) {
      labels.put(textOf(code), textOf(code));
    }
    for (COSBase option : elementsOf(options)) {
      if (option instanceof COSArray pair && pair.size() == 2) {
        labels.replace(textOf(pair.getObject(0)), textOf(pair.getObject(1)));
      }
    }
    return String.join(" ", labels.values());
  }

  private static List<COSBase> elementsOf(@Nullable COSBase value) {
    if (value instanceof COSArray array) {
      return IntStream.range(0, array.size()).mapToObj(array::getObject).toList();
    }
    return value == null ? List.of() : List.of(value);
  }

  private static String textOf(@Nullable COSBase value) {
    if (value instanceof COSStream stream) {
      return stream.toTextString();
    }
    return value instanceof COSString string ? string.getString() : "";
  }

  private static @Nullable COSBase inherited(COSDictionary widget, COSName key) {
    COSDictionary field = widget;
    for (int i = 0; field != null && i < MOST_PARENTS; i++) {
      if (field.containsKey(key)) {
        return field.getDictionaryObject(key);
      }
      field = field.getCOSDictionary(COSName.PARENT);
    }
    return null;
  }
}
