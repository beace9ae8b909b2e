package dev.wordmill.table;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The {@link LongWords} with their counts, appended to pages of longs.
 *
 * <p>A record is its count, its length, and its bytes as little-endian longs. "Counterrevolution"
 * seen three times is {@code 3, 17, "Counterr", "evolutio", "n"}. An entry is the record's page,
 * then its offset there. A record too long for a page gets a page of its own.
 */
final class Arena extends Records {
  private static final int COUNT = 0;
  private static final int LENGTH = 1;
  private static final int KEY = 2;

  /** How far a typical record reaches. */
  private static final int TYPICAL_END = 5;

  private static final int LARGEST_PAGE_SHIFT = 15;
  private static final int SMALLEST_PAGE_SHIFT = 4;

  private final int pageShift;
  private final int pageLongs;
  private long[][] pages = new long[1][];
  private int[] pageStarts = new int[1];
  private int[] pageEnds = new int[1];
  private long[] recycled = new long[0];
  private int recycledLongs;
  private int pagesInUse;
  private int openPage = -1;
  private long bytes;
  private long textBytes;
  private int longest;

  Arena(long budgetBytes) {
    int shift = 63 - Long.numberOfLeadingZeros(budgetBytes / (32 * Long.BYTES) | 1);
    pageShift = Math.max(SMALLEST_PAGE_SHIFT, Math.min(LARGEST_PAGE_SHIFT, shift));
    pageLongs = 1 << pageShift;
  }

  private static int recordLongs(int length) {
    return KEY + Packing.wholeLongs(length) + 1;
  }

  private long[] page(int entry) {
    return pages[entry >>> pageShift];
  }

  private int offset(int entry) {
    return pageStarts[entry >>> pageShift] + (entry & (pageLongs - 1));
  }

  /** Stores a word, or returns -1 if the pages would then take more than {@code maxBytes}. */
  int append(ByteBuffer text, int start, int length, long count, long maxBytes) {
    int entry = allocate(recordLongs(length), maxBytes);
    if (entry >= 0) {
      long[] page = page(entry);
      int at = offset(entry);
      int whole = Packing.wholeLongs(length);
      textBytes += length + Run.LINE_BYTES;
      longest = Math.max(longest, length);
      page[at + COUNT] = count;
      page[at + LENGTH] = length;
      page[at + KEY + whole] = Packing.tail(text, start, length);
      for (int i = 0; i < whole; i++) {
        page[at + KEY + i] = text.getLong(start + 8 * i);
      }
    }
    return entry;
  }

  boolean holds(int entry, ByteBuffer text, int start, int length) {
    long[] page = page(entry);
    int at = offset(entry);
    if (page[at + LENGTH] != length) {
      return false;
    }
    int whole = Packing.wholeLongs(length);
    long difference = page[at + KEY + whole] ^ Packing.tail(text, start, length);
    for (int i = 0; i < whole; i++) {
      difference |= page[at + KEY + i] ^ text.getLong(start + 8 * i);
    }
    return difference == 0;
  }

  void add(int entry, long count) {
    page(entry)[offset(entry) + COUNT] += count;
  }

  private int allocate(int longs, long maxBytes) {
    int page = openPage;
    if (page < 0 || pageEnds[page] + longs > pageLongs) {
      page = addPage(Math.max(longs, pageLongs), maxBytes);
      if (page < 0) {
        return -1;
      }
      openPage = longs > pageLongs ? openPage : page;
    }
    int entry = page << pageShift | pageEnds[page];
    pageEnds[page] += longs;
    return entry;
  }

  private int addPage(int longs, long maxBytes) {
    int page = pagesInUse;
    if (page == 1 << (ENTRY_BITS - pageShift) || bytes + (long) longs * Long.BYTES > maxBytes) {
      return -1;
    }
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
      pageStarts = Arrays.copyOf(pageStarts, 2 * page);
      pageEnds = Arrays.copyOf(pageEnds, 2 * page);
    }
    if (longs > pageLongs) {
      dropSparePages();
    }
    if (pages[page] == null) {
      boolean fits = longs <= recycled.length - recycledLongs;
      pages[page] = fits ? recycled : new long[longs];
      pageStarts[page] = fits ? recycledLongs : 0;
      recycledLongs += fits ? longs : 0;
    }
    pageEnds[page] = 0;
    bytes += (long) longs * Long.BYTES;
    return pagesInUse++;
  }

  /**
   * Cuts the next pages from an array that is no longer needed, which saves touching new memory.
   */
  void recycle(long[] array) {
    recycled = array;
    recycledLongs = 0;
  }

  /** Pages kept from before the last clear are not in {@link #bytes}, so they must make way. */
  void dropSparePages() {
    Arrays.fill(pages, pagesInUse, pages.length, null);
  }

  long bytes() {
    return bytes;
  }

  /** Forgets the records, and keeps the pages of ordinary size to use again. */
  void clear() {
    for (int page = 0; page < pagesInUse; page++) {
      if (pages[page].length > pageLongs) {
        pages[page] = null;
      }
    }
    recycle(new long[0]);
    pagesInUse = 0;
    openPage = -1;
    bytes = 0;
    textBytes = 0;
    longest = 0;
  }

  @Override
  long textBytes() {
    return textBytes;
  }

  @Override
  int longest() {
    return longest;
  }

  @Override
  int first() {
    return pagesInUse == 0 ? -1 : 0;
  }

  @Override
  int next(int entry) {
    int page = entry >>> pageShift;
    int longs = recordLongs(length(entry));
    if ((entry & (pageLongs - 1)) + longs < pageEnds[page]) {
      return entry + longs;
    }
    return page + 1 < pagesInUse ? (page + 1) << pageShift : -1;
  }

  @Override
  int length(int entry) {
    return (int) page(entry)[offset(entry) + LENGTH];
  }

  @Override
  long count(int entry) {
    return page(entry)[offset(entry) + COUNT];
  }

  @Override
  long eightBytes(int entry, int index) {
    return page(entry)[offset(entry) + KEY + index];
  }

  @Override
  void unpack(int entry, ByteBuffer buffer, int offset) {
    long[] page = page(entry);
    int at = offset(entry);
    int whole = Packing.wholeLongs((int) page[at + LENGTH]);
    for (int i = 0; i <= whole; i++) {
      buffer.putLong(offset + 8 * i, page[at + KEY + i]);
    }
  }

  @Override
  long touch(int entry) {
    long[] page = page(entry);
    int at = offset(entry);
    return page[at] + page[Math.min(at + TYPICAL_END, page.length - 1)];
  }
}
