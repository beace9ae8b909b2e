package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.text.Characters;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.StringTokenizer;

/** Reads entries of the user's lists as if they were text. */
public final class EntrySpeller implements WordSink {
  /** At the edge of an entry these are part of it, as in C++ or #tag. Other marks are not. */
  private static final String SYMBOLS = "+#@$%€£¥°";

  private final Analyzer analyzer;
  private final Gaps gaps;
  private final ByteArrayOutputStream spelled = new ByteArrayOutputStream();
  private int words;
  private int firstStart;
  private int lastEnd;

  /** {@code analyzer} leaves nothing out. */
  public EntrySpeller(Analyzer analyzer, Gaps gaps) {
    this.analyzer = analyzer;
    this.gaps = gaps;
  }

  /** The entry's words with the {@link Gaps} between them, or else the empty string. */
  public String spell(String entry) {
    spelled.reset();
    words = 0;
    try {
      for (StringTokenizer tokens = new StringTokenizer(entry); tokens.hasMoreTokens(); ) {
        byte[] token = tokens.nextToken().getBytes(UTF_8);
        analyzer.analyze(token, 0, token.length, this);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new String(spelled.toByteArray(), UTF_8);
  }

  /** Of the entry that was spelled last. */
  public int words() {
    return words;
  }

  /**
   * Adds to a dictionary the tokens of an entry that would lose a symbol without it, and on request
   * those that may fall apart.
   */
  public void keepWhole(String entry, boolean asOneWord, List<String> dictionary) {
    for (StringTokenizer tokens = new StringTokenizer(entry); tokens.hasMoreTokens(); ) {
      String token = tokens.nextToken();
      boolean mayHaveSymbol = token.startsWith(".");
      for (int at = 0; at < token.length(); at++) {
        mayHaveSymbol |= isSymbol(token.charAt(at));
      }
      // No dictionary could list all that a wildcard matches.
      boolean hasWildcard = token.indexOf('*') >= 0 && Wildcards.areTypedIn(entry);
      if ((asOneWord || mayHaveSymbol) && !hasWildcard && !spell(token).isEmpty()) {
        byte[] bytes = token.getBytes(UTF_8);
        int first = new String(bytes, 0, firstStart, UTF_8).length();
        int last = new String(bytes, 0, lastEnd, UTF_8).length();
        int start = first == 1 && token.startsWith(".") ? 0 : first;
        int end = last;
        while (start > 0 && isSymbol(token.charAt(start - 1))) {
          start--;
        }
        while (end < token.length() && isSymbol(token.charAt(end))) {
          end++;
        }
        String whole = token.substring(start, end);
        // How Chinese is cut depends on what stands around it.
        boolean mayFallApart = words > 1 || (whole.length() > 1 && Characters.isAllHan(whole));
        if ((start < first || end > last || (asOneWord && mayFallApart))
            && UserDictionary.fits(whole)) {
          dictionary.add(whole);
        }
      }
    }
  }

  private static boolean isSymbol(int c) {
    return SYMBOLS.indexOf(c) >= 0;
  }

  @Override
  public void place(byte[] token, int previousEnd, int start, int end) {
    if (words++ == 0) {
      firstStart = start;
    } else {
      byte[] gap = gaps.between(token, previousEnd, start);
      if (gap == null) {
        spelled.write(' ');
      } else {
        spelled.write(gap, 0, gap.length);
      }
    }
    lastEnd = end;
  }

  @Override
  public void word(byte[] bytes, int offset, int length) {
    spelled.write(bytes, offset, length);
  }

  @Override
  public void leftOut() {
    throw new IllegalStateException("entries are spelled without filters");
  }
}
