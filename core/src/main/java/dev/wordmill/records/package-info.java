/**
 * Input as a series of documents.
 *
 * <p>A {@link dev.wordmill.records.Format} reads the content of a split into a {@link
 * dev.wordmill.records.DocumentSink}. Formats are plain loops that know nothing of threads. All
 * that they share is in their thread's {@link dev.wordmill.records.Reading}: the writer that
 * batches small values, the way to pass a chunk to an idle thread, and what becomes of bad input.
 * What was read and what was skipped adds up in a {@link dev.wordmill.records.ReadReport}.
 *
 * <p>To add a format, write one class and name it in {@link dev.wordmill.input.FileType}.
 */
package dev.wordmill.records;
