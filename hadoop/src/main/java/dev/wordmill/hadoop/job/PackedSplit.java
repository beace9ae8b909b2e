package dev.wordmill.hadoop.job;

import dev.wordmill.hadoop.fs.HadoopStorage;
import dev.wordmill.input.Split;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** One mapper's input: any number of pieces. */
final class PackedSplit extends InputSplit implements Writable {
  /** Hadoop warns of a split with more. */
  private static final int MOST_HOSTS = 10;

  private final List<Piece> pieces = new ArrayList<>();
  private final Set<String> hosts = new LinkedHashSet<>();
  private long length;

  void add(Piece piece) {
    pieces.add(piece);
    length += piece.length;
  }

  /** Asks for the mapper to run on this machine, if there is room. */
  void prefer(String host) {
    if (hosts.size() < MOST_HOSTS) {
      hosts.add(host);
    }
  }

  List<Piece> pieces() {
    return Collections.unmodifiableList(pieces);
  }

  /** The files that start here. */
  long files() {
    return pieces.stream().filter(piece -> piece.start == 0).count();
  }

  List<Split> open(HadoopStorage storage) throws IOException {
    List<Split> stretches = new ArrayList<>();
    for (Piece piece : pieces) {
      stretches.add(piece.open(storage));
    }
    return stretches;
  }

  @Override
  public long getLength() {
    return length;
  }

  @Override
  public String[] getLocations() {
    return hosts.toArray(new String[0]);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(pieces.size());
    for (Piece piece : pieces) {
      piece.write(out);
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    pieces.clear();
    length = 0;
    for (int left = in.readInt(); left > 0; left--) {
      add(Piece.read(in));
    }
  }

  /** For the task's log. */
  @Override
  public String toString() {
    return pieces.size() < 2
        ? pieces.toString()
        : pieces.get(0) + " and " + (pieces.size() - 1) + " more";
  }
}
