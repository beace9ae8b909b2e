package dev.wordmill.cluster;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** One of Hadoop's server processes. */
enum Daemon {
  NAMENODE(Layer.HDFS, "hdfs.server.namenode.NameNode", "HDFS is ready"),
  DATANODE(Layer.HDFS, "hdfs.server.datanode.DataNode", "Successfully sent block report"),
  RESOURCEMANAGER(
      Layer.YARN, "yarn.server.resourcemanager.ResourceManager", "Transitioned to active state"),
  NODEMANAGER(Layer.YARN, "yarn.server.nodemanager.NodeManager", "Registered with ResourceManager"),
  HISTORYSERVER(
      Layer.YARN, "mapreduce.v2.hs.JobHistoryServer", "Instantiated HistoryClientService");

  final Layer layer;
  final String mainClass;

  /** What the daemon logs once it serves requests. */
  final String readyLine;

  Daemon(Layer layer, String mainClass, String readyLine) {
    this.layer = layer;
    this.mainClass = "org.apache.hadoop." + mainClass;
    this.readyLine = readyLine;
  }

  static List<Daemon> of(Layer layer) {
    return Arrays.stream(values()).filter(daemon -> daemon.layer == layer).toList();
  }

  String lowerCaseName() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name that Hadoop's documentation and {@code jps} use. */
  String title() {
    return mainClass.substring(mainClass.lastIndexOf('.') + 1);
  }
}
