/**
 * Korean. A token between spaces is a word with its particles and endings, which {@link
 * dev.wordmill.words.korean.KoreanSegmenter} parts from it. It sees one token at a time, which
 * costs a little accuracy and lets each distinct token be analysed once. Its dictionary takes about
 * 36 MB, mostly outside the heap, and is loaded with the first Hangul.
 */
package dev.wordmill.words.korean;
