package dev.wordmill.format.markup;

import dev.wordmill.input.Content;
import dev.wordmill.records.RunningText;
import java.io.IOException;
import java.util.regex.Pattern;

/** A page that is one of many in a file, such as a chapter of an EPUB. */
public final class Chapter {
  private static final Pattern ROOT =
      Pattern.compile("<(?:\\w{1,20}:)?(?:html|body|svg|dtbook)\\b", Pattern.CASE_INSENSITIVE);

  private Chapter() {}

  /** Whether the content starts as a page does, in any encoding. */
  public static boolean isPage(Content content) throws IOException {
    return ROOT.matcher(Declarations.head(content).replace("\0", "")).find();
  }

  /** Writes the text of XHTML. Its title, which a book repeats but does not show, is left out. */
  public static void write(Content content, RunningText text) throws IOException {
    VisibleText.write(Page.parseXhtml(content).tree().body(), text);
  }
}
