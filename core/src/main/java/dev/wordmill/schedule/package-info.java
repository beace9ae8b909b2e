/**
 * Spreads the reading of the input, and the work on its blocks, over the threads of one machine.
 *
 * <p>There is one {@link dev.wordmill.schedule.Scheduler}, whether its {@link
 * dev.wordmill.schedule.BlockSource} is files or a stored corpus. For a count the order of the
 * blocks does not matter. Where it does, as for a concordance, the same scheduler puts the answers
 * through a {@code ReorderBuffer}. In a MapReduce job Hadoop is the scheduler, and nothing here is
 * used but the sizes of buffers.
 */
package dev.wordmill.schedule;
