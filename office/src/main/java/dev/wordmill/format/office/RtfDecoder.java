package dev.wordmill.format.office;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Makes characters of RTF's bytes, whose encoding is that of their font or else the document's. */
final class RtfDecoder {
  private static final int SYMBOL_SET = 2;
  private static final int MOST_FONTS = 1 << 15;
  private static final int BUFFER_BYTES = 1 << 10;

  /** The code page of each character set that a font may name. */
  private static final Map<Integer, Integer> CODE_PAGES =
      Map.ofEntries(
          Map.entry(0, 1252),
          Map.entry(77, 10_000),
          Map.entry(78, 932),
          Map.entry(79, 949),
          Map.entry(80, 936),
          Map.entry(81, 950),
          Map.entry(88, 10_029),
          Map.entry(89, 10_007),
          Map.entry(128, 932),
          Map.entry(129, 949),
          Map.entry(130, 1361),
          Map.entry(134, 936),
          Map.entry(136, 950),
          Map.entry(161, 1253),
          Map.entry(162, 1254),
          Map.entry(163, 1258),
          Map.entry(177, 1255),
          Map.entry(178, 1256),
          Map.entry(186, 1257),
          Map.entry(204, 1251),
          Map.entry(222, 874),
          Map.entry(238, 1250),
          Map.entry(254, 437),
          Map.entry(255, 850));

  private final Map<Integer, Integer> pageOfFont = new HashMap<>();
  private final Map<Integer, Charset> charsets = new HashMap<>();
  private final ByteArrayOutputStream held = new ByteArrayOutputStream();
  private int documentPage = 1252;
  private int heldPage;

  void setDocumentPage(int page) {
    documentPage = page > 0 ? page : documentPage;
  }

  void setCharacterSet(int font, int set) {
    setPage(font, set == SYMBOL_SET ? SYMBOL_SET : CODE_PAGES.getOrDefault(set, 0));
  }

  void setPage(int font, int page) {
    if (page > 0 && pageOfFont.size() < MOST_FONTS) {
      pageOfFont.put(font, page);
    }
  }

  /** Holds a byte, which may be half a character. The font is the same until {@link #take}. */
  void add(int b, int font) {
    int page = pageOfFont.getOrDefault(font, documentPage);
    // The upper half of a symbol font has arrows and bullets, which are no letters.
    held.write(page == SYMBOL_SET && b >= 0x80 ? ' ' : b);
    heldPage = page == SYMBOL_SET ? documentPage : page;
  }

  /** Whether the bytes should be taken now. In no code page is a space part of a character. */
  boolean isDueAfter(int b) {
    return b == ' ' && held.size() >= BUFFER_BYTES;
  }

  /** The characters of the bytes that are held. */
  String take() throws IOException {
    if (held.size() == 0) {
      return "";
    }
    String text;
    try {
      text = held.toString(charsets.computeIfAbsent(heldPage, RtfDecoder::charsetOf));
    } catch (IllegalArgumentException unknown) {
      text = held.toString(StandardCharsets.US_ASCII);
      if (text.indexOf('\uFFFD') >= 0) {
        throw new IOException("it has text in the unknown code page " + heldPage, unknown);
      }
    }
    held.reset();
    return text;
  }

  private static Charset charsetOf(int page) {
    return Charset.forName(
        switch (page) {
          case 874, 932, 936, 949, 950, 1361 -> "ms" + page;
          case 10_000 -> "MacRoman";
          case 10_001 -> "ms932";
          case 10_007 -> "MacCyrillic";
          case 10_029 -> "MacCentralEurope";
          case 54_936 -> "GB18030";
          case 65_001 -> "UTF-8";
          default -> "cp" + page;
        });
  }
}
