/**
 * The operators that turn blocks into counts, and the {@link dev.wordmill.count.Plan} that chooses
 * among them. The same classes run on the threads of one machine and in Hadoop's mappers.
 *
 * <p>There are two ways to count.
 *
 * <ul>
 *   <li>A plain count does not care where a word stands. So {@code TokenCounter} counts the tokens,
 *       and each distinct token is analysed once, at the end, with its count as the weight.
 *   <li>Every other question is a {@code WordOperator}: a short loop over the tokenizer's stream of
 *       numbered words, which says what to count. A {@code Combiner} sums that by group and
 *       document, and makes the keys of the table.
 * </ul>
 *
 * <p>Figures that are no counts of words, such as pairs, go into a second table through {@code
 * SideKeys}. Only the embedded engine has that side table.
 *
 * <p>To add a question, write a {@code WordOperator} and name it in the plan, with its overlap.
 */
package dev.wordmill.count;
