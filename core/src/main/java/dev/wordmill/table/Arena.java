package dev.wordmill.table;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The records of {@link LongWords}, appended to pages that grow in size. An entry is the record's
 * page, then its offset there.
 */
final class Arena extends Records {
  /** How far a typical record reaches. */
  private static final int TYPICAL_END = 4;

  private static final int PAGE_SHIFT = 15;
  private static final int PAGE_LONGS = 1 << PAGE_SHIFT;
  private static final int MOST_PAGES = 1 << (ENTRY_BITS - PAGE_SHIFT);
  private static final int SMALLEST_PAGE = 16;
  private static final long[] NO_PAGE = {};

  private final int largestPage;

  /** Those past the pages in use are left from before the last clear. */
  private long[][] pages = {};

  private int[] pageEnds = {};
  private int pagesInUse;
  private int freeInPage;
  private long allLongs;
  private long longsInUse;
  private long textBytes;
  private int longest;
  private int shortest = Integer.MAX_VALUE;

  /** {@code usualBytes} is what it may expect to grow to. */
  Arena(long usualBytes) {
    largestPage = (int) Math.max(SMALLEST_PAGE, Math.min(PAGE_LONGS, usualBytes / 8 / Long.BYTES));
  }

  long[] page(int entry) {
    return pages[entry >>> PAGE_SHIFT];
  }

  static int offset(int entry) {
    return entry & (PAGE_LONGS - 1);
  }

  /** Whether there are entries left for so many more records. */
  boolean canNumber(int records) {
    return pagesInUse + records <= MOST_PAGES;
  }

  /** About how much {@link #bytes} grows if so many longs are appended. */
  long bytesToGrow(int longs) {
    if (longs > PAGE_LONGS) {
      return 2L * Long.BYTES * longs;
    }
    return longs <= freeInPage + allLongs - longsInUse ? 0 : Long.BYTES * (longs + nextPageLongs());
  }

  private long nextPageLongs() {
    return Math.max(SMALLEST_PAGE, Math.min(largestPage, allLongs));
  }

  /** Returns the entry. A record too long for a page must be a whole array, and becomes a page. */
  int append(long[] records, int at) {
    int length = LongWord.length(records[at]);
    int longs = LongWord.longs(length);
    if (longs > freeInPage) {
      openPage(records, longs);
    }
    int page = pagesInUse - 1;
    int offset = pageEnds[page];
    System.arraycopy(records, at, pages[page], offset, longs);
    pageEnds[page] = offset + longs;
    freeInPage -= longs;
    textBytes += length + Run.LINE_BYTES;
    longest = Math.max(longest, length);
    shortest = Math.min(shortest, length);
    return page << PAGE_SHIFT | offset;
  }

  private void openPage(long[] records, int longs) {
    int page = pagesInUse++;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page + 4);
      pageEnds = Arrays.copyOf(pageEnds, pages.length);
      Arrays.fill(pages, page, pages.length, NO_PAGE);
    }
    if (pages[page].length < longs) {
      setPage(
          page, longs > PAGE_LONGS ? records : new long[(int) Math.max(longs, nextPageLongs())]);
    }
    pageEnds[page] = 0;
    freeInPage = pages[page].length;
    longsInUse += freeInPage;
  }

  private void setPage(int page, long[] longs) {
    allLongs += longs.length - pages[page].length;
    pages[page] = longs;
  }

  /** With the copy of the longest word that a cursor will need. */
  long bytes() {
    return allLongs * Long.BYTES + longest;
  }

  /** Forgets the records, and perhaps keeps the ordinary pages that they were in. */
  void clear(boolean keepsPages) {
    for (int page = 0; page < pages.length; page++) {
      if (!keepsPages || page >= pagesInUse || pages[page].length > largestPage) {
        setPage(page, NO_PAGE);
      }
    }
    pagesInUse = 0;
    freeInPage = 0;
    longsInUse = 0;
    textBytes = 0;
    longest = 0;
    shortest = Integer.MAX_VALUE;
  }

  int shortest() {
    return shortest;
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
    int page = entry >>> PAGE_SHIFT;
    int longs = LongWord.longs(length(entry));
    if (offset(entry) + longs < pageEnds[page]) {
      return entry + longs;
    }
    return page + 1 < pagesInUse ? (page + 1) << PAGE_SHIFT : -1;
  }

  @Override
  int length(int entry) {
    return LongWord.length(page(entry)[offset(entry)]);
  }

  @Override
  long count(int entry) {
    return page(entry)[offset(entry) + LongWord.COUNT];
  }

  @Override
  long eightBytes(int entry, int index) {
    return page(entry)[offset(entry) + LongWord.KEY + index];
  }

  @Override
  void unpack(int entry, ByteBuffer buffer, int offset) {
    long[] page = page(entry);
    int at = offset(entry);
    int whole = Packing.wholeLongs(LongWord.length(page[at]));
    for (int i = 0; i <= whole; i++) {
      buffer.putLong(offset + 8 * i, page[at + LongWord.KEY + i]);
    }
  }

  @Override
  void copy(int entry, long[] target, int at) {
    long[] page = page(entry);
    int from = offset(entry);
    System.arraycopy(page, from, target, at, Math.min(COPIED_LONGS, page.length - from));
  }

  @Override
  long touch(int entry) {
    long[] page = page(entry);
    int at = offset(entry);
    return page[at] + page[Math.min(at + TYPICAL_END, page.length - 1)];
  }
}
