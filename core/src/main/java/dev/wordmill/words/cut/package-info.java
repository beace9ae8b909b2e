/**
 * Finds where the words of a token are, and hands each to the steps that finish it. There is one
 * analyzer for each rule: white space, a pattern, and real words. The last works in two stages.
 *
 * <ol>
 *   <li>{@link dev.wordmill.words.cut.WordAnalyzer} cuts the token into addresses and
 *       <em>runs</em>, which end at spaces and at CJK punctuation, and decides which runs are
 *       Japanese.
 *   <li>{@code RunCutter} gives each stretch of a run to the segmenter of its script. The Chinese
 *       one weighs the user's entries itself, and {@code DictionaryCutter} stands in front of the
 *       others.
 * </ol>
 */
package dev.wordmill.words.cut;
