/**
 * The formats of {@code top} and {@code compare}. Both commands describe their result as a {@link
 * dev.wordmill.cli.results.Sheet}, which each format writes row by row. A format's library is
 * loaded only when that format is used.
 */
package dev.wordmill.cli.results;
