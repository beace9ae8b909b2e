/**
 * Turns text into a stream of numbered words. Every question that needs words in their order gets
 * them from the one {@link dev.wordmill.tokenize.Tokenizer}.
 *
 * <p>A <em>token</em> is what stands between white space, such as {@code (Well-known)}. The {@link
 * dev.wordmill.tokenize.TokenScanner} finds tokens. An {@link dev.wordmill.tokenize.Analyzer},
 * which the word rules supply, makes <em>words</em> of one token, here {@code well} and {@code
 * known}. Analysis is slow, but it depends on the token alone. So each thread numbers its words in
 * {@link dev.wordmill.tokenize.WordIds} and remembers the numbers for each token, and most tokens
 * then cost one lookup, whatever the language and the rules.
 *
 * <p>The numbers belong to one thread, and they are all forgotten when their memory is full.
 * Whoever keeps figures by number is told beforehand, and passes them on by spelling.
 */
package dev.wordmill.tokenize;
