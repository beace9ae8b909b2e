package dev.wordmill.format.parquet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.Type;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;
import org.jspecify.annotations.Nullable;

/** A leaf of a Parquet schema, and the path that leads to it when a row is seen as JSON. */
final class ParquetColumn {
  private final int index;
  private final SchemaElement leaf;
  private final Place place;
  private final ParquetKind kind;

  ParquetColumn(int index, SchemaElement leaf, Place place) {
    this.index = index;
    this.leaf = leaf;
    this.place = place;
    this.kind = place.isInKey ? ParquetKind.KEY : ParquetKind.of(leaf);
  }

  /** Its place in a row group. */
  int index() {
    return index;
  }

  ParquetKind kind() {
    return kind;
  }

  /** The kind of its values, even if they are keys. */
  ParquetKind valueKind() {
    return ParquetKind.of(leaf);
  }

  /** The number, from 1, of the outermost column that it is, or is in. */
  int position() {
    return place.position;
  }

  List<Step> steps() {
    return place.steps;
  }

  /** The path without the keys of maps. */
  String name() {
    return pathWith(Collections.emptyList());
  }

  /** The path through these keys of its maps. */
  String pathWith(List<@Nullable String> keys) {
    Iterator<@Nullable String> key = keys.iterator();
    StringJoiner path = new StringJoiner(".");
    for (Step step : place.steps) {
      if (step.keys == null || key.hasNext()) {
        path.add(step.keys == null ? step.name : key.next());
      }
    }
    return path.toString();
  }

  /** How many digits follow the point: of a decimal, or of a timestamp's seconds. */
  int scale() {
    if (kind == ParquetKind.TIMESTAMP) {
      if (!leaf.isSetLogicalType() || !leaf.getLogicalType().isSetTIMESTAMP()) {
        return leaf.getConverted_type() == ConvertedType.TIMESTAMP_MILLIS ? 3 : 6;
      }
      TimeUnit unit = leaf.getLogicalType().getTIMESTAMP().getUnit();
      return unit.isSetMILLIS() ? 3 : unit.isSetMICROS() ? 6 : 9;
    }
    return leaf.isSetLogicalType() && leaf.getLogicalType().isSetDECIMAL()
        ? leaf.getLogicalType().getDECIMAL().getScale()
        : leaf.getScale();
  }

  ColumnMetaData chunkIn(RowGroup group) {
    return group.getColumns().get(index).getMeta_data();
  }

  boolean isStoredAs(ColumnMetaData pages) {
    return pages.getType() == leaf.getType();
  }

  ColumnDescriptor descriptor() {
    Type stored = leaf.getType();
    PrimitiveTypeName type =
        stored == Type.BYTE_ARRAY
            ? PrimitiveTypeName.BINARY
            : PrimitiveTypeName.valueOf(stored.name());
    return new ColumnDescriptor(
        new String[] {leaf.getName()},
        new PrimitiveType(Repetition.OPTIONAL, type, leaf.getType_length(), leaf.getName()),
        place.repetition,
        place.definition);
  }

  /** A step of a path: into the field of a struct, or into a map, by any of its keys. */
  static final class Step {
    final String name;
    final @Nullable ParquetColumn keys;

    Step(String name, @Nullable ParquetColumn keys) {
      this.name = name;
      this.keys = keys;
    }
  }

  /** Where a node is in the schema. It starts as a copy of its parent's. */
  static final class Place {
    final List<Step> steps = new ArrayList<>();
    int position;
    int repetition;
    int definition;
    boolean isInKey;

    Place copy() {
      Place copy = new Place();
      copy.steps.addAll(steps);
      copy.position = position;
      copy.repetition = repetition;
      copy.definition = definition;
      copy.isInKey = isInKey;
      return copy;
    }
  }
}
