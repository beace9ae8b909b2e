package dev.wordmill.cluster;

/** A set of daemons that start and stop together. YARN needs HDFS. */
enum Layer {
  HDFS,
  YARN
}
