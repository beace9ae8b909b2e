package dev.wordmill.options;

import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Puts the library's remedies into the words of the options that each engine has. */
public enum Advice {
  COMMAND_LINE("raise --memory", "install wordmill again"),
  JOB(
      "give the tasks a larger heap with mapreduce.map.java.opts and mapreduce.map.memory.mb",
      "count it with the wordmill command, or leave it out with --exclude");

  /** A job has no --temp-dir. Only its reducers write temporary files of ours. */
  private static final String TEMP_DIR_OF_JOB =
      "%; choose another folder with -Djava.io.tmpdir in mapreduce.reduce.java.opts,"
          + " or in local mode in HADOOP_CLIENT_OPTS";

  private final String forMemory;
  private final String forMissingFormat;

  Advice(String forMemory, String forMissingFormat) {
    this.forMemory = forMemory;
    this.forMissingFormat = forMissingFormat;
  }

  /** The failure's message with its remedy, as lines. */
  List<String> linesOf(WordmillException failure) {
    String[] around = wordsFor(failure.remedy()).split("%", -1);
    String[] after = around[1].split("\n", -1);
    List<String> lines = new ArrayList<>();
    lines.add(around[0] + failure.getMessage() + after[0]);
    lines.addAll(failure.details());
    lines.addAll(Arrays.asList(after).subList(1, after.length));
    return lines;
  }

  /** The message goes where the percent sign is. */
  private String wordsFor(Remedy remedy) {
    switch (remedy) {
      case NONE:
        return "%";
      case EXCLUDE:
        return "%, or leave it out with --exclude";
      case EXCLUDE_OR_SKIP:
        return "%:\nLeave them out with --exclude, or go on past them with --skip-bad.";
      case NAME_ENCODING:
        return "%\nName its encoding with --encoding (such as GBK or windows-1252),"
            + " leave it out with --exclude, or accept bad bytes with --malformed replace.";
      case EXCLUDE_OR_NAME_ENCODING:
        return "%\nLeave it out with --exclude, name its encoding with --encoding"
            + " (such as UTF-16LE), or accept it with --malformed replace.";
      case NAME_BYTE_ORDER:
        return "%; say which with --encoding";
      case REPLACE_MALFORMED:
        return "%; accept it with --malformed replace";
      case REPLACE_OR_SKIP:
        return "%; accept it with --malformed replace, or go on past it with --skip-bad";
      case NAME_FORMAT:
        return "%; name its format with --input-format, or leave it out with --exclude";
      case CORRECT_FIELD:
        return "--json-field %";
      case CORRECT_COLUMN:
        return "--column %";
      case READ_COUNTS:
        return "%; add it up with --counts, or leave it out with --exclude";
      case READ_LIST:
        return "%; add it up with --counts, or name the text with --column";
      case SKIP_BAD:
        return "%; go on past bad records with --skip-bad";
      case SAVED_GROUPING:
        return "%; give --by that name, or leave it out to add the groups up";
      case NAME_SAVED_COLUMNS:
        return "%\nIf the first column holds groups, give --by group; if the last holds documents,"
            + " --doc-freq. Or save the table with a header, as .csv.";
      case REMOVE_FIRST:
        return "%; choose another output, or remove it first";
      case SAVE_WITH_GROUPS:
        return "%; save it with wordcount --by, or use --by file or --by folder";
      case SAVE_WITH_DOCUMENTS:
        return "%; save it with wordcount --doc-freq";
      case CORRECT_GROUPING:
        return "--by %";
      case GROUP_TEXT:
        return "--by %\nTake the groups from the files' names with --by file --by-pattern REGEX,"
            + " or from a table with --metadata TABLE.";
      case CORRECT_CONDITION:
        return "--where %";
      case CHOOSE_TEXT:
        return "--where %\nChoose files by name with --where 'file~REGEX',"
            + " or give them the columns of a table with --metadata TABLE.";
      case CORRECT_METADATA:
        return "--metadata %";
      case NAME_METADATA_KEY:
        return "--metadata %\nPut the keys in the first column, or name their field with --metadata-key.";
      case NAME_ENCODING_OF_METADATA:
        return "--metadata %\nSave it as UTF-8, or name its encoding, as in --encoding 'table.csv=GBK'.";
      case IGNORE_RULES:
        return "%; count the text, or go on all the same with --ignore-rules";
      case CUT_AGAIN_OR_IGNORE_RULES:
        return "%; cut all again with --split words, or go on all the same with --ignore-rules";
      case NAME_NGRAM:
        return "%; give the --ngram that it was counted with, or go on all the same with --ignore-rules";
      case NAME_LANGUAGE:
        return "%; --pos knows Chinese, Japanese and Korean, and with --language en or de, English and German";
      case SKIP_MORE:
        return "%; raise --skip-bad, or give it as all";
      default:
        return wordsAboutTheRun(remedy);
    }
  }

  /** The remedies that change where and how the count runs, and not what it reads. */
  private String wordsAboutTheRun(Remedy remedy) {
    switch (remedy) {
      case USE_FULL_BUILD:
        return "%; " + forMissingFormat;
      case MORE_MEMORY:
        return "%; " + forMemory;
      case LARGER_HEAP:
        return "%; " + (this == JOB ? "raise -Xmx in HADOOP_CLIENT_OPTS" : forMemory);
      case OTHER_TEMP_DIR:
        return this == JOB ? TEMP_DIR_OF_JOB : "%; choose another with --temp-dir";
      case OTHER_TEMP_DIR_OR_MORE_MEMORY:
        return this == JOB
            ? TEMP_DIR_OF_JOB
            : "%\nChoose another folder with --temp-dir, or raise --memory.";
      case OVERWRITE:
        return "%; name a new folder, or replace it with --overwrite";
      case OTHER_OUTPUT:
        return "%, and --overwrite replaces nothing else;"
            + " the last path must be a new folder for the result";
      default:
        throw new AssertionError(remedy);
    }
  }
}
