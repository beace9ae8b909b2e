/** JSON in any layout: one record a line, one array of records, or objects one after the other. */
package dev.wordmill.format.json;
