/**
 * Files and folders, wherever they are.
 *
 * <p>The rules for listing input and for publishing output are written once, against {@link
 * dev.wordmill.storage.Location}. This package implements it for local disks; the {@code hadoop}
 * module does so for Hadoop's file systems.
 */
package dev.wordmill.storage;
