/** The entry point of the job jar. It only reads options and reports; {@code job} does the work. */
package dev.wordmill.hadoop;
