/**
 * The lemmas, classes and stems of words that stand between spaces. Chinese, Japanese and Korean
 * words get theirs from their segmenters instead.
 *
 * <p>Each of these sees one word and never its sentence, so that a token's words still depend on
 * the token alone. {@link dev.wordmill.words.morphology.Tagger} gives the usual class and lemma of
 * an English or German word, {@link dev.wordmill.words.morphology.HunspellDictionary} the lemmas of
 * any language that has a spelling dictionary, and {@link dev.wordmill.words.morphology.Stemmers}
 * Snowball's stems. The first two take microseconds for a word, so all threads share a {@link
 * dev.wordmill.words.morphology.Memo} of their answers.
 */
package dev.wordmill.words.morphology;
