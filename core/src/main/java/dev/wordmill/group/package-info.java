/**
 * Counts by group and by document, on a table that knows only bytes and a long.
 *
 * <p>A {@linkplain dev.wordmill.group.Keys key} is a tuple that sorts by word and then by group. So
 * after the merge all that concerns a word lies together, and a {@link dev.wordmill.group.Fold}
 * makes {@link dev.wordmill.group.Rows} of it. Both engines run the same fold. It must see a word
 * whole, so parts and ranges are cut only between words, and nothing is filtered before it.
 *
 * <p>On one machine, most keys never enter the table. A {@link dev.wordmill.group.PostingsLog}
 * makes an inverted index of a thread's sums, which spells its keys only as the merge reads them.
 */
package dev.wordmill.group;
