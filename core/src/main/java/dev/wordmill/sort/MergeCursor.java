package dev.wordmill.sort;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Run;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Merges runs, and adds up the counts of equal keys.
 *
 * <p>A tournament tree: each node keeps the loser of its match, and a new key replays the matches
 * on the way from its run to the root. Keys that meet in a merge are close, and share long
 * prefixes, so matches are decided by offset-value codes. A key's code says where it first differs
 * from the key that beat it, and which four bytes it has there. All keys on the way up were beaten
 * by the same one, so the lesser code is the lesser key, and only equal codes need the keys.
 */
public final class MergeCursor extends CountCursor {
  /** The code of a key that equals the one that beat it. */
  private static final long SAME = 0;

  private static final long EXHAUSTED = Long.MAX_VALUE;
  private static final int NOBODY = -1;
  private static final int COLUMN_BYTES = 4;

  /** More columns than any key has. A later difference gives a lesser code. */
  private static final long COLUMNS = 1L << 27;

  private final CountCursor[] sources;

  // By node. The parent of source s is node (s + sources.length) / 2, and node 0 has the winner.
  private final int[] players;
  private final long[] codes;

  private final long minCount;
  private ByteBuffer key = keyBuffer(new byte[0], 64);

  /** Passes on only keys whose sum is at least {@code minCount}. */
  MergeCursor(List<? extends Run> runs, byte[] from, byte @Nullable [] to, long minCount)
      throws IOException {
    this.minCount = minCount;
    sources = new CountCursor[runs.size()];
    players = new int[Math.max(1, sources.length)];
    codes = new long[players.length];
    Arrays.fill(players, NOBODY);
    codes[0] = EXHAUSTED;
    for (int source = 0; source < sources.length; source++) {
      sources[source] = runs.get(source).open(from, to);
      replay(source, sources[source].next() ? code(sources[source], 0) : EXHAUSTED);
    }
  }

  /** Every key of the runs. */
  public static CountCursor over(List<? extends Run> runs) throws IOException {
    return new MergeCursor(runs, new byte[0], null, Long.MIN_VALUE);
  }

  @Override
  public boolean next() throws IOException {
    while (codes[0] != EXHAUSTED) {
      int length = sources[players[0]].length();
      key = withRoom(key, length);
      System.arraycopy(sources[players[0]].key(), 0, key.array(), 0, length);
      long sum = 0;
      do {
        CountCursor winner = sources[players[0]];
        sum += winner.count();
        replay(
            players[0],
            winner.next()
                ? codeAfter(winner, winner.sharedPrefix(key, length), length)
                : EXHAUSTED);
      } while (codes[0] == SAME);
      if (sum >= minCount) {
        show(key, length, sum);
        return true;
      }
    }
    return false;
  }

  /** While the tree is being built, a key waits at the first node that has no player yet. */
  private void replay(int source, long sourceCode) {
    int player = source;
    long code = sourceCode;
    int node = (source + sources.length) >>> 1;
    for (; node > 0 && players[node] != NOBODY; node >>>= 1) {
      int rival = players[node];
      long rivalCode = codes[node];
      if (rivalCode == code) {
        player = breakTie(node, player);
      } else {
        // Masks, because a branch here would be mispredicted half of the time.
        long rivalWins = (rivalCode - code) >> 63;
        int playerSwap = (player ^ rival) & (int) rivalWins;
        long codeSwap = (code ^ rivalCode) & rivalWins;
        players[node] = rival ^ playerSwap;
        codes[node] = rivalCode ^ codeSwap;
        player ^= playerSwap;
        code ^= codeSwap;
      }
    }
    players[node] = player;
    codes[node] = code;
  }

  /** Compares the keys, leaves the loser at the node with a new code, and returns the winner. */
  private int breakTie(int node, int player) {
    if (codes[node] == SAME || codes[node] == EXHAUSTED) {
      return player;
    }
    int rival = players[node];
    int shared = sources[player].sharedPrefix(sources[rival]);
    boolean rivalWins = byteOrEnd(sources[rival], shared) < byteOrEnd(sources[player], shared);
    int winner = rivalWins ? rival : player;
    int loser = rivalWins ? player : rival;
    players[node] = loser;
    codes[node] = codeAfter(sources[loser], shared, sources[winner].length());
    return winner;
  }

  private static int byteOrEnd(CountCursor source, int index) {
    return index < source.length() ? source.key()[index] & 0xFF : -1;
  }

  /** The code of a key with respect to one that is not greater, and shares so many bytes. */
  private static long codeAfter(CountCursor source, int shared, int otherLength) {
    if (shared == source.length()) {
      return SAME;
    }
    // After a prefix of itself, a key differs in the prefix's last column: in how much remains.
    return code(source, Math.min(shared, otherLength - 1) / COLUMN_BYTES);
  }

  /** From the top: the column, its bytes, and three bits for how many bytes remain from there. */
  private static long code(CountCursor source, int column) {
    int remaining = Math.min(COLUMN_BYTES + 1, source.length() - COLUMN_BYTES * column);
    long present = 0xFFFFFFFF00000000L >>> (8 * Math.min(COLUMN_BYTES, remaining));
    long bytes = source.fourBytes(COLUMN_BYTES * column) & present;
    return (COLUMNS - column) << 35 | bytes << 3 | remaining;
  }
}
