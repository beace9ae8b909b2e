package dev.wordmill.table;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A shard of a finished table. It is sorted only when its order is needed. */
public final class ShardRun implements Run {
  private final Shard shard;
  private final Partitioner partitioner;
  private @Nullable Records records;
  private @Nullable Run sorted;

  ShardRun(Shard shard, Partitioner partitioner) {
    this.shard = shard;
    this.partitioner = partitioner;
  }

  private synchronized Records records() {
    if (records == null) {
      records = shard.records();
    }
    return records;
  }

  private synchronized Run sorted() {
    if (sorted == null) {
      sorted = shard.sort(records(), partitioner, EntrySort.newBuckets());
    }
    return sorted;
  }

  /** Does now what the first reader in order would else have to wait for. */
  public void sort() {
    sorted();
  }

  /** If this holds for all runs of a table, no key is in two of them. */
  public boolean hasOwnKeys() {
    return partitioner.parts() == 1 && shard.hasOwnWords();
  }

  /** The keys with at least this count, as they lie in memory. */
  public CountCursor openInAnyOrder(long minCount) {
    Records words = records();
    return new CountCursor() {
      private final ByteBuffer key = keyBuffer(new byte[0], words.longest());
      private int entry = words.first();

      @Override
      public boolean next() {
        while (entry >= 0 && words.count(entry) < minCount) {
          entry = words.next(entry);
        }
        if (entry < 0) {
          return false;
        }
        words.unpack(entry, key, 0);
        show(key, words.length(entry), words.count(entry));
        entry = words.next(entry);
        return true;
      }
    };
  }

  @Override
  public CountCursor open(byte[] from, byte @Nullable [] to) throws IOException {
    return sorted().open(from, to);
  }

  @Override
  public long textBytes() {
    return records().textBytes();
  }

  @Override
  public long cursorBytes() {
    return shard.longest();
  }

  @Override
  public long heapBytes() {
    return shard.bytes();
  }

  @Override
  public void sample(long stepBytes, ObjLongConsumer<byte[]> samples) {
    sorted().sample(stepBytes, samples);
  }
}
