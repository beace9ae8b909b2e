/**
 * The questions whose answers show the text, in its order: a {@link
 * dev.wordmill.context.Concordance}, and the text as its words. Any thread works out the answer for
 * a block. The scheduler then delivers the answers in order, and only there are the numbers of the
 * lines added up.
 */
package dev.wordmill.context;
