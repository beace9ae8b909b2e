package dev.wordmill.cluster;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** One of Hadoop's configuration files, with the layer whose start writes it. */
enum Site {
  CORE(Layer.HDFS, "core-site"),
  HDFS(Layer.HDFS, "hdfs-site"),
  YARN(Layer.YARN, "yarn-site"),
  SCHEDULER(Layer.YARN, "capacity-scheduler"),
  MAPRED(Layer.YARN, "mapred-site");

  final String baseName;
  private final Layer layer;

  Site(Layer layer, String baseName) {
    this.layer = layer;
    this.baseName = baseName;
  }

  static List<Site> of(Layer layer) {
    return Arrays.stream(values()).filter(site -> site.layer == layer).toList();
  }

  Path in(Path folder) {
    return folder.resolve(baseName + ".xml");
  }
}
