/**
 * Japanese. {@link dev.wordmill.words.japanese.JapaneseSegmenter} cuts it as MeCab does, and knows
 * each word's class and dictionary form. Its dictionary takes about 12 MB, and is loaded with the
 * first run that holds kana. {@link dev.wordmill.words.japanese.AozoraText} first removes the
 * readings and notes with which classic novels are published, since they stand inside words.
 */
package dev.wordmill.words.japanese;
