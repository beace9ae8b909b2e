package dev.wordmill.table;

import java.util.Arrays;

/**
 * The words of one table with their counts, appended to pages of longs.
 *
 * <p>A record is its count, its length, and its bytes as {@link Packing} reads them, in at least
 * two longs. "Hadoop" seen three times is {@code 3, 6, 0x0000706F6F646148, 0}. An entry is the
 * number of a record: its page, then its offset there. A record too long for a page gets a page of
 * its own.
 */
final class Arena {
  static final int COUNT = 0;
  static final int LENGTH = 1;
  static final int KEY = 2;

  /** Entries fit in this many bits, which leaves room beside them for the sort. */
  static final int ENTRY_BITS = 29;

  private static final int LARGEST_PAGE_SHIFT = 15;
  private static final int SMALLEST_PAGE_SHIFT = 4;

  private final int pageShift;
  private final int pageLongs;
  private long[][] pages = new long[1][];
  private int[] pageEnds = new int[1];
  private int pagesInUse;
  private int openPage = -1;
  private long bytes;

  Arena(long budgetBytes) {
    int shift = 63 - Long.numberOfLeadingZeros(budgetBytes / (32 * Long.BYTES) | 1);
    pageShift = Math.max(SMALLEST_PAGE_SHIFT, Math.min(LARGEST_PAGE_SHIFT, shift));
    pageLongs = 1 << pageShift;
  }

  static int recordLongs(int length) {
    return KEY + Math.max(2, (length + 7) >>> 3);
  }

  long[] page(int entry) {
    return pages[entry >>> pageShift];
  }

  int offset(int entry) {
    return entry & (pageLongs - 1);
  }

  int length(int entry) {
    return (int) page(entry)[offset(entry) + LENGTH];
  }

  /** Reserves a record, or returns -1 if the pages would then take more than {@code maxBytes}. */
  int allocate(int longs, long maxBytes) {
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
      pageEnds = Arrays.copyOf(pageEnds, 2 * page);
    }
    if (longs > pageLongs) {
      dropSparePages();
    }
    if (pages[page] == null) {
      pages[page] = new long[longs];
    }
    pageEnds[page] = 0;
    bytes += (long) longs * Long.BYTES;
    return pagesInUse++;
  }

  /** Pages kept from before the last clear are not in {@link #bytes}, so they must make way. */
  void dropSparePages() {
    Arrays.fill(pages, pagesInUse, pages.length, null);
  }

  /** The first entry, or -1. */
  int first() {
    return pagesInUse == 0 ? -1 : 0;
  }

  /** The entry after this one in memory, or -1. */
  int next(int entry) {
    int page = entry >>> pageShift;
    int longs = recordLongs(length(entry));
    if (offset(entry) + longs < pageEnds[page]) {
      return entry + longs;
    }
    return page + 1 < pagesInUse ? (page + 1) << pageShift : -1;
  }

  long bytes() {
    return bytes;
  }

  /** Forgets the records. With {@code keepPages}, ordinary pages are used again. */
  void clear(boolean keepPages) {
    for (int page = 0; page < pages.length; page++) {
      if (pages[page] != null && (!keepPages || pages[page].length > pageLongs)) {
        pages[page] = null;
      }
    }
    pagesInUse = 0;
    openPage = -1;
    bytes = 0;
  }
}
