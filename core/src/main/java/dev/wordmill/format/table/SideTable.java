package dev.wordmill.format.table;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockRules;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.FileType;
import dev.wordmill.input.FormatChoice;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputSelection;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.Operator;
import dev.wordmill.records.Reading;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.storage.ReadablePath;
import dev.wordmill.storage.Status;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table that an option names, such as metadata or categories. It uses the readers of the
 * input's tables, so it may be saved in any way in which those may. It stands in for the engine,
 * which has nothing to do here: the rows never become documents.
 */
public final class SideTable implements Operator, WorkerPool {
  private static final ReadLimits LIMITS = new ReadLimits(64 << 10, 4 << 20, 96 << 20);

  private static final Set<FileType> DELIMITED = EnumSet.of(FileType.CSV, FileType.TSV);
  private static final Set<FileType> WORKBOOKS =
      EnumSet.of(FileType.XLSX, FileType.XLS, FileType.ODS);

  /** What {@link Table} asks in place of its own choice. */
  final Table.Factory sheets;

  private SideTable(Table.Factory sheets) {
    this.sheets = sheets;
  }

  /** Whether a suffix, in lower case and without its dot, is that of a workbook. */
  public static boolean isWorkbook(String suffix) {
    return WORKBOOKS.contains(FileType.ofSuffix(suffix));
  }

  /** Gives the cells of each row that has any, sheet after sheet. */
  public static void readRows(ReadablePath path, IOConsumer<List<String>> rows) throws IOException {
    read(
        path,
        ReadSettings.DEFAULT,
        (file, name, reading, isDelimited) ->
            new Table(file, name, reading) {
              @Override
              void read(Row row) throws IOException {
                if (row.width() > 0) {
                  rows.accept(
                      IntStream.range(0, row.width())
                          .mapToObj(row::text)
                          .collect(Collectors.toList()));
                }
              }

              @Override
              boolean isKnown() {
                return true;
              }
            });
  }

  /** Reads a table in the encoding that the settings give to its name. */
  static void read(ReadablePath path, ReadSettings settings, Table.Factory sheets)
      throws IOException {
    Status status = path.status();
    if (!status.exists()) {
      throw new BadInputException(path + ": no such file");
    }
    InputFile file = InputFile.listed(path, status);
    // No groups are made here. Readers show dates as dates, and settle the separator, only if they
    // are asked for some field, so we ask for the first column.
    ReadSettings how =
        ReadSettings.DEFAULT.withEncoding(settings.encodingOf(file)).withGrouping(Grouping.by("1"));
    FileType type = FormatChoice.typeOf(file, how);
    if (type == FileType.TEXT) {
      how = how.withFormat("csv");
    } else if (!DELIMITED.contains(type) && !WORKBOOKS.contains(type)) {
      throw new BadInputException(
          file + ": is not a table in CSV, TSV, XLSX, XLS or ODS; save it as one of those");
    }
    SideTable engine = new SideTable(sheets);
    new Reading(
            how,
            InputSelection.DEFAULT,
            BlockRules.PLAIN,
            LIMITS,
            engine,
            engine,
            new DocumentIds(0))
        .read(FileSplit.whole(file));
  }

  @Override
  public @Nullable Answer process(Block block) {
    return null;
  }

  @Override
  public void advance(long bytes) {}

  @Override
  public long addBad() {
    return 0;
  }
}
