package dev.wordmill.format.markup;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.format.values.PlainValue;
import dev.wordmill.format.workbook.Workbook;
import dev.wordmill.input.Content;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import dev.wordmill.records.Spaces;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.select.NodeFilter;

/**
 * A web page as a spreadsheet opens it, which is what many sites export under the name .xls. All
 * its tables make one sheet, and text between them makes rows of one cell.
 */
public final class HtmlTable implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    reading.parse(
        content,
        () -> {
          Page page = Page.parse(content, null);
          Workbook workbook = new Workbook(content, reading);
          Sheet sheet = new Sheet(workbook);
          workbook.startSheet("1");
          if (!sheet.write(page.tree().body())) {
            throw new BadInputException(
                content.file() + ": is a web page or XML without a table; save it as .xlsx first");
          }
          workbook.endSheet();
          workbook.end();
          if (page.seemsCut()) {
            reading.warn(content.file(), 0, Page.MAY_BE_CUT);
          }
        });
  }

  private static final class Sheet {
    private final Workbook workbook;

    /** For each column, the last row that a cell from a row above reaches down to. */
    private final long[] takenUntil = new long[Workbook.MOST_COLUMNS];

    private long number;

    Sheet(Workbook workbook) {
      this.workbook = workbook;
    }

    /** Returns whether there were any rows of a table. */
    boolean write(Element body) throws IOException {
      // A row with a table inside it only lays out the page.
      Set<Node> aroundRows = Collections.newSetFromMap(new IdentityHashMap<>());
      for (Element row : body.getElementsByTag("tr")) {
        Node around = row.parent();
        while (around != null && aroundRows.add(around)) {
          around = around.parent();
        }
      }
      List<Node> rows = new ArrayList<>();
      body.filter(
          (node, depth) -> {
            if (aroundRows.contains(node)) {
              return NodeFilter.FilterResult.CONTINUE;
            }
            rows.add(node);
            return NodeFilter.FilterResult.SKIP_ENTIRELY;
          });
      for (Node row : rows) {
        if (row.nameIs("tr")) {
          writeRow((Element) row);
        } else {
          writeTitle(textOf(row));
        }
      }
      return !aroundRows.isEmpty();
    }

    private void writeTitle(String text) throws IOException {
      if (!text.isEmpty()) {
        workbook.setCell(0, text);
        workbook.endRow(++number);
      }
    }

    private void writeRow(Element row) throws IOException {
      number++;
      int column = 0;
      for (Element cell : row.children()) {
        if (cell.nameIs("td") || cell.nameIs("th")) {
          while (column < takenUntil.length && takenUntil[column] >= number) {
            column++;
          }
          workbook.setCell(column, textOf(cell));
          int end = Math.min(takenUntil.length, column + span(cell, "colspan"));
          Arrays.fill(takenUntil, column, end, number + span(cell, "rowspan") - 1);
          column = end;
        }
      }
      workbook.endRow(number);
    }

    private static int span(Element cell, String attribute) {
      String value = cell.attr(attribute).trim();
      return !value.isEmpty() && value.matches("[1-9][0-9]{0,4}") ? Integer.parseInt(value) : 1;
    }

    private static String textOf(Node node) throws IOException {
      PlainValue value = new PlainValue();
      VisibleText.write(node, value);
      // Pages fill an empty cell with a no-break space.
      return Spaces.trimmed(value.toString());
    }
  }
}
