/**
 * PDF and office files. Their libraries are large and need a newer Java than 8, so the job jar
 * leaves them out. {@link dev.wordmill.input.FileType} lists the formats: {@link
 * dev.wordmill.format.office.Pdf}, {@link dev.wordmill.format.office.Office} and {@link
 * dev.wordmill.format.office.Xls}.
 *
 * <p>PDFBox reads PDF, and POI reads .doc and .xls. They extract all that they can find, salvage a
 * damaged file in silence, and know no limit on memory. Many classes here stand between them and
 * the file to prevent one of those. RTF and the zipped formats need no library of their own.
 */
package dev.wordmill.format.office;
