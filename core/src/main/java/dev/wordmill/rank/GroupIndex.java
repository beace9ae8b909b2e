package dev.wordmill.rank;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Finds a group by its name, which must be that of one of them. The hash is drawn until no two
 * groups have the same, so a lookup need not compare names. Any number of threads may use it.
 */
final class GroupIndex {
  private final long[] hashes;
  private final Group[] groups;
  private long factor;

  /** The names must differ. */
  GroupIndex(List<Group> all) {
    hashes = new long[4 * Integer.highestOneBit(all.size() | 1)];
    groups = new Group[hashes.length];
    do {
      factor = ThreadLocalRandom.current().nextLong() | 1;
      Arrays.fill(hashes, 0);
    } while (!all.stream().allMatch(this::add));
  }

  /** Returns false if another group has its hash. */
  private boolean add(Group group) {
    long hash = hash(group.utf8, group.utf8.length);
    int slot = slotOf(hash);
    boolean isFree = hashes[slot] == 0;
    hashes[slot] = hash;
    groups[slot] = group;
    return isFree;
  }

  Group find(byte[] name, int length) {
    return groups[slotOf(hash(name, length))];
  }

  private int slotOf(long hash) {
    int slot = (int) (((hash >>> 32) * hashes.length) >>> 32);
    while (hashes[slot] != hash && hashes[slot] != 0) {
      slot = (slot + 1) & (hashes.length - 1);
    }
    return slot;
  }

  /** It is never 0. */
  private long hash(byte[] name, int length) {
    long hash = mix(0, length);
    if (length < Long.BYTES) {
      long bytes = 0;
      for (int i = 0; i < length; i++) {
        bytes = bytes << Byte.SIZE | (name[i] & 0xFF);
      }
      return mix(hash, bytes) | 1;
    }
    ByteBuffer longs = ByteBuffer.wrap(name).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < length - Long.BYTES; i += Long.BYTES) {
      hash = mix(hash, longs.getLong(i));
    }
    return mix(hash, longs.getLong(length - Long.BYTES)) | 1;
  }

  private long mix(long hash, long bytes) {
    long mixed = (hash ^ bytes) * factor;
    return (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
  }
}
