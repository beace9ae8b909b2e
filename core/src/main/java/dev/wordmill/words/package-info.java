/**
 * What a word is. {@link dev.wordmill.words.WordRules} is the recipe, and its {@link
 * dev.wordmill.tokenize.Analyzer}s turn one whitespace-delimited token at a time into words.
 *
 * <p>With {@code Split.WORDS} a token goes through four steps. The first two only find byte ranges.
 *
 * <ol>
 *   <li>{@code WordAnalyzer} cuts it into addresses and runs, and decides which runs are Japanese.
 *   <li>{@code RunCutter} finds the words of a run, with {@code AsciiCutter} or a {@code
 *       Segmenter}: {@code ChineseSegmenter} or {@code UnicodeSegmenter}. The first of those weighs
 *       the user's Han entries itself; {@code DictionaryCutter} stands in front for the others.
 *   <li>{@code WordNormalizer} lower-cases and normalises each word.
 *   <li>{@code FilteringAnalyzer} replaces a variant, and decides whether the word is left out.
 * </ol>
 *
 * <p>With a pattern, a token is a line and {@code PatternAnalyzer} cuts it. Listed words and
 * phrases are found afterwards, among the words, by a {@link dev.wordmill.words.PhraseMatcher}.
 *
 * <p>Three things are easy to break. ASCII text must load no ICU class, which costs more than
 * counting a small file. {@code Character} and {@code String.toLowerCase} must not see text, since
 * their tables vary by Java version. And the words of a token must not depend on earlier tokens,
 * since threads and tasks meet tokens in any order.
 */
package dev.wordmill.words;
