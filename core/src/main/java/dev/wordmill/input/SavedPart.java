package dev.wordmill.input;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What the listing has found out about a file of saved counts. Immutable. */
public final class SavedPart {
  /** A file without a manifest, or one that holds text. */
  public static final SavedPart PLAIN = new SavedPart(SavedColumns.PLAIN, "none", false);

  // These stand in place of a number of words: for a part that carries no totals, and for the file
  // that holds those of the groups.
  private static final long NO_TOTALS = -1;
  private static final long GROUP_TOTALS = -2;

  private final SavedColumns columns;
  private final String rulesId;
  private final boolean hasTotals;
  private final long words;
  private final long documents;

  public SavedPart(SavedColumns columns, String rulesId, boolean hasTotals) {
    this(columns, rulesId, hasTotals, NO_TOTALS, 0);
  }

  private SavedPart(
      SavedColumns columns, String rulesId, boolean hasTotals, long words, long documents) {
    this.columns = columns;
    this.rulesId = rulesId;
    this.hasTotals = hasTotals;
    this.words = words;
    this.documents = documents;
  }

  /** The one part of a result with which its totals are counted. */
  public SavedPart carrying(long totalWords, long totalDocuments) {
    return new SavedPart(columns, rulesId, true, totalWords, totalDocuments);
  }

  /** The file of the same result that holds the totals of its groups. */
  public SavedPart asGroupTotals() {
    return new SavedPart(columns, rulesId, true, GROUP_TOTALS, 0);
  }

  public SavedColumns columns() {
    return columns;
  }

  /** The same for all results that were made with the same settings. */
  public String rulesId() {
    return rulesId;
  }

  /** Whether its result records its totals. Otherwise those are the sums of the rows. */
  public boolean hasTotals() {
    return hasTotals;
  }

  public boolean carriesTotals() {
    return words >= 0;
  }

  public boolean isGroupTotals() {
    return words == GROUP_TOTALS;
  }

  public long words() {
    return words;
  }

  public long documents() {
    return documents;
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(columns.by().size());
    for (String name : columns.by()) {
      out.writeUTF(name);
    }
    out.writeBoolean(columns.hasDocuments());
    out.writeUTF(rulesId);
    out.writeBoolean(hasTotals);
    out.writeLong(words);
    out.writeLong(documents);
  }

  static SavedPart read(DataInput in) throws IOException {
    List<String> by = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      by.add(in.readUTF());
    }
    SavedColumns columns = new SavedColumns(by, in.readBoolean());
    return new SavedPart(columns, in.readUTF(), in.readBoolean(), in.readLong(), in.readLong());
  }
}
