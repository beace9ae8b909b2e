package dev.wordmill.format.values;

import dev.wordmill.records.RunningText;

/** Collects running text as a plain string, in which a blank line parts the paragraphs. */
public final class PlainValue extends RunningText {
  private final StringBuilder text = new StringBuilder();

  @Override
  protected void put(char c) {
    text.append(c);
  }

  @Override
  protected void put(Gap before) {
    if (hasText()) {
      // The space keeps a line of Chinese from being taken for a wrapped one, and joined again.
      text.append(before == Gap.PARAGRAPH ? "\n\n" : before == Gap.LINE ? " \n" : " ");
    }
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
