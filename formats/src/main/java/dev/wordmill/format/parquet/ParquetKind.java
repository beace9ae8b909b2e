package dev.wordmill.format.parquet;

import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;

/** What the values of a Parquet column are, as far as words go. */
enum ParquetKind {
  TEXT,
  /** Pictures and the like, or the strings of a writer that does not mark them. */
  BYTES,
  /** Numbers and truth values that mean just what is stored. */
  PLAIN,
  UNSIGNED,
  DECIMAL,
  /** This and the next can choose and group rows, but are never text. */
  DATE,
  TIMESTAMP,
  /** Times of day, ids and shapes, which have no one way to be written. */
  OTHER,
  /** The keys of a map, which are names, as in JSON. */
  KEY;

  static ParquetKind of(SchemaElement leaf) {
    if (leaf.isSetLogicalType() && leaf.getLogicalType().isSet()) {
      return ofLogicalType(leaf.getLogicalType(), leaf.getType());
    }
    return leaf.isSetConverted_type()
        ? ofOlderType(leaf.getConverted_type(), leaf.getType())
        : ofStoredType(leaf.getType());
  }

  private static ParquetKind ofLogicalType(LogicalType type, Type stored) {
    if (type.isSetSTRING() || type.isSetENUM() || type.isSetJSON()) {
      return TEXT;
    }
    if (type.isSetINTEGER()) {
      return type.getINTEGER().isIsSigned() ? PLAIN : UNSIGNED;
    }
    if (type.isSetDATE() || type.isSetTIMESTAMP()) {
      return type.isSetDATE() ? DATE : TIMESTAMP;
    }
    // The unknown type is that of a column of nulls.
    return type.isSetDECIMAL() ? DECIMAL : type.isSetUNKNOWN() ? ofStoredType(stored) : OTHER;
  }

  private static ParquetKind ofOlderType(ConvertedType type, Type stored) {
    switch (type) {
      case UTF8:
      case ENUM:
      case JSON:
        return TEXT;
      case DECIMAL:
        return DECIMAL;
      case DATE:
        return DATE;
      case TIMESTAMP_MILLIS:
      case TIMESTAMP_MICROS:
        return TIMESTAMP;
      case UINT_8:
      case UINT_16:
      case UINT_32:
      case UINT_64:
        return UNSIGNED;
      case INT_8:
      case INT_16:
      case INT_32:
      case INT_64:
        return ofStoredType(stored);
      default:
        return OTHER;
    }
  }

  private static ParquetKind ofStoredType(Type stored) {
    switch (stored) {
      case BYTE_ARRAY:
      case FIXED_LEN_BYTE_ARRAY:
        return BYTES;
      case INT96:
        return TIMESTAMP;
      default:
        return PLAIN;
    }
  }
}
