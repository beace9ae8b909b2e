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
 * <p>The package also holds what both the listing and the formats need. Its classes fall into seven
 * groups, and the first of each is the one to start at.
 *
 * <ul>
 *   <li>Which file, and what kind: {@code InputFile}, {@code FileSplit}, {@code FileName}, {@code
 *       FileType}, {@code FormatChoice}, {@code Signatures}.
 *   <li>Its bytes: {@code Content}, {@code StoredBytes}, {@code Decompressed}, {@code Codec},
 *       {@code SeekableBytes}, {@code HeldBytes}, {@code Peekable}, {@code Unpacking}, {@code
 *       ReadChecksum}.
 *   <li>Its text: {@code SplitText}, {@code Encoding}, {@code Transcoded}, {@code WholeLines},
 *       {@code ChunkReader}, {@code Chunk}, {@code Cuts}, {@code TextCheck}, {@code TextPlaces}.
 *   <li>How to read: {@code ReadSettings}, {@code Markup}.
 *   <li>Which files to read: {@code InputSelection}, {@code Glob}, {@code Clutter}.
 *   <li>The fields of documents: {@code Grouping}, {@code Condition}, {@code Metadata}, {@code
 *       PathFields}, {@code GroupNames}, {@code NaturalOrder}, {@code GuardedMatcher}.
 *   <li>What a saved result looks like: {@code ResultFolder}, {@code Parts}, {@code SavedPart},
 *       {@code SavedColumns}.
 * </ul>
 */
package dev.wordmill.input;
