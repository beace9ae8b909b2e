/** Result folders in Hadoop's layout, which appear whole or not at all. */
package dev.wordmill.output;
