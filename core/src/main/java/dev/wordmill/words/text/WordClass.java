package dev.wordmill.words.text;

/** A part of speech. It also stands for a {@link Morpheme} of which nothing else is known. */
public enum WordClass implements Morpheme {
  /** A common noun. */
  NOUN,
  /** A proper noun: a person, a place or an organisation. */
  NAME,
  /** A verb that is not an auxiliary. */
  VERB,
  ADJECTIVE,
  ADVERB,
  /** Known to be none of the above: a particle, a pronoun, an ending, a numeral and so on. */
  OTHER,
  /** No dictionary or model in use covers the word. */
  UNKNOWN;

  @Override
  public WordClass wordClass() {
    return this;
  }
}
