/**
 * Spreadsheets. The reader of each format gives its cells to a {@link
 * dev.wordmill.format.workbook.Workbook}, which makes a table of each sheet. The reader of .xls is
 * in the module office, because its library is not in the job jar.
 */
package dev.wordmill.format.workbook;
