/**
 * The hash table that counts, and its sort.
 *
 * <p>Words stay bytes throughout, read eight at a time. Work is done in batches, one step for the
 * whole batch before the next step, because that lets the processor wait for many cache misses at
 * once. Nothing here is shared between threads until it is sorted and no longer changes.
 */
package dev.wordmill.table;
