/**
 * From many tables to one sorted stream of final sums.
 *
 * <p>A full table is sorted and spilled as a run file; at the end each thread's last table is a run
 * too. Runs can be opened at any key, so the merge is cut into ranges of keys that threads merge
 * side by side. Everything after the merge is a stream.
 */
package dev.wordmill.sort;
