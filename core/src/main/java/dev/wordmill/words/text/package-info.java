/**
 * What the segmenters, the steps and the lists share: UTF-8, the classes of characters, the normal
 * spelling of a word, and the contract between a {@link dev.wordmill.words.text.Segmenter} and the
 * {@link dev.wordmill.words.text.PieceSink} that hears of its words.
 */
package dev.wordmill.words.text;
