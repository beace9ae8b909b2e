/**
 * One small package for each family of file formats. Each reads bytes and writes to a {@link
 * dev.wordmill.records.RecordSink}; {@link dev.wordmill.input.FileType} lists them all.
 *
 * <p>The formats that need no library of their own are in this module. The modules {@code formats}
 * and {@code office} add the other subpackages, so that a program can leave their libraries out.
 */
package dev.wordmill.format;
