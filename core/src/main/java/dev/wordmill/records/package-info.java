/**
 * Between the formats and the blocks: records, their fields and groups, and what becomes of bad
 * ones.
 *
 * <p>A {@link dev.wordmill.records.Format} reads the content of one split, and writes each record's
 * text and fields to the {@link dev.wordmill.records.RecordSink}. Formats are plain loops that know
 * nothing of threads. They get all that they need from their thread's {@link
 * dev.wordmill.records.Reading}: that sink, a way to pass a chunk to an idle thread, and the policy
 * for bad input. Saved counts, which are not text, go to a {@link dev.wordmill.records.SavedSink}.
 * What was read and skipped adds up in a {@link dev.wordmill.records.ReadReport}.
 *
 * <p>To add a format, write one class and name it in {@link dev.wordmill.input.FileType}.
 */
package dev.wordmill.records;
