/**
 * The sandbox: Apache Hadoop's own daemons, as separate processes, for one user on one machine.
 *
 * <p>Three folders are involved. The {@link dev.wordmill.cluster.HadoopHome} is part of the
 * installation and is never written to. The {@link dev.wordmill.cluster.LastingHome} links to its
 * files, and is what users know as {@code HADOOP_HOME}. The {@link
 * dev.wordmill.cluster.SandboxFolder} holds the user's HDFS, and a configuration that is written
 * afresh on every start, with the {@link dev.wordmill.cluster.UserSettings} in it.
 *
 * <p>This package only starts and watches processes, and loads no Hadoop class. The code that runs
 * within those processes is in {@code dev.wordmill.cluster.inside}.
 */
package dev.wordmill.cluster;
