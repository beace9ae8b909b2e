/**
 * Streams that decompress and compress. They know nothing of files or of text; {@code input.Codec}
 * chooses among them by a suffix.
 */
package dev.wordmill.codec;
