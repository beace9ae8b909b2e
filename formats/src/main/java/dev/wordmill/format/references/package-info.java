/** Bibliographies, as databases and reference managers export them: a record for each reference. */
package dev.wordmill.format.references;
