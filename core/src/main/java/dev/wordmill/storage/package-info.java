/**
 * Files and folders, wherever they are.
 *
 * <p>A {@link dev.wordmill.storage.Source} is bytes to read, a {@link
 * dev.wordmill.storage.ReadablePath} can also be listed, and a {@link
 * dev.wordmill.storage.Location} can also be changed. The rules for input and output are written
 * once against these. This package implements them for local disks, and the {@code hadoop} module
 * for Hadoop's file systems.
 *
 * <p>A {@link dev.wordmill.storage.Workspace} holds a run's unfinished files, and {@link
 * dev.wordmill.storage.Permissions} gives a result the owner, mode and ACLs of the one that it
 * replaces.
 */
package dev.wordmill.storage;
