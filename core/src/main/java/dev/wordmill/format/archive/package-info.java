/** Zip and tar, which are read like folders, and the index of any file that is a zip inside. */
package dev.wordmill.format.archive;
