/**
 * What several formats need to get their values: the lines of a file, the routing of named fields,
 * the limits on what a parser holds, and one spelling for the dates and numbers of typed columns.
 */
package dev.wordmill.format.values;
