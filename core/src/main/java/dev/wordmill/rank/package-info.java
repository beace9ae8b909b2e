/**
 * Answers from {@link dev.wordmill.Counts}: the most frequent words ({@code TopWords}), those that
 * set a text or a group apart ({@code Keywords}), those near a phrase ({@code Collocates}), those
 * that share documents ({@code Cooccurrences}), those that the Chinese lexicon lacks ({@code
 * NewWords}), the totals of groups ({@code GroupStats}), and the shape of the vocabulary ({@code
 * Vocabulary}).
 *
 * <pre>{@code
 * try (Counts counts = wordmill.count(List.of("books"));
 *     TopWords top = TopWords.of(counts, 20, Resources.defaults())) {
 *   top.forEach(word -> System.out.println(word.text() + " " + word.count()));
 * }
 * }</pre>
 *
 * <p>All of them read final sums as a stream, so they are exact for a vocabulary of any size. A
 * ranking stays within the memory of the {@link dev.wordmill.Resources} that it is given, the
 * memory of its counts included: it may move those to disk, so no cursor may be open on them.
 *
 * <p>{@code TopWords} and {@code Keywords} are one mechanism. A {@code RowSource} gives each word
 * with its group, a {@code Scorer} scores it, and a {@code Selection} keeps the best of each group.
 * Sources and selections come in pairs. The one that works in memory takes one pass on all threads.
 * The one that sorts on {@code SortKey}s is slower, and takes any number of groups or words. For
 * dispersion, a further source first adds up the rows of each word in the parts of a text.
 */
package dev.wordmill.rank;
