package dev.wordmill.format.latex;

import dev.wordmill.records.RunningText;
import java.io.IOException;
import java.text.Normalizer;

/** Writes what is printed: it puts accents on their letters, and is silent where it is told to. */
final class Typesetter {
  private final RunningText text;
  private char accent;
  private boolean isSilent;

  Typesetter(RunningText text) {
    this.text = text;
  }

  /** Says whether what follows is left out. What is left out still parts two words. */
  void setSilent(boolean silent) {
    if (silent != isSilent) {
      text.breakWord();
      isSilent = silent;
      accent = 0;
    }
  }

  /** Has a combining mark put on the next letter, or with 0 takes that back. */
  void setAccent(char mark) {
    accent = mark;
  }

  void write(String characters) throws IOException {
    for (int i = 0; i < characters.length(); i++) {
      write(characters.charAt(i));
    }
  }

  void write(char c) throws IOException {
    if (isSilent) {
      return;
    }
    if (accent != 0 && Character.isLetter(c)) {
      // An accent takes the place of the dot, so TeX is given the letters without theirs.
      char letter = c == 'ı' ? 'i' : c == 'ȷ' ? 'j' : c;
      text.append(Normalizer.normalize("" + letter + accent, Normalizer.Form.NFC));
    } else {
      text.append(c);
    }
    accent = 0;
  }

  void breakWord() {
    text.breakWord();
  }

  void breakLine() {
    if (!isSilent) {
      text.breakLine();
    }
  }

  void endParagraph() {
    if (!isSilent) {
      text.endParagraph();
    }
  }
}
