/**
 * From a stored file to bytes and to UTF-8.
 *
 * <p>An {@link dev.wordmill.input.InputFile} is cut into {@link dev.wordmill.input.FileSplit
 * splits}, and a split is opened as {@link dev.wordmill.input.Content}: decompressed, as a stream,
 * as text in {@linkplain dev.wordmill.input.Chunk chunks}, or for reading at any place. What that
 * holds in memory is claimed from an {@link dev.wordmill.work.MemoryReservation}, and a {@link
 * dev.wordmill.input.ReadChecksum} shows that the file was not rewritten meanwhile.
 *
 * <p>One rule makes the count exact wherever the cuts fall: a split owns each token, line or row
 * group that starts in it, and reads past its own end to finish the last.
 *
 * <p>Two things are here because listing and the formats both need them: the user's choices ({@link
 * dev.wordmill.input.ReadSettings}, {@link dev.wordmill.input.InputSelection}, and the {@link
 * dev.wordmill.input.FormatChoice} that follows), and what a saved result looks like ({@link
 * dev.wordmill.input.ResultFolder}).
 */
package dev.wordmill.input;
