/**
 * Keeps an input that has been read once, so that many questions can be asked of it quickly.
 *
 * <p>The {@link dev.wordmill.corpus.CorpusWriter} stores each block as a <em>segment</em>: its
 * text, its words as numbers, and the values of all fields of its documents. To answer a question,
 * the segments become blocks again, without the documents that fail its conditions, and go to the
 * same operators as the blocks of a file. So nothing here counts or ranks.
 *
 * <p>As in all blocks, a <em>value</em> is one cell, field or file of text. What the fields of a
 * document hold, such as its year and its file, is its <em>field set</em>.
 *
 * <p>The numbers only save time. A tokenizer that finds none in a block cuts its text as usual.
 * That happens once the vocabulary has filled its share of the memory, and for a query such as
 * {@code C++}, which changes how the text is cut.
 *
 * <p>The files last as long as the process, so their layout may change freely.
 */
package dev.wordmill.corpus;
