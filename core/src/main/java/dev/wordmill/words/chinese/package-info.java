/**
 * Chinese. {@link dev.wordmill.words.chinese.ChineseSegmenter} puts every candidate word of a
 * stretch of Han into a {@code Lattice}, and takes the likeliest path by the word pairs of {@link
 * dev.wordmill.words.chinese.ChineseModel}. A personal name that no dictionary lists is a guess by
 * {@code NameModel}, and is marked as one, because its edges are often wrong.
 *
 * <p>{@link dev.wordmill.words.chinese.HanWindow} and {@link dev.wordmill.words.chinese.HanShapes}
 * serve the search for words that the lexicon lacks.
 */
package dev.wordmill.words.chinese;
