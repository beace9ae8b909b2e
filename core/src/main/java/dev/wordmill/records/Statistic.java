package dev.wordmill.records;

/** The numbers in a {@link ReadReport}. */
public enum Statistic {
  /** Files, pipes and members of archives that were read. */
  FILES,
  /** Bytes as stored. */
  BYTES,
  DOCUMENTS,
  /** Rows of saved counts. */
  SAVED_ROWS,
  /** Documents, or rows of saved counts, with no name in some column of their group. */
  IN_EMPTY_GROUP,
  /** Documents, or rows of saved counts, that failed a condition. */
  LEFT_OUT,
  /** Documents, or rows of saved counts, whose key is in the metadata. */
  WITH_METADATA,
  /** The others, if there is metadata. */
  WITHOUT_METADATA,
  /** Files and folders that were passed over because of their names. */
  SKIPPED_FILES,
  /**
   * Blank lines and rows, and records in which the chosen fields are absent, null or empty cells.
   */
  SKIPPED_RECORDS,
  /** Words that were left out because classes are asked for and theirs is not known. */
  WORDS_WITHOUT_CLASS,
  /** The other words, where an analyzer has seen them. */
  OTHER_WORDS,
  /** Rows above a table's header, and repeats of the header. */
  TITLE_ROWS,
  /** Files that have a format, but were read as plain text, as Hadoop reads them. */
  FILES_READ_AS_TEXT,
  /** Records of JSON, Parquet, mail or references in which fields were looked for by name. */
  RECORDS_SEARCHED,
  /** Records of JSON of which every value was counted. */
  RECORDS_READ_WHOLE,
  /** Rows of which every cell was counted. */
  ROWS_READ_WHOLE
}
