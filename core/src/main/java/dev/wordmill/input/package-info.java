/**
 * From the paths that a user names to chunks of UTF-8.
 *
 * <p>{@link dev.wordmill.input.InputListing} expands paths into files, a file is cut into {@link
 * dev.wordmill.input.Split splits}, and a {@link dev.wordmill.input.ChunkReader} turns a split into
 * chunks that hold whole tokens or whole lines only.
 *
 * <p>One rule makes the count exact wherever the cuts fall: a split owns each token or line that
 * starts in it, and reads past its own end to finish the last.
 */
package dev.wordmill.input;
