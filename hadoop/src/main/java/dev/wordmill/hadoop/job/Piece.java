package dev.wordmill.hadoop.job;

import static org.apache.hadoop.io.WritableUtils.readVLong;
import static org.apache.hadoop.io.WritableUtils.writeVLong;

import dev.wordmill.hadoop.fs.HadoopStorage;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.Split;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;

/** A file, or a stretch of one, in a form that can be sent to a mapper. */
final class Piece {
  final String address;
  final long fileSize;
  final long start;
  final long length;

  Piece(String address, long fileSize, long start, long length) {
    this.address = address;
    this.fileSize = fileSize;
    this.start = start;
    this.length = length;
  }

  static Piece read(DataInput in) throws IOException {
    return new Piece(Text.readString(in), readVLong(in), readVLong(in), readVLong(in));
  }

  void write(DataOutput out) throws IOException {
    Text.writeString(out, address);
    writeVLong(out, fileSize);
    writeVLong(out, start);
    writeVLong(out, length);
  }

  Split open(HadoopStorage storage) throws IOException {
    return new Split(new InputFile(storage.at(address), fileSize), start, start + length);
  }

  @Override
  public String toString() {
    return address + ":" + start + "+" + length;
  }
}
