/**
 * Parquet, page by page and without Hadoop. Start at {@link dev.wordmill.format.parquet.Parquet}.
 */
package dev.wordmill.format.parquet;
