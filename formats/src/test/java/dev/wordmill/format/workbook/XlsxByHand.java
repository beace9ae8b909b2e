package dev.wordmill.format.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a workbook of one sheet, S, from its XML, for the forms that POI does not write. */
final class XlsxByHand {
  static final String SHEET = "xl/sheet.xml";
  static final String TYPES = "[Content_Types].xml";
  static final String WORKBOOK = "xl/workbook.xml";

  final Map<String, String> parts = new LinkedHashMap<>();
  int level = Deflater.BEST_SPEED;

  XlsxByHand(String rows, String sharedStrings) {
    parts.put(
        TYPES,
        """
        <Types><Override PartName="/xl/strings.xml" ContentType=\
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/></Types>""");
    parts.put(
        WORKBOOK,
        """
        <workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
        <sheets><sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>""");
    parts.put(
        "xl/_rels/workbook.xml.rels",
        "<Relationships><Relationship Id='a' Target='sheet.xml'/></Relationships>");
    parts.put("xl/strings.xml", "<sst>" + sharedStrings + "</sst>");
    parts.put(SHEET, "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
  }

  /** A row for each cell. */
  static XlsxByHand column(String... cells) {
    return new XlsxByHand("<row>" + String.join("</row><row>", cells) + "</row>", "");
  }

  static String inline(String text) {
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  XlsxByHand replace(String part, String old, String replacement) {
    parts.put(part, parts.get(part).replace(old, replacement));
    return this;
  }

  byte[] bytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(level);
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
