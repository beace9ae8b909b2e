/**
 * CSV and TSV, and the rules for headers and columns that the sheets of workbooks share with them.
 * {@code SideTable} uses the same readers for a table that an option names.
 */
package dev.wordmill.format.table;
