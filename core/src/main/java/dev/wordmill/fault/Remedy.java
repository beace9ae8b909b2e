package dev.wordmill.fault;

import dev.wordmill.api.Api;

/** What the user can do about a failure. */
@Api
public enum Remedy {
  /** The message says all that is known. */
  NONE,
  /** Leave the file out. */
  EXCLUDE,
  /** Leave out, or skip, the files in the details. */
  EXCLUDE_OR_SKIP,
  /** The bytes are not valid in the encoding that was assumed. */
  NAME_ENCODING,
  /** The file is binary, or its encoding is full of zero bytes. */
  EXCLUDE_OR_NAME_ENCODING,
  /** Say whether the text is little-endian or big-endian. */
  NAME_BYTE_ORDER,
  /** Bytes are not valid in an encoding that is known to be the right one. */
  REPLACE_MALFORMED,
  /** One record of many has bytes that are not text. */
  REPLACE_OR_SKIP,
  /** The file is not what its suffix says. */
  NAME_FORMAT,
  /** The message starts with a field that no record has. */
  CORRECT_FIELD,
  /** The same for a column that no table has. */
  CORRECT_COLUMN,
  /** The input is saved counts, and was read as text. */
  READ_COUNTS,
  /** The table is a list of counts, unless one of its columns is the text. */
  READ_LIST,
  SKIP_BAD,
  /** Ask for the groups that a result was saved with, or for none. */
  SAVED_GROUPING,
  /** Ask for the groups or the documents of a table that does not say which it has. */
  NAME_SAVED_COLUMNS,
  /** Choose another output, or remove the file that is in its place. */
  REMOVE_FIRST,
  /** Count the text again, by groups. */
  SAVE_WITH_GROUPS,
  /** Count the text again, with document frequencies. */
  SAVE_WITH_DOCUMENTS,
  /** The message starts with what the groups are by, which is to be corrected. */
  CORRECT_GROUPING,
  /** The message starts with a field to group by, and plain text has none. */
  GROUP_TEXT,
  /** The message starts with a condition, or its field, which is to be corrected. */
  CORRECT_CONDITION,
  /** The message starts with the field of a condition, and plain text has none. */
  CHOOSE_TEXT,
  /** The message starts with the table of metadata, which is to be corrected. */
  CORRECT_METADATA,
  /** The same, where the table's first column may hold the values of another field. */
  NAME_METADATA_KEY,
  /** The same, where its bytes are not valid in the encoding that was assumed. */
  NAME_ENCODING_OF_METADATA,
  /**
   * Saved counts were made by another rule, or lack a word. Count the text, or go on regardless.
   */
  IGNORE_RULES,
  /** The same, where cutting all of them into real words would make them agree. */
  CUT_AGAIN_OR_IGNORE_RULES,
  /** The entries of saved counts have another number of words than was asked for. */
  NAME_NGRAM,
  /** Word classes are known only for some languages, and for two of them only when named. */
  NAME_LANGUAGE,
  /** More is bad than may be skipped. */
  SKIP_MORE,
  /** The format's library is not part of this build. */
  USE_FULL_BUILD,
  MORE_MEMORY,
  /** The process that reads the options needs more, which in a job is not a task. */
  LARGER_HEAP,
  OTHER_TEMP_DIR,
  OTHER_TEMP_DIR_OR_MORE_MEMORY,
  OVERWRITE,
  /** The output is in the way, and is not an earlier result. */
  OTHER_OUTPUT
}
