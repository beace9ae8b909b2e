/**
 * What a word is. {@link dev.wordmill.words.WordRules} is the recipe, and its {@link
 * dev.wordmill.tokenize.Analyzer}s turn one whitespace-delimited token at a time into words. {@code
 * CompiledRules} puts them together from these packages, each of which uses only those below it:
 *
 * <ul>
 *   <li>{@code cut} finds where the words of a token are.
 *   <li>{@code steps} finishes each word: lemma, lower case, stem, merge and filters.
 *   <li>{@code chinese}, {@code japanese} and {@code korean} cut those languages.
 *   <li>{@code morphology} knows the classes, lemmas and stems of other languages.
 *   <li>{@code lists} reads the user's lists, and finds their phrases among the words.
 *   <li>{@code text} has what all of them share: characters, spelling and word classes.
 * </ul>
 *
 * <p>Three things are easy to break. ASCII text must load no class of ICU or Lucene, which costs
 * more than counting a small file. {@code Character} and {@code String.toLowerCase} must not see
 * arbitrary text, since their tables vary by Java version. And the words of a token must not depend
 * on earlier tokens, since threads and tasks meet tokens in any order.
 */
package dev.wordmill.words;
