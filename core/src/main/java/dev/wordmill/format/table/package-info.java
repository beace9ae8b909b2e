/**
 * CSV and TSV, and the rules for headers and columns that the sheets of workbooks share with them.
 */
package dev.wordmill.format.table;
