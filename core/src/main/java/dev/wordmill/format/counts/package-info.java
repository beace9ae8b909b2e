/**
 * Readers of saved counts: the parts of a result, the tables that {@code top} writes, and the
 * tables of other programs. Each reader finds the cells of a row, and {@link
 * dev.wordmill.format.counts.CountColumns} makes an entry of them.
 */
package dev.wordmill.format.counts;
