/** Excel workbooks. Start at {@link dev.wordmill.format.xlsx.Xlsx}. */
package dev.wordmill.format.xlsx;
