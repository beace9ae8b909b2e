package dev.wordmill.block;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** Writes and reads what a block knows of its own place in the input, for a stored corpus. */
public final class BlockLayout {
  private static final int FIXED_BYTES = 5 * Integer.BYTES + 3 * Long.BYTES + 2;

  private BlockLayout() {}

  /** Its text, ends and groups are left to the caller. */
  public static byte[] of(Block block) {
    byte[] path = block.path.getBytes(UTF_8);
    ByteBuffer out =
        ByteBuffer.allocate(
            FIXED_BYTES + path.length + (Integer.BYTES + Long.BYTES) * block.breaks());
    out.putInt(block.length()).putInt(block.ownStart).putInt(block.ownEnd);
    out.putLong(block.continuedDocument).putLong(block.partNumber).putLong(block.openDocument);
    out.put((byte) (block.isPlainText ? 1 : 0)).put((byte) (block.followsReturn ? 1 : 0));
    out.putInt(path.length).put(path).putInt(block.breaks());
    for (int i = 0; i < block.breaks(); i++) {
      out.putInt(block.breakPlace(i)).putLong(block.breakCount(i));
    }
    return out.array();
  }

  /**
   * Makes {@code block} the one that was written, with room for its text. A question may pass over
   * the blocks before it, so it brings their lines along as if its file started with them.
   */
  public static void read(ByteBuffer in, long number, long linesBefore, Block block) {
    int length = in.getInt();
    block.clear();
    block.reserve(length);
    block.setLength(length);
    block.ownStart = in.getInt();
    block.ownEnd = in.getInt();
    block.continuedDocument = in.getLong();
    block.partNumber = in.getLong();
    block.openDocument = in.getLong();
    block.isPlainText = in.get() != 0;
    block.followsReturn = in.get() != 0;
    byte[] path = new byte[in.getInt()];
    in.get(path);
    block.path = new String(path, UTF_8);
    block.storedNumber = number;
    block.startsFile = true;
    block.addBreaks(0, linesBefore);
    for (int left = in.getInt(); left > 0; left--) {
      block.addBreaks(in.getInt(), in.getLong());
    }
  }
}
