/**
 * Hadoop's file systems behind the library's {@link dev.wordmill.storage.Location}, for both
 * engines. {@code file:} paths never go through Hadoop, which follows other rules for links and
 * cannot open a name that holds a colon.
 */
package dev.wordmill.hadoop.fs;
