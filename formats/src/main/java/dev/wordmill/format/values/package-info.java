/** Spells the dates and numbers of typed columns, in the same way for every kind of table. */
package dev.wordmill.format.values;
