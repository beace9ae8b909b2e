package dev.wordmill.format.markup;

import dev.wordmill.format.values.PlainValue;
import dev.wordmill.input.Markup;
import dev.wordmill.records.MarkedValues;
import dev.wordmill.records.RunningText;
import dev.wordmill.work.HeapClaims;
import java.io.IOException;

/** Writes what a reader sees of HTML or Markdown that is in memory. */
public final class MarkedText implements MarkedValues.Renderer {
  @Override
  public String visibleText(String value, Markup markup, HeapClaims memory) throws IOException {
    PlainValue text = new PlainValue();
    if (markup == Markup.HTML) {
      writeHtml(value, text, memory);
    } else {
      writeMarkdown(value, text, memory);
    }
    return text.toString();
  }

  /** {@code memory} holds the tree until this returns. */
  public static void writeHtml(String html, RunningText text, HeapClaims memory)
      throws IOException {
    long room = memory.room();
    try {
      VisibleText.write(Page.parsePiece(html, memory).tree(), text);
    } finally {
      memory.release(room - memory.room());
    }
  }

  /** {@code memory} holds the trees until this returns. */
  static void writeMarkdown(String markdown, RunningText text, HeapClaims memory)
      throws IOException {
    long room = memory.room();
    try {
      writeHtml(MarkdownRenderer.toHtml(markdown, memory), text, memory);
    } finally {
      memory.release(room - memory.room());
    }
  }
}
