package dev.wordmill.format.workbook;

import dev.wordmill.format.zipped.Relationships;
import dev.wordmill.format.zipped.XmlCursor;
import dev.wordmill.format.zipped.ZippedXml;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** An Excel workbook. This finds its parts, and {@link XlsxCells} reads them. */
public final class Xlsx implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    reading.parse(content, () -> new OpenFile(content, reading).read());
  }

  private static final class OpenFile {
    private static final Pattern CONTENT_TYPE =
        Pattern.compile(".*(?:spreadsheetml|ms-excel).*\\.(main|sharedStrings|styles)\\+xml");

    private final Content content;
    private final Workbook workbook;
    private final ZippedXml zip;
    private final XlsxCells cells;

    /** The parts main, sharedStrings and styles. Either of two lists may name the last two. */
    private final Map<String, String> byKind = new HashMap<>();

    /** The name of each sheet, by the id that leads to its part. */
    private final Map<String, String> sheets = new LinkedHashMap<>();

    OpenFile(Content content, Reading reading) throws IOException {
      this.content = content;
      this.workbook = new Workbook(content, reading);
      this.zip = new ZippedXml(content, reading, workbook.unpacking());
      this.cells = new XlsxCells(content, workbook);
    }

    void read() throws IOException, XMLStreamException {
      readIfThere("[Content_Types].xml", this::readTypes);
      String main = byKind.getOrDefault("main", "xl/workbook.xml");
      if (!zip.has(main)) {
        throw Damage.of(content, "it is a zip file without a workbook");
      }
      zip.read(main, this::readMain);
      Relationships related = new Relationships(zip, main);
      for (String kind : Arrays.asList("sharedStrings", "styles")) {
        related.ofType(kind).stream().filter(zip::has).forEach(part -> byKind.put(kind, part));
      }
      readIfThere(byKind.get("sharedStrings"), cells::readStrings);
      readIfThere(workbook.showsDates() ? byKind.get("styles") : null, cells::readStyles);
      for (Map.Entry<String, String> sheet : sheets.entrySet()) {
        workbook.startSheet(sheet.getValue());
        zip.read(related.withId(sheet.getKey()), cells::readSheet);
        workbook.endSheet();
      }
      workbook.end();
    }

    private void readIfThere(@Nullable String part, ZippedXml.Reader reader)
        throws IOException, XMLStreamException {
      if (part != null && zip.has(part)) {
        zip.read(part, reader);
      }
    }

    private void readTypes(XmlCursor xml) throws IOException, XMLStreamException {
      while (xml.nextInside(1)) {
        String type = xml.attribute("ContentType");
        Matcher kind = CONTENT_TYPE.matcher(type.length() < 200 ? type : "");
        if (xml.name().equals("Override") && kind.matches()) {
          keep(byKind, kind.group(1), zip.resolve("", xml.attribute("PartName")));
        }
      }
    }

    private void readMain(XmlCursor xml) throws IOException, XMLStreamException {
      while (xml.nextInside(1)) {
        // The sheets of macros in Excel 5 have no part.
        if (xml.name().equals("sheet") && !xml.attribute("id").isEmpty()) {
          keep(sheets, xml.attribute("id"), xml.attribute("name"));
        } else if (xml.name().equals("workbookPr") && xml.depth() == 2) {
          workbook.dates().setCountsFrom1904(xml.attribute("date1904").matches("1|true"));
        }
      }
    }

    private void keep(Map<String, String> map, String key, String value) throws IOException {
      content.claim(Workbook.HEAP_PER_LINK + 2L * (key.length() + value.length()));
      map.put(key, value);
    }
  }
}
