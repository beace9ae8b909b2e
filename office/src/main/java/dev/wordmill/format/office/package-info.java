/**
 * PDF and office files. Their libraries are large and need a newer Java than 8, so the job jar
 * leaves them out. {@link dev.wordmill.input.FileType} lists the two formats, {@link
 * dev.wordmill.format.office.Pdf} and {@link dev.wordmill.format.office.Office}.
 *
 * <p>The libraries extract all that they can find, salvage a damaged file in silence, and know no
 * limit on memory. Most classes here stand between them and the file to prevent one of those.
 */
package dev.wordmill.format.office;
