package dev.wordmill.format.parquet;

import static org.apache.parquet.format.FieldRepetitionType.REPEATED;
import static org.apache.parquet.format.FieldRepetitionType.REQUIRED;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.format.parquet.ParquetColumn.Place;
import dev.wordmill.format.parquet.ParquetColumn.Step;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.SchemaElement;

/**
 * Finds the leaves of a Parquet schema. Their paths leave out the levels that only wrap a list or a
 * map: {@code messages.list.element.content} is {@code messages.content}.
 */
final class ParquetSchema {
  private static final int DEEPEST_NESTING = 100;
  private static final int HEAP_PER_STEP = 8;

  private final Content content;
  private final List<SchemaElement> nodes;
  private final List<ParquetColumn> columns = new ArrayList<>();
  private int next;

  private ParquetSchema(Content content, List<SchemaElement> nodes) {
    this.content = content;
    this.nodes = nodes;
  }

  /** {@code nodes} are the tree, with each parent before its children. */
  static List<ParquetColumn> columnsOf(Content content, List<SchemaElement> nodes)
      throws IOException {
    ParquetSchema schema = new ParquetSchema(content, nodes);
    int outermost = schema.peek().getNum_children();
    schema.next++;
    for (int position = 1; position <= outermost; position++) {
      Place place = new Place();
      place.position = position;
      schema.readNode(place, true);
    }
    return schema.columns;
  }

  private SchemaElement peek() throws BadInputException {
    if (next == nodes.size()) {
      throw Damage.of(content, "its schema is incomplete");
    }
    return nodes.get(next);
  }

  /** Takes the next node, and returns its place. */
  private Place enter(Place parent, boolean isNamed) throws IOException {
    SchemaElement node = peek();
    next++;
    Place place = parent.copy();
    place.repetition += node.getRepetition_type() == REPEATED ? 1 : 0;
    place.definition += node.getRepetition_type() == REQUIRED ? 0 : 1;
    if (isNamed) {
      place.steps.add(new Step(node.getName(), null));
    }
    if (Math.max(place.steps.size(), place.definition) > DEEPEST_NESTING) {
      throw new BadInputException(
          content.file() + ": columns are nested deeper than the limit of " + DEEPEST_NESTING);
    }
    return place;
  }

  private void readNode(Place parent, boolean isNamed) throws IOException {
    SchemaElement node = peek();
    Place place = enter(parent, isNamed);
    boolean wraps = node.getNum_children() == 1 && peek().getRepetition_type() == REPEATED;
    if (node.getNum_children() == 0 && node.isSetType()) {
      for (Step step : place.steps) {
        content.claim(HEAP_PER_STEP + 2L * step.name.length());
      }
      columns.add(new ParquetColumn(columns.size(), node, place));
    } else if (wraps && isList(node)) {
      readNode(wrapsElement(node, peek()) ? enter(place, false) : place, false);
    } else if (wraps && isMap(node) && peek().getNum_children() == 2) {
      readEntry(enter(place, false));
    } else {
      for (int child = 0; child < node.getNum_children(); child++) {
        readNode(place, true);
      }
    }
  }

  private void readEntry(Place entry) throws IOException {
    boolean hasPlainKey = peek().isSetType() && ParquetKind.of(peek()) != ParquetKind.OTHER;
    Place key = entry.copy();
    key.isInKey = true;
    readNode(key, false);
    if (hasPlainKey) {
      entry.steps.add(new Step("", columns.get(columns.size() - 1)));
    }
    readNode(entry, false);
  }

  /** In the lists of older writers, the repeated node is the element itself. */
  private static boolean wrapsElement(SchemaElement list, SchemaElement repeated) {
    return repeated.getNum_children() == 1
        && !repeated.getName().equals("array")
        && !repeated.getName().equals(list.getName() + "_tuple");
  }

  private static boolean isList(SchemaElement node) {
    return node.getConverted_type() == ConvertedType.LIST
        || (node.isSetLogicalType() && node.getLogicalType().isSetLIST());
  }

  private static boolean isMap(SchemaElement node) {
    return node.getConverted_type() == ConvertedType.MAP
        || node.getConverted_type() == ConvertedType.MAP_KEY_VALUE
        || (node.isSetLogicalType() && node.getLogicalType().isSetMAP());
  }
}
